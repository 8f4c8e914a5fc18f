"""The GM's last word, and what the GM brings to the table."""

import pytest
from django.urls import reverse

from tests.rulebook.pages import Form

from .cast import stored


def xp(person):
    return person.sheet.tracks.get("xp", 0)


def roll(cast, dice, *faces, move="sneak-past", **form):
    """The total of the actor's roll, which must throw exactly these dice."""
    dice.load(*faces)
    cast.actor.start(move, **form)
    assert not dice.loaded
    return cast.play.acts[0].roll.reading.total


def grant(cast, **form):
    return cast.gm.post("grant", **{"who": cast.actor.key, "name": "Gift"} | form)


def nights(cast):
    cast.table.refresh_from_db()
    return cast.table.night, [row.night for row in cast.table.plays.order_by("number")]


def test_undo_returns_what_was_spent_and_keeps_later_edits(cast, dice):
    grant(cast)
    roll(cast, dice, 1, 1)
    number = cast.number
    cast.actor.post("count", cast.actor.key, group="tracks", key="xp", by=3)
    assert (xp(cast.actor), cast.actor.holds()) == (4, [])
    cast.gm.post("undo", number)
    cast.gm.post("undo", number, expect=409)
    assert (xp(cast.actor), cast.actor.holds()) == (3, ["Gift"])
    assert "Undone" in cast.other.card(number)


def test_an_amendment_works_the_outcome_out_again_and_keeps_later_edits(cast, dice):
    assert roll(cast, dice, 2, 3) == 6
    number = cast.number
    cast.actor.post("count", cast.actor.key, group="tracks", key="xp", by=3)
    cast.gm.post("amend", number, act=0, change=1, words="Fog")
    assert xp(cast.actor) == 3
    cast.gm.answer(picks="suspicious")
    assert cast.actor.holds() == ["Suspicion"]
    cast.gm.post("amend", number, act=0, quality="miss")
    assert (xp(cast.actor), cast.actor.holds()) == (4, [])


def test_a_choice_can_be_taken_back_but_never_a_roll(cast, dice):
    roll(cast, dice, 3, 3)
    number = cast.number
    assert "never a roll" in cast.actor.post("take-back", number, expect=409).notice
    cast.gm.answer(picks="close-call")
    cast.actor.answer(picks="angry")
    cast.gm.post("condition", cast.actor.key, key="distracted", mark="marked")
    cast.actor.post("take-back", number)
    assert set(cast.actor.sheet.conditions) == {"distracted"}
    assert cast.actor.prompt()[0] == number


def test_undoing_the_end_of_a_night_joins_it_to_the_next(cast, dice):
    grant(cast, until="night", applies="always")
    cast.gm.post("end-night")
    first_end = cast.number
    roll(cast, dice, 6, 6)
    cast.gm.post("end-night")
    roll(cast, dice, 6, 6)
    assert (nights(cast), cast.actor.holds()) == ((3, [1, 1, 2, 2, 3]), [])
    cast.gm.post("undo", first_end)
    cast.gm.post("undo", first_end, expect=409)
    assert (nights(cast), cast.actor.holds()) == ((2, [1, 1, 1, 1, 2]), [])
    assert "“Gift” has run out since" in cast.gm.card(first_end)
    cast.gm.get("recap", 3, expect=404)


@pytest.mark.parametrize(
    ("form", "faces", "total", "left"),
    [
        ({"amount": 2}, (5, 6), 14, 0),
        ({"amount": -2}, (5, 6), 10, 0),
        ({"effect": "adv"}, (1, 5, 6), 12, 0),
        ({"effect": "dis"}, (4, 5, 6), 10, 0),
        ({"applies": "always"}, (5, 6), 13, 1),
        ({"applies": "ticked"}, (5, 6), 12, 1),
        ({"move": "sneak-past"}, (5, 6), 13, 0),
        ({"move": "pull-strings"}, (5, 6), 12, 1),
        ({"effect": "token", "amount": 3}, (5, 6), 12, 3),
        ({"kind": "aid"}, (1, 5, 6), 12, 0),
    ],
)
def test_a_grant_applies_within_its_scope(cast, dice, form, faces, total, left):
    grant(cast, **form)
    assert roll(cast, dice, *faces) == total
    assert (len(cast.actor.holds()), cast.other.holds()) == (left, [])


def test_anyone_can_tick_a_grant_to_the_table_but_only_once(cast, dice):
    grant(cast, who="@table", applies="ticked")
    cast.table.refresh_from_db()
    assert roll(cast, dice, 5, 6, use=cast.table.modifiers[0]["key"]) == 13
    cast.table.refresh_from_db()
    assert cast.table.modifiers == []


