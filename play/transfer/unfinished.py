"""A table is imported in many short writes, out of sight. It then appears whole, or is removed."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import accounts
from moves.builtin import builtin_keys
from moves.keys import free_key
from moves.models import Game

from .files import BadFileError
from .models import Import, UnfinishedTable

BATCH = 100
DEAD_AFTER = timedelta(minutes=10)


@contextmanager
def arriving(table: UnfinishedTable, game: Game, gm: User) -> Iterator[None]:
    """Save both. Once the block has filled them, publish the game and seat the GM."""
    discard_unfinished(idle_for=DEAD_AFTER)
    with transaction.atomic():
        taken = {*Game.objects.values_list("key", flat=True), *builtin_keys()}
        game.key = free_key(game.key, taken, "game") if game.key in taken else game.key
        game.save()
        table.game = game
        table.save()
        Import.objects.create(table=table)
    try:
        yield
        with short_write(table):
            Game.objects.filter(pk=game.pk).update(current=table.revision_id)
            accounts.seat_gm(table, gm)
            Import.objects.filter(table=table).delete()
    except Exception:
        _discard(Import.objects.filter(table=table))
        raise


@contextmanager
def short_write(table: UnfinishedTable) -> Iterator[None]:
    with transaction.atomic():
        alive = Import.objects.filter(table=table, touched__isnull=False)
        if not alive.update(touched=timezone.now()):
            raise BadFileError(_("The import was interrupted. Send the file again."))
        yield


def discard_unfinished(idle_for: timedelta | None = None) -> None:
    """Remove what killed imports left. One that is still running stops, and says so."""
    every = Import.objects.all()
    _discard(every.exclude(touched__gt=timezone.now() - idle_for) if idle_for else every)


def _discard(imports: QuerySet[Import]) -> None:
    for each in imports.select_related("table__game"):
        if not Import.objects.filter(pk=each.pk).update(touched=None):
            continue  # It has just finished.
        table, game = each.table, each.table.game
        _delete(table.plays.all(), BATCH)
        _delete(table.pictures.all(), BATCH // 10)
        _delete(table.pages.all(), BATCH)
        _delete(table.characters.all(), BATCH)
        # Its GM can find the game in the admin site, and may have published it for another table.
        is_spare = not game.tables.exclude(pk=table.pk).exists()
        if is_spare:
            _delete(game.moves.all(), BATCH // 2)
            _delete(game.revisions.all(), 1)
        with transaction.atomic():
            each.delete()
            table.delete()
            if is_spare:
                game.delete()


def _delete(rows: QuerySet[Any], at_once: int) -> None:
    while ids := list(rows.order_by().values_list("pk", flat=True)[:at_once]):
        rows.model.objects.filter(pk__in=ids).only("pk").delete()
