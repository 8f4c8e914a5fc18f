"""A player gets back to their character: after a double tap, a lost cookie or a changed clock."""

import copy
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from campaigns import knocks, link_views
from campaigns.limits import Rate
from campaigns.links import first_gm_path
from campaigns.models import Link
from play.samples import sample_links

from .cast import stored
from .routes import NEW_CHARACTER
from .test_people import ACCOUNT, link_to


def tv_link(cast):
    cast.gm.post("add-tv")
    return Link.objects.get(purpose="tv").get_absolute_url()


WAYS_IN = {
    "move-seat": lambda cast: link_to(cast, "move-seat"),
    "share-table": lambda cast: link_to(cast, "share-table"),
    "own-tables": lambda cast: link_to(cast, "own-tables"),
    "tv": tv_link,
    "first-gm": lambda cast: first_gm_path(),
    "sample-gm": lambda cast: sample_links(cast.game).gm,
    "sample-seat": lambda cast: cast.gm.url("take-seat", cast.unclaimed[0].seat_link),
    "join": lambda cast: cast.gm.url("join", cast.table.join_code),
}


def test_every_kind_of_link_is_tapped_twice_below():
    assert set(Link.Purpose.values) <= set(WAYS_IN)


@pytest.mark.parametrize("cookies_arrive", [False, True])
@pytest.mark.parametrize("way", WAYS_IN)
def test_a_second_tap_leads_where_the_first_did(cast, way, cookies_arrive):
    path, phone = WAYS_IN[way](cast), cast.visitor()
    phone.client.handler.enforce_csrf_checks = True
    hidden = phone.get(path).root.all("input", "value")
    form = (
        {each.attrs["name"]: each.attrs["value"] for each in hidden} | ACCOUNT | {"name": "Robin"}
    )
    jar = copy.deepcopy(phone.client.cookies)
    destination = phone.post(path, expect=302, **form).location
    made = {name: len(stored()[name]) for name in ("User", "Seat", "Device")}
    if not cookies_arrive:
        phone.client.cookies = jar
    assert phone.post(path, expect=302, **form).location == destination
    assert {name: len(stored()[name]) for name in made} == made
    assert "GM sign-in" not in phone.get(destination).text


def test_a_tap_that_is_overtaken_by_its_twin_still_gets_the_seat(cast, monkeypatch):
    path, phone, take_seat = link_to(cast, "move-seat"), cast.visitor(), link_views._take_seat
    phone.get(path)

    def overtaken(*arguments):
        take_seat(*arguments)
        return take_seat(*arguments)

    monkeypatch.setattr(link_views, "_take_seat", overtaken)
    phone.get(phone.post(path, expect=302).location)


def test_a_used_link_gives_nothing_back_that_has_since_gone(cast):
    path, phone = link_to(cast, "move-seat"), cast.visitor()
    phone.post(path, expect=302)
    cast.visitor().post(link_to(cast, "move-seat"), expect=302)
    phone.get(phone.post(path, expect=302).location, expect=404)


def test_a_used_invitation_signs_nobody_in_without_the_password(cast):
    path, laptop = link_to(cast, "share-table"), cast.visitor()
    laptop.post(path, expect=302, **ACCOUNT)
    laptop.post("logout", expect=302)
    laptop.post(path, expect=404, **ACCOUNT | {"password1": "a guess"})
    User.objects.filter(username="new").update(is_active=False)
    laptop.post(path, expect=404, **ACCOUNT)


def test_a_phone_with_no_seat_is_shown_the_way_back_and_not_whether_the_table_exists(cast):
    cast.gm.post("remove-seat", cast.actor.seat.pk)
    real, unreal = cast.actor.get("table", expect=404), cast.actor.get("/t/abc/", expect=404)
    assert real.html.replace(cast.table.slug, "abc") == unreal.html
    assert "no seat here" in real.text
    assert "I've played here before" in real.text
    assert "I've played here before" in cast.actor.get("link", "used", expect=404).text
    assert "no seat" not in cast.other.get("/nowhere/", expect=404).text


def knock(cast, seat=None, phone=None):
    phone, seat = phone or cast.visitor(), seat or cast.actor.seat
    phone.waits_at = phone.post(
        "come-back", cast.table.join_code, seat=seat.pk, expect=302
    ).location
    phone.tag = phone.get(phone.waits_at).root.all("strong")[-1].text
    return phone


def inbox(person):
    return [key for key in person.screen() if key.startswith("knock-")]


@pytest.mark.parametrize("is_open", ["on", ""])
def test_the_gm_lets_a_player_back_in_with_one_tap(cast, sent, is_open):
    cast.gm.post("switch", key="open_to_newcomers", on=is_open)
    phone, seat = cast.visitor(), cast.actor.seat
    assert "I've played here before" in phone.get("join", cast.table.join_code).text
    offered = phone.get("come-back", cast.table.join_code).root.all("button", "value")
    assert [each.text.split()[0] for each in offered] == ["Ana", "Noor"]
    knock(cast, phone=phone)
    assert [audience for audience, places in sent[-1]["audiences"].items() if places] == ["gm"]
    assert inbox(cast.gm) == [f"knock-{seat.pk}-{phone.tag}"]
    phone.get("table", expect=404)
    phone.get("await-answer", expect=204)
    cast.gm.post("answer-knock", seat.pk, phone.tag, on="on")
    assert phone.get("await-answer").response["HX-Redirect"] == seat.get_absolute_url()
    phone.start("pull-strings", actor=cast.actor.key)
    cast.actor.get("table", expect=404)
    assert (inbox(cast.gm), cast.table.seats.count()) == ([], 3)


