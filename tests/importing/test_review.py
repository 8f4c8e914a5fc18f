"""The admin site's way in: nothing is saved before the review, and nothing typed is lost."""

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.accounts import let_run_tables
from moves.builtin import read_builtin
from moves.creating import create_game
from moves.exporting import export_yaml
from moves.models import Game

PASTE = """# Leap
When you jump a gap, roll+Nerve. On a 10+, you land. On a 7-9, you <b>cling</b>.

# Shares
When you split the loot, everyone takes the same.
"""


def gm(name):
    user = User.objects.create_user(name)
    let_run_tables(user)
    return user


@pytest.fixture
def user(db, client):
    client.force_login(user := gm("sam"))
    return user


@pytest.fixture
def bring(client, user):
    return lambda **form: client.post(reverse("admin:bring-game"), form)


def carried(review):
    return {key: value for key, value in review.context["form"].initial.items() if value}


def test_the_review_saves_nothing_and_shows_text_as_text(bring):
    review = bring(text=PASTE)
    assert [each["read"].name for each in review.context["moves"]] == ["Leap", "Shares"]
    assert b"<b>cling" not in review.content
    assert not Game.objects.exists()


def test_saving_takes_the_corrections_and_makes_the_gms_own_game(bring, user):
    form = carried(bring(text=PASTE, name="Roofs"))
    bring(**form, save="", **{"name-0": "Vault", "stat-0": "Grace", "skip-1": "on"})
    game = Game.objects.get(owner=user).current.read()
    assert (game.name, [move.name for move in game.moves]) == ("Roofs", ["Vault"])
    assert [stat.label for stat in game.stats] == ["Grace"]


def test_moves_join_only_a_game_of_ones_own(bring, user):
    own, theirs = (create_game(read_builtin("heroes"), owner) for owner in (user, gm("kit")))
    form = carried(bring(text=PASTE))
    for game, added in ((theirs, False), (own, True)):
        bring(**form, into=game.pk, save="")
        assert game.moves.filter(name="Leap").exists() == added


def test_an_export_comes_back_as_a_game_of_its_own(bring, user):
    original = read_builtin("staff")
    upload = SimpleUploadedFile("staff.yaml", export_yaml(original).encode("utf-16"))
    bring(**carried(bring(uploads=upload)), save="")
    assert Game.objects.get(owner=user, key="staff-2").current.read().moves == original.moves


def test_a_broken_file_is_named_and_the_paste_is_kept(bring):
    page = bring(text=PASTE, uploads=SimpleUploadedFile("leap.json", b'{"name": ')).text
    assert ("leap.json" in page, "When you jump a gap" in page) == (True, True)
    assert "gone stale" in bring(reading="forged", save="").text
    assert not Game.objects.exists()
