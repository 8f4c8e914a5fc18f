"""A whole screen as of one version of its table."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.models import Seat, Table
from campaigns.moments import held_still

from .. import kept_states
from ..models import Play
from ..translated_views import translated
from ..visibility import TableView, visible_to
from . import layout
from .parts import Part

PAGE_SIZE = 15
MOST_KEPT = 10 * PAGE_SIZE


@dataclass(frozen=True)
class Snapshot:
    view: TableView
    parts: list[Part]
    older_than: int | None
    """The oldest card's number, if the log goes further back."""


def page_of(
    plays: QuerySet[Play], before: int | None = None, size: int = PAGE_SIZE
) -> tuple[list[Play], int | None]:
    """One page of a log, and where the next one starts."""
    rows = list((plays if before is None else plays.filter(number__lt=before))[: size + 1])
    return rows[:size], rows[size - 1].number if len(rows) > size else None


def _read(table: Table, seat: Seat, cards: int) -> Snapshot:
    view = visible_to(kept_states.load(table), seat)
    rows, older_than = page_of(view.log, size=min(max(cards, PAGE_SIZE), MOST_KEPT))
    view = translated(view.including(rows))
    return Snapshot(view, layout.parts_of(view), older_than)


def snapshot(seat: Seat, cards: int = 0) -> Snapshot:
    """`cards` is how many the page is showing, so that someone reading back keeps their place.

    If a write came between its queries, it reads again in a transaction that takes no lock.
    """
    taken = _read(seat.table, seat, cards)
    if Table.objects.filter(pk=seat.table_id, version=seat.table.version).exists():
        return taken
    with held_still(seat.table_id) as table:
        return _read(table, seat, cards)
