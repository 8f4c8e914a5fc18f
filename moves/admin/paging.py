"""A long collection is searched, and edited a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from moves.mirror import relation_of, rows_of
from moves.models import Game

from .keeping.catching_up import OPENED
from .keeping.snapshots import Snapshot

MOST_UNPAGED = 60
PAGE_SIZE = 25
_SEARCHED = ("label", "name", "title", "group", "tags", "text", "hint")


@dataclass
class Paging:
    request: HttpRequest
    game: Game
    part: str

    @property
    def _every(self) -> QuerySet[Any]:
        return rows_of(self.game, self.part).all()

    @property
    def query(self) -> str:
        return self.request.GET.get("q", "").strip()

    @cached_property
    def is_needed(self) -> bool:
        return self._every.count() > MOST_UNPAGED

    @cached_property
    def page(self) -> "Page[int]":
        """Of ids. The search is Python's, since SQLite knows the cases of ASCII letters only."""
        columns = [each.name for each in self._every.model._meta.fields if each.name in _SEARCHED]
        wanted, found = self.query.casefold().split(), []
        for pk, *cells in self._every.values_list("pk", *columns):
            if all(map(" ".join(map(str, cells)).casefold().__contains__, wanted)):
                found.append(pk)
        return Paginator(found, PAGE_SIZE).get_page(self.request.GET.get("page"))

    @property
    def numbers(self) -> list[int | str]:
        return list(self.page.paginator.get_elided_page_range(self.page.number, on_each_side=2))

    @property
    def shown(self) -> Q:
        """A post is about the rows that its page had, wherever other edits have put them since."""
        if self.request.method != "POST":
            return Q(pk__in=list(self.page))
        post, prefix = self.request.POST, relation_of(self.part)
        names = (name for name in post if name.startswith(f"{prefix}-") and name.endswith("-id"))
        ids = {str(post[name]) for name in names}
        opened = Snapshot.unsigned(post.get(OPENED, ""))
        rows = opened.rows.get(prefix, ()) if opened else ()
        keys = {key for row in rows for key in row.cells.get("key", ())}
        saved = self._every.values_list("pk", "key")
        return Q(pk__in=[pk for pk, key in saved if str(pk) in ids or key in keys])

    @property
    def keys_elsewhere(self) -> set[str]:
        return set(self._every.exclude(self.shown).values_list("key", flat=True))

    def save(self, formset: Any) -> None:
        """The page's rows take, in their new order, the places that they had among the rest."""
        order = list(self._every.values_list("pk", flat=True))
        places = {row.instance.pk for row in formset.initial_forms if row.is_kept()}
        formset.save()
        kept = sorted((f.instance for f in formset if f.is_kept()), key=lambda row: row.position)
        edited = [row.pk for row in kept]
        self._renumber(_woven(order, places, edited), set(edited))

    def _renumber(self, order: Sequence[int], edited: set[int]) -> None:
        """Gaps are left, so that a removal doesn't rewrite every later row."""
        rows, moved, least = self._every.only("position", "game").in_bulk(), [], 0
        for row in (rows[pk] for pk in order if pk in rows):
            if row.position < least or row.pk in edited:
                row.position = least
                moved.append(row)
            least = row.position + 1
        self._every.model.objects.bulk_update(moved, ["position"])


def _woven(order: list[int], places: set[int], rows: list[int]) -> list[int]:
    """Rows that find no place go last."""
    waiting = iter(rows)
    placed = [next(waiting) if pk in places else pk for pk in order]
    return [*placed, *waiting]
