"""Lists of progress tracks and their ranks, in the workshop."""

import pytest
from django.urls import reverse

from moves.creating import create_game
from moves.engine import rules
from tests.engine.table import game_of

from .pages import Form, published, url


@pytest.fixture
def oaths(admin_user):
    return create_game(game_of("oaths"), admin_user)


def page_of(client, game, part):
    return Form(client.get(reverse("admin:moves_game_part", args=[game.pk, part])))


def test_a_rank_and_a_list_that_has_it_are_added(admin_client, oaths):
    page = page_of(admin_client, oaths, "ranks")
    page.add("ranks", label="Vast", boxes=12, mark=2, reward=0)
    assert page.post().status_code == 302
    page = page_of(admin_client, oaths, "progress_lists")
    page.add("progress_lists", label="Voyages", ranks=["long", "vast"], always="North, by sea")
    assert page.post().status_code == 302

    game = published(oaths)
    assert game.ranks[-1] == rules.Rank(key="vast", label="Vast", boxes=12, mark=2)
    assert game.progress_lists[:-1] == game_of("oaths").progress_lists
    voyages = game.progress_lists[-1]
    assert (voyages.ranks, voyages.always) == (("long", "vast"), ("North, by sea",))


def test_a_rank_that_a_list_has_cannot_be_removed(admin_client, oaths):
    page = page_of(admin_client, oaths, "ranks")
    page.set("ranks-4", DELETE="on")
    response = page.post()
    assert (response.status_code, "Works" in response.text) == (200, True)
    assert published(oaths) == game_of("oaths")


def test_a_move_with_every_kind_of_progress_step_is_saved_as_it_was(admin_client, oaths):
    page = Form(admin_client.get(url(oaths.moves.get(key="make-good"))))
    assert page.post().status_code == 302
    assert published(oaths) == game_of("oaths")


def test_a_game_without_them_is_not_shown_ranks(admin_client, oaths, dungeon):
    def offers_ranks(game):
        address = reverse("admin:moves_game_part", args=[game.pk, "ranks"])
        return address in admin_client.get(url(game)).text

    assert (offers_ranks(oaths), offers_ranks(dungeon)) == (True, False)
