"""New games, and moves added to a game, from rules that weren't typed into the admin site."""

from typing import TYPE_CHECKING

from django.db import transaction

from .builtin import builtin_keys
from .engine import rules
from .engine.checks import require_sound
from .keys import free_key
from .models import Game
from .publishing import publish
from .storing import store_game

if TYPE_CHECKING:
    from django.contrib.auth.models import User


@transaction.atomic
def replace_rules(game: Game, new: rules.Game, author: "User | None") -> None:
    """Make these the game's rows and its current revision, or raise `FaultyRulesError`."""
    new = rules.Game.model_validate(new.model_dump() | {"key": game.key})
    require_sound(new)
    publish(store_game(new), author)
    game.refresh_from_db()


@transaction.atomic
def create_game(new: rules.Game, owner: "User | None") -> Game:
    """Never overwrites: if the key is taken, the game gets the next free one."""
    taken = {*Game.objects.values_list("key", flat=True), *builtin_keys()}
    key = free_key(new.key, taken, "game") if new.key in taken else new.key
    game = Game.objects.create(key=key, name=new.name, owner=owner)
    replace_rules(game, new, owner)
    return game
