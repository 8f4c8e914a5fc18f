"""Getting in: a player's three steps, the first GM, and sample tables."""

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from campaigns.access import DEVICE_COOKIE
from campaigns.links import first_gm_path
from campaigns.models import Device, Table
from play.samples import sample_links

from .cast import Person, stored
from .routes import NEW_CHARACTER

YEAR = 365 * 24 * 60 * 60
ACCOUNT = {"username": "first", "password1": "nine lanterns", "password2": "nine lanterns"}


def test_a_player_joins_in_three_steps_with_no_account(cast):
    player, accounts = cast.visitor(), User.objects.count()
    invitation = cast.gm.get("invite").root.all("a")[0].attrs["href"]
    path = reverse("join", args=[cast.table.join_code])
    assert invitation.endswith(path)
    assert "Your name" in player.get(path).text
    picking = player.post(path, name="Robin", expect=302).location
    assert "Robin has no character yet" in cast.gm.get("snapshot").text
    buttons = player.get(picking).root.all("button", "name")
    offered = [each.attrs["value"] for each in buttons if each.attrs["name"] == "claim"]
    assert offered == [character.key for character in cast.unclaimed]
    table = player.post(picking, claim=offered[0], expect=302).location
    assert player.get(table).parts["own-status"].text.startswith("Cleric")
    assert cast.gm.screen()[f"member-{offered[0]}"].text.startswith("Cleric Robin")
    assert User.objects.count() == accounts


def test_the_cookie_alone_finds_the_same_seat_and_is_renewed(cast):
    returning, secret = cast.visitor(), cast.actor.client.cookies[DEVICE_COOKIE].value
    returning.client.cookies[DEVICE_COOKIE] = secret
    address = cast.actor.seat.get_absolute_url()
    assert returning.get("join", cast.table.join_code, expect=302).location == address
    assert address in returning.get("home").html
    cookie = returning.get("table").response.cookies[DEVICE_COOKIE]
    assert (cookie.value, cookie["max-age"], cookie["httponly"]) == (secret, YEAR, True)
    assert not Device.objects.filter(digest=secret).exists()


def test_giving_someone_elses_name_does_not_give_their_seat(cast):
    namesake = cast.visitor()
    namesake.post("join", cast.table.join_code, name="Ana", namesake="Ana", expect=302)
    namesake.start("sneak-past", actor=cast.actor.key, expect=403)
    assert "taken Wizard" in namesake.post("pick-character", claim=cast.actor.key).text


def test_a_code_can_be_typed_loosely(cast):
    reply = cast.stranger.get("home", code=f" {cast.table.spaced_code.lower()} ", expect=302)
    assert reply.location == reverse("join", args=[cast.table.join_code])
    assert "No table has that code" in cast.stranger.get("home", code="WRONG").text


@pytest.mark.parametrize(("name", "message"), [(" ", "required"), ("x" * 61, "at most 60")])
def test_a_bad_name_makes_no_seat(cast, name, message):
    before = stored()
    assert message in cast.stranger.post("join", cast.table.join_code, name=name).text
    assert stored() == before


def test_a_new_character_follows_the_starting_rule_unless_told_otherwise(cast):
    player, form = cast.visitor().join("Robin"), NEW_CHARACTER | {"stat-cha": 2, "preset-magic": 2}
    refused = player.post("pick-character", **form)
    assert "Still to place: −1." in refused.text
    assert 'value="New"' in refused.html
    assert not player.seat.characters.exists()
    for _tap in range(2):
        player.post("pick-character", depart="on", once="tap", expect=302, **form)
    sheet = player.seat.characters.get().read()
    assert (sheet.stats["cha"], sheet.entries["magic"][0].name) == (2, "Oath")


def test_a_character_that_the_gm_makes_waits_for_a_player(cast):
    cast.gm.post("pick-character", expect=302, **NEW_CHARACTER)
    made = cast.table.characters.get(name="New", player=None)
    assert cast.visitor().join("Robin").claim(made).sheet.name == "New"


def test_opening_a_link_never_uses_it(game):
    links, previewer = sample_links(game), Person(None)
    paths = [
        first_gm_path(),
        links.gm,
        links.seats[0][1],
        f"/join/{Table.objects.get().join_code}/",
    ]
    before = stored()
    for path in paths:
        previewer.request("head", path)
        assert previewer.get(path).root.all("button")
    assert stored() == before
    previewer.get(Table.objects.get().get_absolute_url(), expect=404)


def test_the_first_gm_link_makes_an_admin_once(db):
    path, first = first_gm_path(), Person(None)
    assert first_gm_path() == path
    assert "didn’t match" in first.post(path, **ACCOUNT | {"password2": "other"}).text
    first.post(path, expect=302, **ACCOUNT)
    first.get("/admin/")
    first.get("/tables/new/")
    Person(None).post(path, expect=404, **ACCOUNT | {"username": "second"})
    assert (User.objects.count(), first_gm_path()) == (1, None)


def test_the_first_gm_link_dies_when_an_admin_is_made_another_way(db):
    path = first_gm_path()
    User.objects.create_superuser("admin")
    Person(None).post(path, expect=404, **ACCOUNT)


def test_the_sample_account_runs_its_table_and_nothing_else(cast):
    visitor = cast.visitor()
    table = visitor.post(sample_links(cast.game).gm, expect=302).location
    visitor.get(table.replace("?", "invite/?"))
    visitor.get("table", expect=404)
    assert visitor.get("/admin/", expect=302).location.startswith("/admin/login/")
    visitor.post("new-table", name="Mine", game=cast.game.pk, expect=403)
    visitor.post("new-sample", game=cast.game.pk, expect=403)
    assert "New table" not in visitor.get("home").text
    assert not User.objects.latest("pk").has_usable_password()


def test_the_gms_home_page_makes_a_sample_in_one_click(cast):
    (button,) = [b for b in cast.gm.get("home").root.all("button") if "Sample table" in b.text]
    table = cast.gm.post("new-sample", game=button.attrs["value"], expect=302).location
    assert table == Table.objects.latest("pk").get_absolute_url()
    slots = [part.attrs["data-slot"] for part in cast.gm.get(table).parts.values()]
    assert slots.count("party") == 4


def test_one_browser_can_hold_the_gms_seat_and_a_players(cast):
    character = cast.unclaimed[0]
    address = cast.gm.post("take-seat", character.seat_link, expect=302).location
    assert cast.gm.get(address).parts["own-status"].text.startswith(character.name)
    assert "Waiting for you" in cast.gm.get("table").text
    assert cast.visitor().post("take-seat", character.seat_link, expect=302).location == address


def test_a_sample_link_does_not_open_the_seat_of_a_player_who_joined(cast):
    character = cast.unclaimed[0]
    cast.visitor().join("Robin").claim(character)
    cast.stranger.post("take-seat", character.seat_link, expect=404)
