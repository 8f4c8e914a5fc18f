"""The transaction in which a table changes."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction
from django.db.models import F, Model, OuterRef, QuerySet, Subquery
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from moves.models import Game

from . import broadcasts, limits
from .broadcasts import Update
from .models import Receipt, Seat, Table
from .precompiled import Blank, Precompiled
from .refusals import LimitError

logger = logging.getLogger(__name__)

Drawing = Callable[[], Update]
"""Renders an update from what is in memory, once the lock is released."""


class Written(NamedTuple):
    version: int
    update: Update


@Precompiled
def _locked() -> QuerySet[Table]:
    revision = Game.objects.filter(pk=OuterRef("game")).order_by().values("current")
    found = Table.objects.select_for_update().filter(pk=Blank("id"))
    return found.annotate(revision_before_lock=Subquery(revision))


def lock(table_id: int) -> Table:
    """On SQLite, which has no row locks, the transaction already holds the whole database."""
    if found := _locked(id=table_id):
        return found[0]
    raise Http404


def columns(row: Model) -> dict[str, object]:
    """Those that aren't deferred."""
    cells = vars(row)
    return {f.attname: cells[f.attname] for f in row._meta.fields if f.attname in cells}


def save_changes(row: Model, stored: dict[str, object]) -> None:
    changed = [
        key for key, cell in columns(row).items() if key not in stored or cell != stored[key]
    ]
    if changed and row.pk:
        row.save(update_fields=changed)


def _store_version(table: Table) -> None:
    """Most writes change nothing else in its row, and `save` took a twentieth of a roll."""
    with connection.cursor() as cursor:
        sql = "UPDATE campaigns_table SET version = %s WHERE id = %s"
        cursor.execute(sql, [table.version, table.pk])


def _drawn(draw: Drawing) -> Update:
    try:
        return draw()
    except Exception:
        # The write has been committed, so its version must still go out.
        logger.exception("An update couldn't be rendered, so screens will fetch a snapshot.")
        return Update(redraw=True)


def _require_time_left(table: Table) -> None:
    """So a stranger's sample stays small, and is frozen until something deletes it."""
    if table.expires and (
        table.expires <= timezone.now() or table.version >= limits.MOST_VISITOR_WRITES
    ):
        raise LimitError(_("This sample table has had its run. The front page opens a new one."))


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
    receipt = Receipt(table_id=table_id, seat=seat, token=token, action=action)
    try:
        with transaction.atomic():
            table = lock(table_id)
            receipt.version = table.version + 1
            receipt.save()
            _require_time_left(table)
            table.version += 1
            stored = columns(table)
            changed = change(table)
            save_changes(table, stored)
            _store_version(table)
    except IntegrityError:
        if receipt.pk or not Receipt.objects.filter(table=table_id, token=token).exists():
            raise
        return None
    update = changed if isinstance(changed, Update) else _drawn(changed)
    broadcasts.announce(table.pk, table.version, update)
    return Written(table.version, update)


def refresh(tables: QuerySet[Table]) -> None:
    """For a change made outside `write`: every screen of these tables draws itself again."""
    tables.update(version=F("version") + 1)
    for table_id, version in tables.values_list("pk", "version"):
        broadcasts.nudge(table_id, version)


def refresh_tables_of(game: Game, **_signal: object) -> None:
    refresh(Table.objects.filter(game=game))
