"""New games, and moves added to a game, from rules that weren't typed into the admin site.

Call these outside any transaction: each does its slow work first, and then takes a short one.
"""

from django.contrib.auth.models import User
from django.db import transaction

from .builtin import builtin_keys
from .engine import rules
from .keys import free_key
from .models import Game
from .publishing import Alongside, Release, revise_rules
from .storing import Rows


def replace_rules(game: Game, new: rules.Game, author: User | None) -> None:
    """Make these the game's rows and its current revision, or raise `FaultyRulesError`."""
    revise_rules(game, lambda _game: new, author)


def create_game(
    new: rules.Game, owner: User | None, *, alongside: Alongside | None = None, **columns: object
) -> Game:
    """Never overwrites: if the key is taken, the game gets the next free one."""
    new = rules.Game.model_validate(new.model_dump())
    release, rows = Release(new, None), Rows(new)
    with transaction.atomic():
        taken = {*Game.objects.values_list("key", flat=True), *builtin_keys()}
        key = free_key(new.key, taken, "game") if new.key in taken else new.key
        game = Game.objects.create(key=key, owner=owner, **rows.settings, **columns)
        rows.write(game)
        release.publish(game, owner)
        if alongside:
            alongside(game)
    return game
