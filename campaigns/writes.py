"""The one door through which a table changes."""

from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404

from moves.models import Game

from . import broadcasts
from .broadcasts import Update
from .models import Entry, Seat, Table


class Written(NamedTuple):
    version: int
    update: Update


def lock(table_id: int) -> Table:
    """On SQLite, which has no row locks, the transaction already holds the whole database."""
    tables = Table.objects.select_for_update(of=["self"]).select_related("game")
    try:
        return tables.get(pk=table_id)
    except Table.DoesNotExist:
        raise Http404 from None


@transaction.atomic
def write(
    table_id: int, seat: Seat | None, token: str, action: str, change: Callable[[Table], Update]
) -> Written | None:
    """Lock, change, record, and broadcast once committed. A repeated token does nothing.

    `change` gets the table at its new version, and may set the table's other fields.
    """
    table = lock(table_id)
    if table.entries.filter(token=token).exists():
        return None
    table.version += 1
    update = change(table)
    table.save()
    Entry.objects.create(table=table, version=table.version, seat=seat, token=token, action=action)
    broadcasts.announce(table.pk, table.version, update)
    return Written(table.version, update)


def refresh(tables: QuerySet[Table]) -> None:
    """For a change made outside the door: every screen of these tables draws itself again."""
    tables.update(version=F("version") + 1)
    for table_id, version in tables.values_list("pk", "version"):
        broadcasts.nudge(table_id, version)


def refresh_tables_of(game: Game, **_signal: object) -> None:
    refresh(Table.objects.filter(game=game))
