"""Copying games, and duplicating and ordering their moves. Each publishes, or changes nothing."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from django.db import transaction
from django.utils.translation import gettext as _

from .creating import create_game
from .keys import free_key
from .models import Game, Move, Revision
from .publishing import publish

if TYPE_CHECKING:
    from django.contrib.auth.models import User


@transaction.atomic
def copy_game(revision: Revision, name: str, owner: "User") -> Game:
    copy = create_game(revision.read().model_copy(update={"name": name}), owner)
    copy.lineage = revision.game.lineage
    copy.save(update_fields=["lineage"])
    return copy


@transaction.atomic
def duplicate_move(original: Move, author: "User") -> Move:
    """The duplicate comes straight after its original."""
    game = original.game
    order = list(game.moves.values_list("key", flat=True))
    twin = Move.objects.get(pk=original.pk)
    twin.pk = None
    twin.name = _("%s (copy)") % original.name
    twin.key = free_key(twin.name, order)
    twin.save(force_insert=True)
    for name in ("outcomes", "options", "steps"):
        for row in getattr(original, name).all():
            row.pk = None
            getattr(twin, name).add(row, bulk=False)
    order.insert(order.index(original.key) + 1, twin.key)
    reorder_moves(game, order, author)
    return twin


@transaction.atomic
def reorder_moves(game: Game, keys: Sequence[str], author: "User") -> None:
    """Moves that `keys` leaves out, such as one added meanwhile, go last."""
    places = {key: place for place, key in enumerate(keys)}
    moves = sorted(game.moves.all(), key=lambda move: places.get(move.key, len(keys)))
    for position, move in enumerate(moves):
        move.position = position
    Move.objects.bulk_update(moves, ["position"])
    publish(game, author)