def test_each_ending_expires_only_its_own(cast):
    for until in ("scene", "night", "camp", ""):
        grant(cast, name=until or "ever", until=until)
    cast.gm.post("end-scene")
    assert cast.actor.holds() == ["night", "camp", "ever"]
    grant(cast, until="scene")
    cast.gm.post("end-night")
    assert cast.actor.holds() == ["camp", "ever"]


@pytest.mark.parametrize(
    "form",
    [
        {"who": []},
        {"who": "@gm"},
        {"amount": 0},
        {"amount": 21},
        {"effect": "token", "amount": -1},
        {"kind": "unknown"},
        {"move": "unknown"},
        {"until": "unknown"},
    ],
)
def test_a_grant_that_means_nothing_is_refused(cast, form):
    before = stored()
    assert grant(cast, expect=409, **form).notice
    assert stored() == before


def asked(cast, number):
    return [prompt.who for prompt in cast.table.plays.get(number=number).read().play.prompts]


def test_a_request_goes_to_all_who_can_and_is_met_by_the_move(cast, dice):
    cast.gm.post("request-move", move="cast-a-spell", who=cast.other.key, expect=409)
    cast.gm.post("request-move", move="cast-a-spell")
    number, cleric = cast.number, cast.unclaimed[0].key
    assert asked(cast, number) == [cast.actor.key, cleric]
    roll(cast, dice, 6, 6)
    assert asked(cast, number) == [cast.actor.key, cleric]
    cast.actor.start("cast-a-spell")
    assert asked(cast, number) == [cleric]


def test_retiring_one_character_leaves_a_request_open_for_the_rest(cast):
    cast.gm.post("request-move", move="sneak-past", who=[cast.actor.key, cast.other.key])
    cast.gm.post("retire", cast.actor.key)
    assert asked(cast, cast.number) == [cast.other.key]


def test_retiring_cancels_the_plays_that_wait_on_a_character(cast):
    cast.actor.start("pull-strings")
    cast.gm.post("retire", cast.actor.key)
    assert (cast.play.ended, cast.play.prompts) == ("cancelled", [])
    assert "no-character" in cast.actor.screen()
    cast.actor.start("sneak-past", expect=403)
    cast.gm.post("bring-back", cast.actor.key)
    assert f"member-{cast.actor.key}" in cast.other.screen()


def test_a_retired_character_must_come_back_before_their_roll_is_changed(cast, dice):
    roll(cast, dice, 1, 1)
    cast.gm.post("retire", cast.actor.key)
    cast.gm.get("play-menu", cast.number)
    for route in ("amend", "reopen"):
        refused = cast.gm.post(route, cast.number, act=0, quality="mixed", expect=409)
        assert "off the table" in refused.notice


def test_undo_reaches_a_retired_character(cast, dice):
    roll(cast, dice, 1, 1)
    cast.gm.post("retire", cast.actor.key)
    assert xp(cast.actor) == 1
    cast.gm.post("undo", cast.number)
    assert xp(cast.actor) == 0
    assert f"member-{cast.actor.key}" not in cast.other.screen()


def test_a_play_goes_on_when_its_target_is_retired(cast, dice):
    cast.gm.post("add-npc", name="Ogre")
    ogre = cast.table.characters.last().key
    cast.actor.start("cast-a-spell", target=ogre)
    cast.gm.post("retire", ogre)
    dice.load(6, 6, 4)
    cast.gm.answer(number=0)
    cast.actor.answer(picks="damage")
    assert "Ogre" in cast.other.card()


@pytest.mark.parametrize("game_key", ["staff"])
def test_a_new_stress_maximum_takes_effect_at_the_table(cast, admin_client):
    form = Form(admin_client.get(reverse("admin:moves_game_change", args=[cast.game.pk])))
    form.set(form.row("tracks", label="Stress"), most="4", pips="4", house="Ours stops at four.")
    assert form.post().status_code == 302
    cast.actor.post("count", cast.actor.key, group="tracks", key="stress", by=6)
    assert cast.actor.sheet.tracks["stress"] == 4
    assert [act.move for act in cast.play.acts] == ["burn-out"]
    assert "House rule Ours stops at four." in cast.actor.get("rulebook").text


@pytest.mark.parametrize("game_key", ["heroes"])
def test_a_moves_new_dice_take_effect_at_the_table(cast, dice, admin_client):
    move = cast.game.moves.get(key="observe")
    form = Form(admin_client.get(reverse("admin:moves_move_change", args=[move.pk])))
    assert form.post(dice="2d6", house="We roll two dice.").status_code == 302
    assert roll(cast, dice, 5, 5, move="observe") == 10 + cast.actor.sheet.stats["perception"]
    assert cast.play.acts[0].roll.quality == "success"
    assert "House rule We roll two dice." in cast.actor.get("rulebook").text
