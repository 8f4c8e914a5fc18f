import pytest
from django.contrib.auth.models import User
from django.test import Client

from campaigns.accounts import let_run_tables
from moves.creating import create_game
from moves.revisions import rules_of
from tests.installing import basic_dungeon, installed


@pytest.fixture(autouse=True)
def _forget_revisions():
    rules_of.cache_clear()


@pytest.fixture
def dungeon(db):
    [game] = installed(basic_dungeon())
    return game


def signed_in_gm(name):
    user = User.objects.create_user(name)
    let_run_tables(user)
    client = Client()
    client.force_login(user)
    client.user = user
    return client


@pytest.fixture
def gm(db):
    return signed_in_gm("first-gm")


@pytest.fixture
def rival(db):
    return signed_in_gm("second-gm")


@pytest.fixture
def mine(gm, dungeon):
    rules = dungeon.current.read().model_copy(update={"name": "Hidden Depths"})
    return create_game(rules, gm.user)
