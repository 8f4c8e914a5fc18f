"""Copying games, and duplicating and ordering their moves. Each publishes, or changes nothing."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.utils.translation import gettext as _

from .creating import create_game
from .keys import free_key
from .models import Game, Move, Revision
from .publishing import Publisher


def copy_game(revision: Revision, name: str, owner: User) -> Game:
    return create_game(revision.read().but(name=name), owner, lineage=revision.game.lineage)


def duplicate_move(original: Move, author: User) -> Move:
    """The duplicate comes straight after its original."""
    game, publisher = original.game, Publisher()

    @transaction.atomic
    def attempt() -> Move:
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
        _put_in_order(game, order)
        publisher.publish(game, author, [twin.key])
        return twin

    return publisher.run(attempt)


def reorder_moves(game: Game, keys: Sequence[str], author: User) -> None:
    """Moves that `keys` leaves out, such as one added meanwhile, go last."""
    publisher = Publisher()

    @transaction.atomic
    def attempt() -> None:
        _put_in_order(game, keys)
        publisher.publish(game, author)

    publisher.run(attempt)


def _put_in_order(game: Game, keys: Sequence[str]) -> None:
    places = {key: place for place, key in enumerate(keys)}
    moves = game.moves.values_list("key", "pk")
    ordered = sorted(moves, key=lambda move: places.get(move[0], len(keys)))
    # `bulk_update` would hold the lock far longer, only to word its SQL.
    with connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE moves_move SET position = %s WHERE id = %s",
            [(position, pk) for position, (_key, pk) in enumerate(ordered)],
        )
