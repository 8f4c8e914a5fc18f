import pytest
from django.contrib.auth.models import Permission, User
from django.db.models import Max

from campaigns import broadcasts
from moves.models import Game
from moves.revisions import rules_of
from play import kept_states
from play.screens import parts
from tests.installing import built_in, remembered

from . import cast as people
from .routes import scene_die, set_scene


@pytest.fixture(autouse=True)
def _forget_revisions():
    rules_of.cache_clear()
    kept_states._kept.clear()
    parts._last_content.cache_clear()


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
def cast(request, game):
    """A test that also asks for `scene` finds it set."""
    has_scene = "scene" in request.fixturenames

    def seat():
        cast = people.Cast(game)
        cast.scene = set_scene(cast) if has_scene else None
        return cast

    # A flush makes the permissions again, with new ids.
    ids = [model.objects.aggregate(last=Max("pk"))["last"] for model in (Permission, User, Game)]
    return remembered(("cast", game.key, has_scene, *ids), seat)


@pytest.fixture
def scene(cast, dice):
    dice.fallback = scene_die
    return cast.scene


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
