import pytest
from django.apps import apps
from django.db import transaction

from campaigns import broadcasts
from moves.builtin import read_builtin
from moves.models import Game
from moves.publishing import publish
from moves.revisions import rules_of
from moves.storing import store_game
from play import kept_states

from . import cast as people


@pytest.fixture(scope="session")
def game_rows():
    """Each game's rows, kept from its first use: copying them in is quicker than publishing."""
    return {}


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
def game(db, game_key, game_rows):
    if game_key in game_rows:
        with transaction.atomic():
            for model, rows in game_rows[game_key].items():
                model.objects.bulk_create(model(**row) for row in rows)
    else:
        publish(store_game(read_builtin(game_key)))
        models = apps.get_app_config("moves").get_models(include_auto_created=True)
        game_rows[game_key] = {model: list(model.objects.values()) for model in models}
    return Game.objects.get(key=game_key)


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
