import pytest

from campaigns import broadcasts
from moves.revisions import rules_of
from play import kept_states
from tests.installing import built_in

from . import cast as people


@pytest.fixture(autouse=True)
def _forget_revisions():
    rules_of.cache_clear()
    kept_states._kept.clear()


@pytest.fixture(autouse=True)
def dice(settings):
    settings.DICE_ROLLER = "tests.play.cast.dice"
    people.dice.reset()
    return people.dice


@pytest.fixture
def game_key():
    """Override or parametrize this to seat the cast at another built-in game."""
    return "dungeon"


@pytest.fixture
def game(db, game_key):
    return built_in(game_key)


@pytest.fixture
def cast(game):
    return people.Cast(game)


@pytest.fixture
def sent(cast, monkeypatch):
    """The messages broadcast to the cast's table from here on."""
    messages, send = [], broadcasts.send

    async def record(table_id, message):
        if table_id == cast.table.pk:
            messages.append(message)
        await send(table_id, message)

    monkeypatch.setattr(broadcasts, "send", record)
    return messages
