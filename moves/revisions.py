import json
from functools import lru_cache

from django.db.models import TextField
from django.db.models.functions import Cast

from .engine import rules
from .models import Revision

GAMES_KEPT = 256


@lru_cache(maxsize=GAMES_KEPT)
def rules_of(revision_id: int) -> rules.Game:
    """Revisions never change, so each process reads one only once."""
    texts = Revision.objects.values_list(Cast("rules", TextField()), flat=True)
    return _first_like(_parsed(texts.get(pk=revision_id)))


@lru_cache(maxsize=GAMES_KEPT)
def _parsed(text: str) -> rules.Game:
    """Publishing empties the cache above. Other caches know a game at once by its identity."""
    return rules.Game.model_validate(json.loads(text))


@lru_cache(maxsize=GAMES_KEPT)
def _first_like(game: rules.Game) -> rules.Game:
    """Threads that read it at once each make a copy, which caches would compare move by move."""
    return game
