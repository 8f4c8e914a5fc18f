import pytest
from django.contrib.auth.models import Permission, User

from moves.publishing import publish
from moves.revisions import rules_of
from moves.storing import store_game
from tests.installing import basic_dungeon, installed


@pytest.fixture
def install(db):
    def install_one(rules, owner=None):
        game = store_game(rules)
        game.owner = owner
        game.save()
        publish(game)
        return game

    yield install_one
    rules_of.cache_clear()


@pytest.fixture
def dungeon(install):
    [game] = installed(basic_dungeon())
    return game


@pytest.fixture
def make_gm(db):
    def make(name):
        user = User.objects.create_user(name, is_staff=True)
        user.user_permissions.set(Permission.objects.filter(content_type__app_label="moves"))
        return user

    return make
