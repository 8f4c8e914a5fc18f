"""The HTML of Foundry's documents, with its links and inline rolls, as Markdown."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape

from django.utils.translation import gettext as _

from moves.importing.html import to_markdown
from moves.importing.limits import MOST_HTML

_LINK = re.compile(r"@[A-Z]\w{1,20}\[([^\[\]]{1,300})\](?:\{([^{}]{0,300})\})?")
_INLINE_ROLL = re.compile(
    r"\[\[(?:/\w{1,12} )?((?:[^\[\]]|\[[^\[\]]{0,40}\]){1,100})\]\](?:\{([^{}]{0,300})\})?"
)
_FLAVOUR = re.compile(r"\[[^\]]*\]|#.*")
_BLANK = re.compile(r"<(u|span [^<>]{0,80}underline[^<>]{0,80})>(?:&nbsp;|\s){3,200}</(?:u|span)>")
_ID = re.compile(r"[A-Za-z0-9]{16}")


@dataclass
class Words:
    """Turns a document's fields into Markdown, and gathers the warnings."""

    names: Mapping[str, str]
    """The name of each document by its id, for links that have no label."""
    labels: Mapping[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def label(self, text: str) -> str:
        """A document may hold a key of the language file in place of words."""
        return " ".join(self.labels.get(text, text).split())

    def markdown(self, html: str) -> str:
        if len(html) > MOST_HTML:
            raise OverflowError(_("A field is longer than %d characters.") % MOST_HTML)
        html = _BLANK.sub(" ______ ", _INLINE_ROLL.sub(_roll, self.labels.get(html, html)))
        return to_markdown(_LINK.sub(self._link, html))

    def _link(self, link: re.Match[str]) -> str:
        target = target_of(link[1])
        if label := link[2] or escape(self.names.get(target, "")):
            return label
        if not _ID.fullmatch(target):
            return target
        self.warnings.append(_("A link has no label, and leads outside these files: %s") % link[1])
        return _("(link)")


def _roll(roll: re.Match[str]) -> str:
    formula, label = _FLAVOUR.sub("", roll[1]).strip(), roll[2] or ""
    if not label or re.search(r"\d", label):
        return label or formula
    return label if "@" in formula else f"{label} ({formula})"


def target_of(address: str) -> str:
    """The id, or in older links the name, that a UUID ends with."""
    return address.partition("#")[0].rpartition(".")[2]


def links_in(html: str) -> list[str]:
    return [link[1] for link in _LINK.finditer(html)]


def bare(html: str) -> str:
    """Only its letters and numbers, by which two copies of a text are known for the same."""
    words = re.sub(r"<[^<>]*>|&\w+;", "", _LINK.sub(lambda link: link[2] or "", html))
    return re.sub(r"[^\w+-]", "", words).casefold()


def joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))


def section(title: str, text: str) -> str:
    return joined(title and f"### {title}", text) if text else ""