def test_only_the_phone_whose_tag_the_gm_saw_gets_in(cast):
    impostor, phone = knock(cast), knock(cast)
    cast.gm.post("answer-knock", cast.other.seat.pk, phone.tag, on="on", expect=409)
    cast.gm.post("answer-knock", cast.actor.seat.pk, phone.tag, on="on")
    cast.gm.post("answer-knock", cast.actor.seat.pk, impostor.tag, on="on", expect=409)
    phone.get("table")
    impostor.get("table", expect=404)


def test_a_phone_that_is_turned_away_is_told_so(cast):
    phone = knock(cast)
    cast.gm.post("answer-knock", cast.actor.seat.pk, phone.tag)
    assert phone.get("await-answer").response["HX-Refresh"] == "true"
    assert "didn't let this phone in" in phone.get(phone.waits_at).text
    phone.get("table", expect=404)
    cast.actor.get("table")


def test_only_a_players_seat_at_this_table_can_be_asked_for(cast):
    seats = (cast.gm.seat.pk, cast.tv.seat.pk, cast.outsider.seat.pk, 10**30)
    before = stored()
    for seat in seats:
        assert "no longer" in cast.stranger.post("come-back", cast.table.join_code, seat=seat).text
    assert "whole number" in cast.stranger.post("come-back", cast.table.join_code, seat="x").text
    assert stored() == before


def test_knocks_are_bounded(cast, monkeypatch):
    code, seat = cast.table.join_code, cast.actor.seat
    fickle = knock(cast, phone=knock(cast, cast.other.seat))
    assert inbox(cast.gm) == [f"knock-{seat.pk}-{fickle.tag}"]
    knock(cast), knock(cast)
    assert "Too many phones" in cast.visitor().post("come-back", code, seat=seat.pk).text
    fickle.post("come-back", code, expect=302)
    assert len(inbox(cast.gm)) == 2
    monkeypatch.setattr(knocks, "RATE", Rate(knocks.RATE.name, 1, knocks.RATE.seconds))
    cast.visitor().post("come-back", code, seat=seat.pk, expect=None)
    cast.visitor().post("come-back", code, seat=seat.pk, expect=429)
    cast.gm.post("renew-invitation")
    assert inbox(cast.gm) == []


def test_an_old_knock_lets_nobody_in_and_makes_room(cast, monkeypatch):
    phone, *_rest = (knock(cast) for _phone in range(knocks.MOST_AT_A_SEAT))
    later = knocks.time() + knocks.LIFETIME_SECONDS + 1
    monkeypatch.setattr(knocks, "time", lambda: later)
    cast.gm.post("answer-knock", cast.actor.seat.pk, phone.tag, on="on", expect=409)
    knock(cast)
    assert len(inbox(cast.gm)) == 1


@pytest.mark.parametrize("name", ["Ana", "aNA", "A\N{ZERO WIDTH SPACE}na", "Wizard"])
def test_a_name_that_is_seated_is_asked_about_before_it_makes_a_seat(cast, name):
    code, before = cast.table.join_code, stored()
    page = cast.stranger.post("join", code, name=name, namesake="Noor")
    assert "Yes, come back as Ana" in page.text
    assert stored() == before
    cast.stranger.post("join", code, name=name, namesake=name, expect=302)
    assert cast.table.seats.last().name == name


def test_a_second_character_of_one_name_is_warned_of_and_the_ready_ones_stay(cast):
    player, form = cast.visitor().join("Robin"), NEW_CHARACTER | {"name": "WIZARD"}
    page = player.post("pick-character", **form)
    assert "already called WIZARD" in page.text
    assert len(page.root.all("button", "value")) == len(cast.unclaimed)
    player.post("pick-character", expect=302, namesake="on", **form)
    assert "More than one character is called WIZARD" in cast.gm.screen()["namesakes-0"].text
    cast.actor.post("rename", cast.actor.key, name="Mage")
    assert "namesakes-0" not in cast.gm.screen()


def test_a_gms_double_tap_makes_one_character_and_warns_of_nothing(cast):
    for _tap in range(2):
        cast.gm.post("pick-character", once="tap", expect=302, **NEW_CHARACTER)
    assert cast.table.characters.filter(name="New").count() == 1


@pytest.mark.parametrize("step", [timedelta(hours=-1), timedelta(0)], ids=["back", "stopped"])
def test_switching_character_does_not_depend_on_the_clock(cast, monkeypatch, step):
    def in_hand():
        return [key for key in cast.actor.screen() if key.startswith("sheet-")]

    moment = timezone.now() + step
    monkeypatch.setattr(timezone, "now", lambda: moment)
    for character in cast.unclaimed:
        cast.gm.post("assign", character.key, seat=cast.actor.seat.pk)
        assert in_hand() == [f"sheet-{cast.actor.key}"]
    for key in (cast.unclaimed[1].key, cast.unclaimed[0].key, cast.actor.key) * 2:
        cast.actor.post("pick-up", key)
        assert in_hand() == [f"sheet-{key}"]


def test_the_newest_table_is_listed_first_whatever_the_clock_said(cast):
    address = cast.gm.post("new-table", name="Second", game=cast.game.pk, expect=302).location
    cast.game.tables.filter(name="Second").update(created=timezone.now() - timedelta(hours=1))
    page = cast.gm.get("home").html
    assert page.index(address) < page.index(cast.table.slug)
