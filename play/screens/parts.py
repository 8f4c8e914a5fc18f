"""A screen is a set of parts. A page load renders them all; a write renders those that differ."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.broadcasts import Update

from ..sitting import Sitting


@dataclass(frozen=True)
class Content:
    """Markup that is rendered only if it is needed, and then once.

    It depends on nothing but its immutable arguments, so equal contents need no rendering to be
    known for equal. It has no request, so nobody's CSRF token can get into a broadcast.
    """

    template: str
    slug: str
    build: Callable[..., dict[str, Any]]
    args: tuple[Any, ...]

    @cached_property
    def html(self) -> SafeString:
        text = render_to_string(self.template, {"slug": self.slug, **self.build(*self.args)})
        # Indentation is over half of a template's bytes.
        return mark_safe("\n".join(filter(None, map(str.strip, text.split("\n")))))  # noqa: S308


@dataclass(frozen=True)
class Part:
    slot: str
    id: str
    order: int
    content: Content

    @property
    def html(self) -> SafeString:
        return format_html(
            '<div class="part" id="{}" data-slot="{}" data-order="{}">{}</div>',
            self.id,
            self.slot,
            self.order,
            self.content.html,
        )


def _values(*pairs: tuple[str, object]) -> dict[str, Any]:
    return dict(pairs)


class Contents:
    """Audiences that are shown the same thing share one content, and so one rendering."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._made: dict[tuple[str, object], Content] = {}

    def built(
        self, name: str, key: object, build: Callable[..., dict[str, Any]], *args: object
    ) -> Content:
        if (name, key) not in self._made:
            template = f"play/parts/{name}.html"
            self._made[name, key] = Content(template, self.sitting.table.slug, build, args)
        return self._made[name, key]

    def plain(self, name: str, key: object = None, /, **values: object) -> Content:
        return self.built(name, key, _values, *values.items())


Screens = Mapping[str, Mapping[str, Part]]
"""Each audience's parts, by id."""


def joined(parts: Iterable[Part]) -> SafeString:
    ordered = sorted(parts, key=lambda part: part.order)
    return mark_safe("".join(part.html for part in ordered))  # noqa: S308


def by_slot(parts: Iterable[Part]) -> dict[str, SafeString]:
    slots: dict[str, list[Part]] = {}
    for part in parts:
        slots.setdefault(part.slot, []).append(part)
    return {slot: joined(members) for slot, members in slots.items()}


def difference(before: Screens, after: Screens) -> Update:
    places: dict[str, int] = {}
    audiences = {}
    for audience, parts in after.items():
        old = before.get(audience, {})
        gone = [
            format_html('<div id="{}" data-gone></div>', key) for key in old if key not in parts
        ]
        changed = [part.html for key, part in parts.items() if old.get(key) != part]
        audiences[audience] = [places.setdefault(str(html), len(places)) for html in gone + changed]
    return Update(list(places), audiences)
