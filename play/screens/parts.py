"""A screen is a set of parts. A page load renders them all; a write renders those that differ."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from operator import attrgetter
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from campaigns.broadcasts import Update

from ..visibility import TableView

TEMPLATE = "play/parts/{}.html"
CONTENTS_KEPT = 2048
_DIRECTING = re.compile("<!--directing-->.*?<!--/directing-->", re.DOTALL)
_context_of = attrgetter("context")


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

    @classmethod
    def of(cls, name: str, slug: str, /, **values: object) -> "Content":
        return cls(TEMPLATE.format(name), slug, dict, (tuple(values.items()),))

    def reused(self, key: Hashable) -> "Content":
        """The last content with this key if that is equal, since it may have been rendered."""
        last = _last_content(self.slug, self.template, key, get_language())
        last[0] = content = next((each for each in last if each == self), self)
        return content

    @cached_property
    def context(self) -> dict[str, Any]:
        return self.build(*self.args)

    @cached_property
    def html(self) -> SafeString:
        text = render_to_string(self.template, {"slug": self.slug, **self.context})
        # Indentation is over half of a template's bytes.
        return mark_safe("\n".join(filter(None, map(str.strip, text.split("\n")))))  # noqa: S308

    @cached_property
    def undirected_html(self) -> SafeString:
        return mark_safe(_DIRECTING.sub("", self.html))  # noqa: S308

    @property
    def undirected(self) -> "Content":
        """Not kept: the two would form a cycle, which only a full garbage collection frees."""
        return Undirected(self.template, self.slug, _context_of, (self,))


class Undirected(Content):
    """Another content, less what it marks as a director's. That spares a second rendering."""

    @cached_property
    def html(self) -> SafeString:
        directed: Content = self.args[0]
        return directed.undirected_html


@lru_cache(maxsize=CONTENTS_KEPT)
def _last_content(*_key: Hashable) -> list[Any]:
    return [None]


class Part(NamedTuple):
    slot: str
    id: str
    order: int
    content: Content

    @property
    def html(self) -> SafeString:
        place = f'id="{escape(self.id)}" data-slot="{self.slot}" data-order="{self.order}"'
        return SafeString(f'<div class="part" {place}>{self.content.html}</div>')

    def looks_like(self, other: "Part | None") -> bool:
        """A prompt's arguments take in every sheet, but few prompts show a change to one."""
        if other is None:
            return False
        ours, theirs = self.content, other.content
        return (
            self is other
            or self == other
            or (
                (self.slot, self.order, ours.template) == (other.slot, other.order, theirs.template)
                and type(ours) is type(theirs)
                and ours.context == theirs.context
            )
        )


@dataclass
class Bundle:
    """Parts that are costly to lay out. A write does so only if their arguments have changed."""

    id: str
    lay_out: Callable[..., Iterable[Part]] = field(compare=False)
    args: tuple[Any, ...]


def unpacked(pieces: Iterable[Part | Bundle]) -> Iterator[Part]:
    for each in pieces:
        yield from each.lay_out(*each.args) if isinstance(each, Bundle) else [each]


Made = dict[tuple[str, object], Content]


class Contents:
    """What one viewer is shown. Audiences that share `made` share a content, and its rendering."""

    def __init__(self, view: TableView, made: Made | None = None) -> None:
        self.view = view
        self._made = {} if made is None else made

    def built(
        self, name: str, key: Hashable, build: Callable[..., dict[str, Any]], *args: object
    ) -> Content:
        if (name, key) not in self._made:
            content = Content(TEMPLATE.format(name), self.view.table.slug, build, args)
            self._made[name, key] = self.reused(content, key)
        return self._made[name, key]

    def reused(self, content: Content, key: Hashable) -> Content:
        return content.reused(key)

    def plain(self, name: str, key: Hashable = None, /, **values: object) -> Content:
        return self.built(name, key, dict, tuple(values.items()))


Screen = Mapping[str, Part | Bundle]
Screens = Mapping[str, Screen]
"""By audience, and then by id."""


def joined(parts: Iterable[Part]) -> SafeString:
    ordered = sorted(parts, key=lambda part: part.order)
    return mark_safe("".join(part.html for part in ordered))  # noqa: S308


def by_slot(parts: Iterable[Part]) -> dict[str, SafeString]:
    slots: dict[str, list[Part]] = {}
    for part in parts:
        slots.setdefault(part.slot, []).append(part)
    return {slot: joined(members) for slot, members in slots.items()}


def _without_what_is_in(screen: Screen, other: Screen) -> dict[str, Part]:
    unshared = (each for key, each in screen.items() if other.get(key) != each)
    return {part.id: part for part in unpacked(unshared)}


def difference(before: Screens, after: Screens) -> Update:
    places: dict[str, int] = {}
    audiences = {}
    for audience, screen in after.items():
        old = _without_what_is_in(before.get(audience, {}), screen)
        new = _without_what_is_in(screen, before.get(audience, {}))
        gone = [format_html('<div id="{}" data-gone></div>', key) for key in old if key not in new]
        changed = [part.html for key, part in new.items() if not part.looks_like(old.get(key))]
        audiences[audience] = [places.setdefault(str(html), len(places)) for html in gone + changed]
    return Update(list(places), audiences)
