import pytest

from moves.revisions import rules_of
from tests.installing import installed

from .table import GAME_KEYS, game_of


@pytest.fixture
def published(db):
    """Revision ids come round again from one test to the next, so none may stay cached."""
    rules_of.cache_clear()
    installed(*map(game_of, GAME_KEYS))
    yield
    rules_of.cache_clear()
