"""The one door through which a table changes."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404

from moves.models import Game

from . import broadcasts
from .broadcasts import Update
from .models import Entry, Seat, Table
from .prepared import prepared

logger = logging.getLogger(__name__)

Drawing = Callable[[], Update]
"""Renders an update from what is in memory, once the lock is released."""


class Written(NamedTuple):
    version: int
    update: Update


@prepared
def _locked(table_id: int) -> QuerySet[Table]:
    return Table.objects.select_for_update().filter(pk=table_id)


@prepared
def _entries_with(table_id: int, token: str) -> QuerySet[Entry]:
    return Entry.objects.filter(table=table_id, token=token).only("pk")


def lock(table_id: int) -> Table:
    """On SQLite, which has no row locks, the transaction already holds the whole database."""
    if found := _locked(table_id):
        return found[0]
    raise Http404


def _columns(table: Table) -> dict[str, object]:
    return {field.attname: field.value_from_object(table) for field in Table._meta.fields}


def _drawn(draw: Drawing) -> Update:
    try:
        return draw()
    except Exception:
        # The write has been committed, so its version must still go out.
        logger.exception("An update couldn't be rendered, so screens will fetch a snapshot.")
        return Update(redraw=True)


def write(
    table_id: int,
    seat: Seat | None,
    token: str,
    action: str,
    change: Callable[[Table], Update | Drawing],
) -> Written | None:
    """Lock, change, record, and broadcast once committed. A repeated token does nothing.

    `change` gets the table at its new version, and may set the table's other fields.
    """
    with transaction.atomic():
        table = lock(table_id)
        if _entries_with(table_id, token):
            return None
        stored = _columns(table)
        table.version += 1
        changed = change(table)
        table.save(update_fields=[k for k, value in _columns(table).items() if value != stored[k]])
        Entry(table=table, version=table.version, seat=seat, token=token, action=action).save()
    update = changed if isinstance(changed, Update) else _drawn(changed)
    broadcasts.announce(table.pk, table.version, update)
    return Written(table.version, update)


def refresh(tables: QuerySet[Table]) -> None:
    """For a change made outside the door: every screen of these tables draws itself again."""
    tables.update(version=F("version") + 1)
    for table_id, version in tables.values_list("pk", "version"):
        broadcasts.nudge(table_id, version)


def refresh_tables_of(game: Game, **_signal: object) -> None:
    refresh(Table.objects.filter(game=game))
