"""The transaction in which a table changes."""

import logging
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import F, Model, OuterRef, QuerySet, Subquery
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from moves.models import Game

from . import broadcasts, limits
from .broadcasts import Update
from .committing import commit_during, writing
from .models import Receipt, Seat, Table
from .precompiled import Blank, Precompiled, insert, new_row, update
from .refusals import LimitError

logger = logging.getLogger(__name__)

Drawing = Callable[[], Update]
"""Renders an update from what is in memory, and the lock doesn't wait for it."""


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


@cache
def _attnames(model: type[Model]) -> frozenset[str]:
    return frozenset(field.attname for field in model._meta.fields)


def columns(row: Model) -> dict[str, object]:
    """Those that aren't deferred."""
    cells = dict(vars(row))
    for other in cells.keys() - _attnames(type(row)):
        del cells[other]
    return cells


def save_changes(row: Model, stored: dict[str, object]) -> None:
    """For a write, whose new version tells of it. No signal is sent."""
    if (now := columns(row)) != stored and row.pk:
        changed = [key for key, cell in now.items() if key not in stored or cell != stored[key]]
        if changed:
            update(row, *sorted(changed))


def _drawn(draw: Update | Drawing) -> Update:
    try:
        return draw() if callable(draw) else draw
    except Exception:
        # The write stands, so its version must still go out.
        logger.exception("An update couldn't be rendered, so screens will fetch a snapshot.")
        return Update(redraw=True)


def _require_time_left(table: Table) -> None:
    """So a stranger's sample stays small, and is frozen until something deletes it."""
    if table.expires and (
        table.expires <= timezone.now() or table.version >= limits.MOST_VISITOR_WRITES
    ):
        raise LimitError(_("This sample table has had its run. The front page opens a new one."))


@writing()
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
    receipt = new_row(
        Receipt, table_id=table_id, seat_id=seat and seat.pk, token=token, action=action
    )
    try:
        with transaction.atomic():
            table = lock(table_id)
            receipt.version = table.version + 1
            insert(receipt)
            _require_time_left(table)
            stored = columns(table)
            table.version += 1
            changed = change(table)
            save_changes(table, stored)
            drawn = commit_during(partial(_drawn, changed)) if callable(changed) else changed
    except IntegrityError:
        if receipt.pk or not Receipt.objects.filter(table=table_id, token=token).exists():
            raise
        return None
    drawn = drawn or _drawn(changed)
    broadcasts.announce(table.pk, table.version, drawn)
    return Written(table.version, drawn)


def refresh(tables: QuerySet[Table]) -> None:
    """For a change made outside `write`: every screen of these tables draws itself again."""
    tables.update(version=F("version") + 1)
    for table_id, version in tables.values_list("pk", "version"):
        broadcasts.nudge(table_id, version)


def refresh_tables_of(game: Game, **_signal: object) -> None:
    refresh(Table.objects.filter(game=game))
