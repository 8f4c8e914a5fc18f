"""Who wrote a Datasworn file, and under what licence, as the file itself says."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from .models.base import Source
from .models.package import Package

MOST_SOURCES = 20
_COMMONS = re.compile(r"https?://creativecommons\.org/licenses/([a-z-]+)/([\d.]+)/?")


def credit_of(package: Package, parts: Iterable[Source]) -> str:
    """Markdown. A part's own source is told where it isn't the file's."""
    whole = _line(package, package.title or package.id)
    others = dict.fromkeys(_line(each, each.title) for each in parts)
    others.pop(whole, None)
    told = [_("Some parts: %s") % line for line in list(others)[:MOST_SOURCES]]
    return "\n\n".join([whole, *told])


def _line(source: Source, title: str) -> str:
    values = {"title": title, "authors": ", ".join(each.name for each in source.authors)}
    work = _("%(title)s, by %(authors)s") % values if source.authors else title
    licence = _("Licence: %s.") % _licence(source.license or _("none is given"))
    return f"{work} ({_link(source.url)}). {licence}" if source.url else f"{work}. {licence}"


def _licence(address: str) -> str:
    if known := _COMMONS.fullmatch(address):
        return f"CC {known[1].upper()} {known[2]}, {_link(address)}"
    return _link(address)


def _link(address: str) -> str:
    return f"<{address}>" if re.fullmatch(r"https?://[^\s<>]+", address) else address
