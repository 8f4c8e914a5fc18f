"""Who is removed is out, and so is everything that they held."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from campaigns.models import Link, Table
from moves.admin.ownership import editable_games
from moves.arranging import copy_game
from play.discord.models import Webhook
from tests.discord_stand_in import StandIn

from .test_people import invited_gm

SECRET_PATH = re.compile(r"/(?:link|seat)/[\w-]+/")


@pytest.fixture
def second(cast):
    gm = invited_gm(cast, "share-table")
    gm.seat = cast.table.seats.last()
    return gm


def remove(cast, seat):
    cast.gm.post("remove-seat", seat.pk)


def deactivate(cast, seat):
    seat.user.is_active = False
    seat.user.save()


def delete_in_the_admin_site(cast, seat):
    admin = Client()
    admin.force_login(User.objects.create_superuser("admin"))
    admin.post(f"/admin/auth/user/{seat.user_id}/delete/", {"post": "yes"})
    assert not User.objects.filter(pk=seat.user_id).exists()


@pytest.mark.parametrize("end", [remove, deactivate, delete_in_the_admin_site])
def test_no_link_that_a_gm_could_read_or_seat_that_they_took_outlasts_them(cast, second, end):
    cast.gm.post("add-tv")
    cast.gm.post("move-seat", cast.other.seat.pk)
    second.post("move-seat", cast.actor.seat.pk)
    for purpose in ("share-table", "own-tables"):
        second.post("invite-gm", purpose=purpose)
    pages = [second.get(name) for name in ("invite", "people", "tv-link")]
    pages += [second.get("seat-link", each.seat.pk) for each in (cast.actor, cast.other)]
    known = {path for page in pages for path in SECRET_PATH.findall(page.html)}
    assert len(known) == Link.objects.count() + len(cast.unclaimed) == 7
    their_tv = cast.visitor()
    their_tv.post(Link.objects.get(purpose="tv").get_absolute_url(), expect=302)
    tried = second.post("take-seat", cast.unclaimed[0].seat_link, expect=302).location

    end(cast, second.seat)

    for path in known:
        cast.stranger.get(path, expect=404)
    their_tv.get("table", expect=404)
    second.get(tried, expect=404)
    second.get("table", expect=404)
    cast.actor.get("table")
    cast.stranger.post(SECRET_PATH.search(cast.gm.get("tv-link").html)[0], expect=302)
    assert "Renew the invitation" in cast.gm.get("people").text


def test_removing_a_player_offers_to_renew_the_invitation_and_leaves_the_tv(cast):
    tv = cast.tv
    assert "Renew" not in cast.gm.get("people").text
    remove(cast, cast.actor.seat)
    assert "Ana is out" in cast.gm.get("people").text
    cast.gm.post("renew-invitation")
    assert "Renew" not in cast.gm.get("people").text
    cast.actor.get("join", cast.table.join_code, expect=404)
    tv.get("table")


def test_the_table_keeps_the_rules_of_a_removed_gms_game_and_they_keep_the_game(cast, second, dice):
    theirs = copy_game(cast.game.current, "House rules", second.seat.user)
    second.post("switch-game", key=theirs.key)
    assert "Edit or copy" not in cast.gm.get("settings").text
    cast.actor.start("pull-strings")
    cast.gm.post("remove-seat", second.seat.pk, once="", expect=409)
    assert not editable_games(cast.gm.seat.user)

    remove(cast, second.seat)

    table = Table.objects.get(pk=cast.table.pk)
    assert table.rules.model_copy(update={"key": theirs.key}) == theirs.current.read()
    assert list(editable_games(second.seat.user)) == [theirs]
    assert list(editable_games(cast.gm.seat.user)) == [table.game]
    assert "Edit or copy" in cast.gm.get("settings").text
    dice.load(6, 6)
    cast.actor.answer(picks="persuade")
    cast.gm.post("switch-game", key=cast.game.key)


def test_a_game_that_is_not_the_removed_gms_is_not_copied(cast, second):
    remove(cast, second.seat)
    assert Table.objects.get(pk=cast.table.pk).game == cast.game


def test_only_the_gm_who_may_delete_the_table_is_offered_it(cast, second):
    offered = ["Delete the table" in gm.get("settings").text for gm in (cast.gm, second)]
    assert offered == [True, False]


@pytest.mark.parametrize("end", [remove, deactivate, delete_in_the_admin_site])
@pytest.mark.parametrize("is_theirs", [True, False])
def test_a_webhook_ends_with_the_gm_who_set_it(cast, second, settings, end, is_theirs):
    with StandIn() as stand_in:
        settings.WEBHOOK_ORIGINS = [stand_in.origin]
        (second if is_theirs else cast.gm).post("set-webhook", address=stand_in.address)
        end(cast, second.seat)
    table = Table.objects.get(pk=cast.table.pk)
    assert table.has_webhook == Webhook.objects.exists() == (not is_theirs)
