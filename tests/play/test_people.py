"""Seats that move or end, other GMs, and tables that close."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from campaigns.models import Link, Table
from play.samples import sample_links

from .cast import Person, stored
from .routes import ROUTES, set_scene

ACCOUNT = {"username": "new", "password1": "nine lanterns", "password2": "nine lanterns"}


def link_to(cast, purpose):
    if purpose == "move-seat":
        cast.gm.post("move-seat", cast.actor.seat.pk)
    else:
        cast.gm.post("invite-gm", purpose=purpose)
    return Link.objects.get(purpose=purpose).get_absolute_url()


def invited_gm(cast, purpose):
    person = cast.visitor()
    person.post(link_to(cast, purpose), expect=302, **ACCOUNT)
    return person


def test_moving_a_seat_ends_the_old_device_only_once_the_new_one_has_it(cast):
    path, phone = link_to(cast, "move-seat"), cast.visitor()
    cast.actor.get("table")
    phone.post(path, expect=302)
    cast.actor.get("table", expect=404)
    cast.actor.start("pull-strings", expect=404)
    phone.start("pull-strings", actor=cast.actor.key)


def test_a_removed_players_character_stays_for_someone_else(cast):
    path = link_to(cast, "move-seat")
    cast.gm.post("remove-seat", cast.actor.seat.pk)
    cast.actor.get("table", expect=404)
    cast.actor.post(path, expect=404)
    cast.visitor().join("New").claim(cast.table.characters.first()).start("pull-strings")


@pytest.mark.parametrize(
    ("purpose", "days"), [("move-seat", 1), ("share-table", 7), ("own-tables", 7)]
)
class TestLinks:
    def test_a_link_survives_a_get_and_works_once(self, cast, purpose, days):
        path = link_to(cast, purpose)
        before = stored()
        cast.visitor().get(path, **ACCOUNT)
        assert stored() == before
        cast.visitor().post(path, expect=302, **ACCOUNT)
        cast.visitor().post(path, expect=404, **ACCOUNT | {"username": "second"})

    def test_a_link_is_ended_by_a_newer_one_or_by_time(self, cast, monkeypatch, purpose, days):
        old, path = link_to(cast, purpose), link_to(cast, purpose)
        cast.stranger.get(old, expect=404)
        end = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: end - timedelta(hours=1))
        cast.stranger.get(path)
        monkeypatch.setattr(timezone, "now", lambda: end)
        cast.stranger.post(path, expect=404, **ACCOUNT)


@pytest.mark.parametrize(("purpose", "status"), [("share-table", 200), ("own-tables", 404)])
def test_an_invited_gm_gets_what_was_offered_and_no_more(cast, purpose, status):
    gm = invited_gm(cast, purpose)
    gm.post("end-scene", expect=status)
    gm.get(cast.elsewhere.get_absolute_url(), expect=404)
    gm.get("/admin/auth/user/", expect=403)
    theirs = gm.post("new-table", name="Mine", game=cast.game.pk, expect=302).location
    cast.gm.get(theirs, expect=404)
    rights = User.objects.get(username="new").get_all_permissions()
    assert {right for right in rights if not right.startswith("moves.")} == {"campaigns.add_table"}


def test_a_second_gm_can_be_removed_and_cannot_oust_the_first(cast):
    gm = invited_gm(cast, "share-table")
    gm.post("remove-seat", cast.gm.seat.pk, expect=409)
    gm.post("delete-table", name=cast.table.name, expect=403)
    gm.post("invite-gm", purpose="share-table")
    path = Link.objects.get().get_absolute_url()
    cast.gm.post("remove-seat", cast.table.seats.last().pk)
    gm.get("table", expect=404)
    gm.post(path, expect=404)


def test_an_invitation_can_be_withdrawn(cast):
    path = link_to(cast, "own-tables")
    cast.gm.post("invite-gm", purpose="own-tables", withdraw="on")
    cast.stranger.get(path, expect=404)


def test_a_sample_account_cannot_invite(game):
    path = sample_links(game).gm
    gm = Person(Table.objects.get())
    gm.post(path, expect=302)
    assert "sample account" in gm.post("invite-gm", purpose="own-tables", expect=403).notice
    assert Link.objects.count() == 1


def test_the_tv_link_seats_a_screen_that_only_watches(cast):
    cast.gm.post("add-tv")
    cast.stranger.post(Link.objects.get().get_absolute_url(), expect=302)
    assert "the-invitation" in cast.stranger.screen()
    cast.stranger.post("pause", on="on", expect=403)


def test_a_closed_table_seats_nobody_new(cast):
    tv = cast.tv
    cast.gm.post("switch", key="open_to_newcomers")
    before = stored()
    cast.stranger.post("join", cast.table.join_code, name="Late")
    cast.stranger.post("take-seat", cast.unclaimed[0].seat_link, expect=404)
    assert stored() == before
    assert "the-invitation" not in tv.screen()
    cast.actor.get("join", cast.table.join_code, expect=302)


def test_renewing_the_invitation_ends_the_old_ways_in(cast):
    cast.gm.post("renew-invitation")
    cast.stranger.get("join", cast.table.join_code, expect=404)
    cast.stranger.get("take-seat", cast.unclaimed[0].seat_link, expect=404)
    cast.actor.get("table")


def test_an_archived_table_can_be_read_but_not_changed(cast):
    scene = set_scene(cast)
    cast.gm.post("archive", on="on")
    before = stored()
    for route in ROUTES:
        at_the_table = cast.table.slug in cast.gm.url(route.name, *route.arguments(scene))
        if at_the_table and route.name not in ("archive", "delete-table", "remove-webhook"):
            reply = route.send(cast.gm, scene)
            # A draft's pages lead back to the table for a character who has none.
            leads_back = (
                route.statuses[0] == 302 and reply.location == cast.gm.seat.get_absolute_url()
            )
            is_read = reply.status == (404 if route.statuses[0] == 404 else 200)
            is_read_or_refused = is_read if route.method == "get" else "archived" in reply.text
            assert is_read_or_refused or leads_back, route
    cast.stranger.post("join", scene["code"], name="Late")
    assert stored() == before
    cast.gm.post("archive")
    cast.gm.post("end-scene")


def test_deleting_needs_the_name_and_takes_only_that_table(cast):
    set_scene(cast)
    before = stored()
    assert "Nothing was deleted" in cast.gm.post("delete-table", name="Another").text
    assert stored() == before
    cast.gm.post("delete-table", name=cast.table.name.upper(), expect=302)
    cast.actor.get("table", expect=404)
    cast.outsider.get(cast.elsewhere.get_absolute_url())
    assert stored()["Play"] == []
