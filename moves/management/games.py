from collections.abc import Callable
from functools import partial

from django.core.management import CommandError

from moves.engine import rules
from moves.models import Game
from moves.revisions import rules_of


def published_games() -> dict[str, Callable[[], rules.Game]]:
    """Each game's current rules by its key, read only when they are wanted."""
    rows = Game.objects.order_by("key").values_list("key", "current_id")
    return {key: partial(rules_of, revision_id) for key, revision_id in rows if revision_id}


def published_game(key: str) -> rules.Game:
    games = published_games()
    if key not in games:
        raise CommandError(f"There is no game “{key}”. Games: {', '.join(games) or 'none'}.")
    return games[key]()
