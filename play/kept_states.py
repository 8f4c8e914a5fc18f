"""Each table's latest state, kept in this process so that a request needn't read it again."""

from dataclasses import replace
from functools import partial
from threading import Lock
from typing import NamedTuple

from django.db import transaction
from django.db.models import Model

from campaigns.limits import MB
from campaigns.models import Table
from campaigns.writes import columns

from .lazy_mappings import Copies, unshared
from .table_state import TableState, own_copy

MOST_BYTES = 20 * MB
"""Of all the kept states, counted by the text and JSON that they were stored as."""
BYTES_OF_A_ROW = 2_000
"""Besides its text and JSON."""


class Kept(NamedTuple):
    key: object
    state: TableState
    size: int


class _Shelf(dict[int, Kept]):
    """By table, the least recently written or read from the database first."""

    size = 0

    def take(self, table_id: int) -> None:
        gone = self.pop(table_id, None)
        self.size = self.size - (gone.size if gone else 0) if self else 0

    def put(self, table_id: int, kept: Kept) -> None:
        while self.size + kept.size > MOST_BYTES:
            self.take(next(iter(self)))
        self[table_id], self.size = kept, self.size + kept.size


_kept = _Shelf()
_lock = Lock()


def _apart(state: TableState, table: Table) -> TableState:
    """Rows are mutable, so the kept ones are never those of any request."""
    return replace(
        state,
        table=table,
        seats={key: own_copy(row) for key, row in state.seats.items()},
        characters={key: own_copy(row) for key, row in state.characters.items()},
        clocks={key: own_copy(row) for key, row in state.clocks.items()},
        rows=Copies(state.rows, own_copy),
    )


def _key(table: Table, version: int, revision_id: int) -> object:
    """An id may be used again, but not with its slug. A restore gives the revision a new id."""
    return columns(table) | {"version": version}, revision_id


def load(table: Table, version: int | None = None) -> TableState:
    """`table` has just been read. A write, which has raised its version, gives the stored one."""
    stored, kept = table.version if version is None else version, _kept.get(table.pk)
    # Publishing raises the version, so a revision that is out of date matches no kept state.
    revision_id = vars(table).get("revision_before_lock") or table.revision_id
    if kept and kept.key == _key(table, stored, revision_id):
        return _apart(kept.state, table)
    if version is not None:
        # The lock is held, so it is of no version that still stands.
        _replace(table.pk, None)
    state = TableState.read(table, None if "revision_before_lock" in vars(table) else revision_id)
    # With no lock, a write may have come between those queries.
    if version is None and Table.objects.filter(pk=table.pk, version=stored).exists():
        keep(state)
    return state


def keep(state: TableState) -> None:
    """Once the transaction commits, if it does. Closed plays go."""
    table, every = state.table, unshared(state.rows, own_copy)
    cards = {key: every[key] for key in sorted(every, reverse=True) if every[key].is_open}
    plays = {key: state.plays[key] for key in cards}
    apart = replace(_apart(state, own_copy(table)), rows=cards, plays=plays)
    rows = (table, *apart.seats.values(), *apart.characters.values())
    size = sum(BYTES_OF_A_ROW + vars(row).get("parsed_size", 0) for row in (*rows, *cards.values()))
    size += sum(len(cell) for row in rows for cell in vars(row).values() if type(cell) is str)
    size += sum(leaf.size for leaf in state.leaves)
    kept = Kept(_key(table, table.version, state.revision_id), apart, size)
    transaction.on_commit(partial(_replace, table.pk, kept))


def _replace(table_id: int, kept: Kept | None) -> None:
    with _lock:
        _kept.take(table_id)
        if kept and kept.size <= MOST_BYTES:
            _kept.put(table_id, kept)


def forget(table_id: int) -> None:
    _replace(table_id, None)
    transaction.on_commit(partial(_replace, table_id, None))


def row_changed(instance: Model, **_signal: object) -> None:
    """For a row that is saved with no new version. A write keeps its own state afterwards."""
    forget(vars(instance).get("table_id", 0))
