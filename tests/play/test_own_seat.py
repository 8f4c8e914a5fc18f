"""A GM's own character, and the new table that begins with one."""

import io

import pytest
from django.contrib.auth.models import User

from campaigns import accounts
from campaigns.models import Seat, Table
from play.transfer import files, importing

from .cast import Person, stored


def as_a_player(gm):
    """The same browser, in the tab that shows the GM's own seat."""
    person = Person(gm.table, Seat.objects.get(held_by__user=gm.seat.user, table=gm.table))
    person.client.force_login(gm.seat.user)
    person.client.defaults["HTTP_TABLETOP_SEAT"] = str(person.seat.pk)
    return person


@pytest.fixture
def own(cast):
    cast.gm.post("own-seat", expect=302)
    return as_a_player(cast.gm).claim(cast.unclaimed[0])


def test_a_second_tap_leads_to_the_same_seat(cast):
    first, second = (cast.gm.post("own-seat", expect=302).location for _tap in range(2))
    seat = Seat.objects.get(held_by=cast.gm.seat)
    assert first == second == f"{cast.gm.url('pick-character')}?seat={seat.pk}"


def test_each_screen_is_a_tap_from_the_other_and_counts_what_waits(cast, own, dice):
    assert f"Play {cast.unclaimed[0].name}" in cast.gm.get("table").text
    assert cast.gm.post("own-seat", expect=302).location == own.seat.get_absolute_url()
    [button] = own.screen()["the-other-seat"].all("button")
    assert (button.attrs["value"], button.text) == (str(cast.gm.seat.pk), "GM")
    dice.load(4, 4)
    own.start("sneak-past")
    assert own.screen()["the-other-seat"].text == "GM 1 waiting"
    cast.gm.answer(picks="suspicious")
    assert own.screen()["the-other-seat"].text == "GM"
    assert "the-other-seat" not in cast.actor.screen()


def test_it_is_a_players_seat_and_no_more(cast, own):
    cast.actor.post("say", words="Marmalade", whisper="on", hearer=cast.other.key)
    assert "Marmalade" not in own.get("table").html
    own.post("end-night", expect=403)


def test_only_the_account_opens_it(cast, own):
    visitor, before = cast.visitor(), stored()
    assert "Sam" not in visitor.get("come-back", cast.table.join_code).text
    assert "no longer" in visitor.post("come-back", cast.table.join_code, seat=own.seat.pk).text
    cast.gm.post("move-seat", own.seat.pk, expect=409)
    cast.actor.get("table", seat=own.seat.pk, expect=404)
    assert stored() == before
    own.get("table")
    own.client.logout()
    own.get("table", expect=404)


def test_the_front_page_leads_to_the_seat_that_plays(cast, own):
    def ways_in():
        return [
            each.attrs["href"]
            for each in cast.gm.get("home").root.all("a")
            if "poster" in each.attrs.get("class", "")
        ]

    assert ways_in() == [cast.gm.seat.get_absolute_url()]
    cast.gm.post("switch", key="no_gm", on="on")
    assert ways_in() == [own.seat.get_absolute_url()]


def test_a_table_made_with_no_gm_opens_on_picking_a_character(cast, dice):
    reply = cast.gm.post("new-table", name="Alone", game=cast.game.pk, no_gm="on", expect=302)
    cast.gm.table = table = Table.objects.get(name="Alone", no_gm=True)
    alone = as_a_player(cast.gm)
    assert "Who will you be?" in alone.get(reply.location).text
    alone.post("pick-character", ready="Thief", expect=302)
    dice.load(6, 6)
    alone.start("sneak-past", actor=table.characters.get().key)
    assert "the-running" in alone.screen()


def test_a_table_file_carries_both_to_whoever_imports_it(cast, own):
    cast.gm.post("switch", key="no_gm", on="on")
    content = cast.gm.client.get(cast.gm.url("export-table")).content
    kim = User.objects.get(username="kim")
    table = importing.import_table(files.unpack(io.BytesIO(content)), kim)
    seat = table.seats.get(held_by__isnull=False)
    assert (table.no_gm, seat.held_by.user) == (True, kim)
    assert [each.name for each in seat.characters.all()] == [cast.unclaimed[0].name]


def test_a_gm_who_is_removed_loses_both_seats_and_leaves_the_character(cast, sent):
    kim = Person(cast.table, accounts.seat_gm(cast.table, User.objects.get(username="kim")))
    kim.client.force_login(kim.seat.user)
    kim.post("own-seat", expect=302)
    own = as_a_player(kim).claim(cast.unclaimed[0])
    cast.gm.post("remove-seat", kim.seat.pk)
    evicted = {each["seat"] for each in sent if each["type"] == "table.evict"}
    assert evicted == {kim.seat.pk, own.seat.pk}
    own.get("table", expect=404)
    assert cast.table.characters.get(pk=own.key).player is None


def test_a_newcomer_of_the_same_name_is_not_offered_it(cast, own):
    visitor = cast.visitor()
    visitor.post("join", cast.table.join_code, name=own.seat.name, expect=302)
    assert cast.table.seats.filter(role=Seat.Role.PLAYER, name=own.seat.name).count() == 2
