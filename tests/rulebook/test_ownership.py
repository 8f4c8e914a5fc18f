"""Two GMs and an admin share one site."""

import pytest
from django.contrib.contenttypes.models import ContentType
from django.urls import reverse

from campaigns.accounts import open_table
from moves.models import Game, Move

from .pages import Form, published, url

ADD_MOVE = "/admin/moves/move/add/"


def rows_of(game):
    return game, game.moves.first(), game.current


def test_another_gms_game_has_no_pages(rival, mine):
    for row in rows_of(mine):
        for action in ("change", "delete", "history"):
            for send in (rival.get, rival.post):
                response = send(url(row, action))
                assert response.status_code in (403, 404) or response.url == reverse("admin:index")
    assert published(mine) == mine.current.read()


@pytest.mark.parametrize("page", ["", "moves/game/", "moves/move/", "moves/revision/"])
def test_lists_show_a_game_only_to_its_owner_and_admins(gm, rival, admin_client, mine, page):
    seen = [mine.name in each.get(f"/admin/{page}").text for each in (gm, admin_client, rival)]
    assert seen == [True, True, False]


def test_searches_and_filters_find_nothing_of_another_gms(rival, mine):
    for model in ("move", "revision"):
        response = rival.get(f"/admin/moves/{model}/", {"game__id__exact": mine.pk})
        assert response.context["cl"].result_count == 0
    found = rival.get("/admin/moves/move/", {"q": "Sneak"}).context["cl"].result_list
    assert {move.game.name for move in found} == {"Dungeon"}


def test_a_site_game_is_read_only(gm, dungeon):
    for row in (dungeon, dungeon.moves.first()):
        page = gm.get(url(row)).text
        assert "Make my own copy" in page
        assert 'name="_save"' not in page
        assert gm.post(url(row), {"name": "Mine"}).status_code == 403
        assert gm.post(url(row, "delete"), {"post": "yes"}).status_code == 403


def test_its_owner_and_an_admin_edit_a_game(gm, admin_client, mine):
    for client, name in ((gm, "One"), (admin_client, "Two")):
        Form(client.get(url(mine))).post(name=name)
        assert published(mine).name == name
    assert Game.objects.get(pk=mine.pk).owner == gm.user


def test_a_new_game_is_its_makers(gm):
    Form(gm.get(reverse("admin:moves_game_add"))).post(name="Fresh", key="fresh")
    assert Game.objects.get(name="Fresh").owner == gm.user


def test_moves_are_added_only_to_ones_own_games(gm, rival, mine, dungeon):
    form = Form(gm.get(ADD_MOVE, {"game": mine.pk}))
    form.values |= {"name": "Leap", "key": "leap"}
    for game in (mine, dungeon):
        assert "Which game" in rival.get(ADD_MOVE, {"game": game.pk}).text
        values = form.values | {"game": game.pk}
        assert mine.name not in rival.post(ADD_MOVE, values).text
        rival.post(url(dungeon.moves.first()), values | {"_saveasnew": "1"})
    assert not Move.objects.filter(key="leap")
    form.post()
    assert Move.objects.get(key="leap").game == mine


def test_the_tools_go_by_ownership(rival, mine, dungeon):
    def statuses(game):
        addresses = (
            url(game, "order"),
            url(game.moves.first(), "duplicate"),
            url(game.current, "restore"),
            url(game, "copy"),
            url(game, "export"),
        )
        return [rival.post(address).status_code for address in addresses]

    assert statuses(mine) == [404] * 5
    assert statuses(dungeon) == [403, 403, 403, 200, 200]


def test_the_admin_site_gives_no_tables_address_away(gm, rival, mine):
    table = open_table("Secret Society", mine, gm.user).table
    kind = ContentType.objects.get_for_model(table)
    assert rival.get(f"/admin/r/{kind.pk}/{table.pk}/").status_code == 404


def test_a_game_in_use_stays_and_names_no_table(gm, rival, mine):
    table = open_table("Secret Society", mine, rival.user).table
    page = gm.post(url(mine, "delete"), {"post": "yes"}).text
    assert "1 table plays it." in page
    assert table.name not in page
    table.delete()
    gm.post(url(mine, "delete"), {"post": "yes"})
    assert not Game.objects.filter(pk=mine.pk)


def test_a_game_stays_while_a_play_needs_it(gm, mine, dungeon):
    table = open_table("Moved On", dungeon, gm.user).table
    table.plays.create(number=1, night=1, revision=mine.current)
    assert "log needs its rules" in gm.post(url(mine, "delete"), {"post": "yes"}).text
    assert Game.objects.filter(pk=mine.pk)
