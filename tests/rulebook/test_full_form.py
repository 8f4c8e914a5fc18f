"""The full form shows what its game uses, and keeps what it doesn't show."""

import json

import pytest
from django.urls import reverse

from moves.engine import Act, Play, Situation, World, kinds, queries
from moves.models import Game
from tests.installing import built_in
from tests.play.markup import parse

from .pages import Form, published, row_errors, url


def idle(response):
    controls = parse(response.text).all(having="data-idle")
    return {control.attrs["name"].rpartition("-")[2] for control in controls}


@pytest.fixture
def new_move(admin_client, dungeon):
    form = Form(admin_client.get(reverse("admin:moves_move_add"), {"game": dungeon.pk}))
    form.values["name"] = "Leap"
    for key in ("success", "mixed", "miss"):
        form.add("outcomes", key=key, when="always", top_faces=0)
    return form


def test_a_field_shows_only_where_its_feature_is_used(admin_client, dungeon):
    plain = idle(admin_client.get(url(dungeon.moves.first())))
    powered = idle(admin_client.get(url(built_in("heroes").moves.first())))
    assert {"key", "variant_note", "variant_text", "when"} <= plain
    assert {"key", "least_level"} <= powered
    assert not {"variant_note", "variant_text", "when"} & powered
    assert "least_level" not in plain


def test_a_field_that_is_set_shows_and_keeps_its_value(admin_client, dungeon):
    move = dungeon.moves.get(key="sneak-past")
    Form(admin_client.get(url(move))).post(variant_note="Quietly")
    again = Form(admin_client.get(url(move)))
    assert "variant_note" not in idle(again.response)
    again.post(name="Slip By")
    assert published(dungeon).moves_by_key["sneak-past"].variant_note == "Quietly"


def test_ready_effects_come_before_the_kinds_that_the_game_can_use(new_move):
    offers = {
        button.text.strip(): json.loads(button.attrs["data-step"])
        for button in parse(new_move.response.text).all(having="data-step")
    }
    labels = list(offers)
    assert offers["Lose HP, ignoring armour"] == {"kind": "track", "track": "hp", "amount": -1}
    assert labels.index("Take +1 forward") < labels.index("Add a line to the card")
    assert {"kind": "condition"} in offers.values()
    assert {"kind": "thing"} not in offers.values()
    assert "Every miss marks 1 XP, and reminds the GM: “make a move”." in new_move.response.text


def test_a_roll_needs_its_stat_chosen_even_if_that_is_none(new_move, dungeon):
    roll = new_move.add("steps", hook="start", kind="roll", stat="?")
    assert "Choose the stat" in row_errors(new_move.post())[roll]["stat"][0]
    new_move.set(roll, stat="")
    assert new_move.post().status_code == 302
    assert published(dungeon).moves[-1].roll.stat == ""


@pytest.mark.parametrize("only", ["a, b", ["a", "b"]])
def test_some_options_are_ticked_or_posted_as_text(new_move, dungeon, only):
    new_move.add("steps", hook="start", kind="roll", stat="dex")
    new_move.add("steps", hook="mixed", kind="choose", only=only)
    for label in "AB":
        new_move.add("options", label=label, when="always")
    assert new_move.post().status_code == 302
    assert published(dungeon).moves[-1].outcomes[1].steps[0].only == ("a", "b")


@pytest.mark.parametrize("typed", ["Pool of d8", "a pool of D8", "Nd8"])
def test_a_pool_is_typed_and_shown_in_words(admin_client, typed):
    move = built_in("heroes").moves.get(key="defy-danger")
    assert Form(admin_client.get(url(move))).post(dice=typed).status_code == 302
    assert published(Game.objects.get()).moves_by_key[move.key].dice == "Nd8"
    assert Form(admin_client.get(url(move))).values["dice"] == "pool of d8"


LOSE = kinds.ChangeTrack(kind="track", track="hp", amount=-1)


@pytest.mark.parametrize(
    ("written", "steps", "shown"),
    [
        ("a scratch", [LOSE], "a scratch, −1 HP"),
        ("a scratch: -1 hp", [LOSE], "a scratch: -1 hp"),
        ("-1 HP", [LOSE, LOSE], "-1 HP, −1 HP"),
        ("free", [kinds.Damage(kind="damage", who="self", dice="1d6")], "free, take 1d6 damage"),
        ("free", [kinds.ChangeStat(kind="stat", stat="str", amount=-1)], "free, −1 STR"),
    ],
)
def test_a_written_price_never_hides_a_real_cost(dungeon, written, steps, shown):
    situation = Situation(published(dungeon), Play(), World())
    act = Act(move="sneak-past", actor="", actor_name="")
    assert queries.price(situation, steps, act, written) == shown
