"""A whole screen as of one version of its table."""

from dataclasses import dataclass

from campaigns.models import Seat, Table
from campaigns.moments import held_still

from ..sitting import Sitting
from . import layout
from .parts import Contents, Part

PAGE_SIZE = 15
MOST_KEPT = 10 * PAGE_SIZE


@dataclass(frozen=True)
class Snapshot:
    sitting: Sitting
    parts: list[Part]
    older_than: int | None
    """The oldest card's number, if the log goes further back."""


def load_page(
    sitting: Sitting, seat: Seat, before: int | None = None, size: int = PAGE_SIZE
) -> int | None:
    """Load one page of the log, and return where the next one starts."""
    plays = sitting.table.plays.seen_by(seat)
    rows = list((plays if before is None else plays.filter(number__lt=before))[: size + 1])
    sitting.load(rows[:size])
    return rows[size - 1].number if len(rows) > size else None


def _read(table: Table, seat: Seat, cards: int) -> Snapshot:
    sitting = Sitting(table)
    older_than = load_page(sitting, seat, size=min(max(cards, PAGE_SIZE), MOST_KEPT))
    sitting.load_open_plays()
    return Snapshot(sitting, layout.parts(Contents(sitting), seat), older_than)


def snapshot(seat: Seat, cards: int = 0) -> Snapshot:
    """`cards` is how many the page is showing, so that someone reading back keeps their place.

    If a write came between its queries, it reads again in a transaction that takes no lock.
    """
    taken = _read(seat.table, seat, cards)
    if Table.objects.filter(pk=seat.table_id, version=seat.table.version).exists():
        return taken
    with held_still(seat.table_id) as table:
        return _read(table, seat, cards)
