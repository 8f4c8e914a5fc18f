import pytest

from moves.publishing import publish
from moves.revisions import rules_of
from moves.storing import store_game

from .table import GAME_KEYS, game_of


@pytest.fixture
def published(db):
    """Revision ids come round again from one test to the next, so none may stay cached."""
    rules_of.cache_clear()
    for key in GAME_KEYS:
        publish(store_game(game_of(key)))
    yield
    rules_of.cache_clear()
