"""Turn a game's rows into the revision that its tables play."""

from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import Max

from .compiling import compile_game
from .engine.checks import require_sound
from .models import Game, Revision
from .revisions import rules_of
from .signals import revision_published

if TYPE_CHECKING:
    from django.contrib.auth.models import User


@transaction.atomic
def publish(game: Game, author: "User | None" = None) -> Revision:
    """Return the game's current revision, which is new only if the saved rows have changed.

    Raises `FaultyRulesError` if they fail the checks.
    """
    saved = Game.objects.select_for_update().get(pk=game.pk)
    rules = compile_game(saved)
    require_sound(rules)
    if saved.current and saved.current.read() == rules:
        game.current = saved.current
        return saved.current

    last = game.revisions.aggregate(last=Max("number", default=0))["last"]
    revision = game.revisions.create(
        number=last + 1, rules=rules.model_dump(mode="json"), author=author
    )
    # SQLite hands out the id of a rolled-back revision again.
    rules_of.cache_clear()
    game.current = revision
    game.save(update_fields=["current"])
    revision_published.send(sender=Game, game=game)
    return revision
