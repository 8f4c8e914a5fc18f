import pytest

from moves.builtin import read_builtin
from moves.publishing import publish
from moves.revisions import rules_of
from moves.storing import store_game


@pytest.fixture(autouse=True)
def _forget_revisions():
    rules_of.cache_clear()


@pytest.fixture
def dungeon(db):
    game = store_game(read_builtin("dungeon"))
    publish(game)
    return game
