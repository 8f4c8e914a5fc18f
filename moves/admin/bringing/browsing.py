"""Which of a review's moves a page lists: searched, narrowed, grouped and paged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, cast

from django.core.paginator import Page, Paginator
from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from moves.bringing.reviews import Entry, Review

PER_PAGE = 20
_MOST_DIGITS = 8
# A move that is ticked out stays in the first three lists, so that the tick can be taken back.
SHOWS: dict[str, tuple[Any, Callable[[Entry], bool]]] = {
    "look": (_("Moves that need a look"), lambda move: bool(move.doubts)),
    "whole": (_("Rolled moves that run whole"), lambda move: move.is_rolled and not move.left),
    "part": (
        _("Rolled moves that leave something to the table"),
        lambda move: move.is_rolled and bool(move.left),
    ),
    "out": (_("Moves that are left out"), lambda move: move.is_out),
    "new": (_("New moves"), lambda move: move.status == "new"),
    "updated": (_("Updated moves"), lambda move: move.status == "updated"),
    "kept": (_("Moves kept as you edited them"), lambda move: move.status == "kept"),
    "same": (_("Unchanged moves"), lambda move: move.status == "same"),
}


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None


@dataclass(frozen=True)
class Spot:
    """Where a GM is among the moves. It is the query of the review's address."""

    q: str = ""
    show: str = ""
    group: int | None = None
    page: int | None = None
    move: int | None = None
    """This one is open, and its page is the one shown."""

    @classmethod
    def at(cls, query: Mapping[str, Any]) -> Self:
        show = query.get("show", "")
        numbers = (_number(query.get(name, "")) for name in ("group", "page", "move"))
        return cls(query.get("q", "").strip()[:200], show if show in SHOWS else "", *numbers)

    @classmethod
    def after(cls, post: Mapping[str, Any]) -> Self:
        """A button names its own spot. A new search starts again from its first page."""
        if "go" in post:
            return cls.at(QueryDict(post["go"]))
        was = QueryDict(post.get("at", ""))
        here = cls.at(was)
        asked = cls.at({name: post.get(name, was.get(name, "")) for name in ("q", "show")})
        if (asked.q, asked.show) == (here.q, here.show):
            return here
        return replace(asked, page=1)

    def __str__(self) -> str:
        return urlencode({name: v for name, v in vars(self).items() if v not in (None, "")})

    def _wants(self, move: Entry, group: int) -> bool:
        words = f"{move.name} {move.group} {move.text}".casefold() if self.q else ""
        return (
            self.group in (None, group)
            and (not self.show or SHOWS[self.show][1](move))
            and all(word in words for word in self.q.casefold().split())
        )

    def page_of(self, review: Review) -> "Page[dict[str, Any]]":
        groups = {group.name: group for group in review.groups}
        rows = [
            {"place": place, "read": move, "group": groups[move.group]}
            for place, move in enumerate(review.moves)
            if self._wants(move, groups[move.group].number)
        ]
        rows.sort(key=lambda row: groups[cast("Entry", row["read"]).group].number)
        places = [row["place"] for row in rows]
        number = places.index(self.move) // PER_PAGE + 1 if self.move in places else self.page
        return Paginator(rows, PER_PAGE).get_page(number)

    def turned_to(self, page: int) -> Self:
        return replace(self, page=page, move=None)
