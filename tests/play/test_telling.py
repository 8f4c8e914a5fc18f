"""What cards, prompts and the recap say, and in which order."""

import re

import pytest

from moves.engine import Play

staff = pytest.mark.parametrize("game_key", ["staff"])


def assert_in_order(text, *pieces):
    assert re.search(".*".join(map(re.escape, pieces)), text, re.DOTALL), text


def recaps(cast):
    return [cast.other.get("recap", 1).text, cast.other.get("recap-file", 1).html]


def test_a_choice_is_taken_back_before_the_new_one_is_made(cast):
    cast.actor.start("aid-a-pc", target=cast.other.key)
    cast.actor.answer(picks="risky")
    cast.actor.post("take-back", cast.number)
    cast.actor.answer(picks="frustrating")
    for text in (cast.other.card(), *recaps(cast)):
        assert_in_order(text, "Aid a PC", "took back a choice", "It is frustrating")


def test_the_last_condition_is_marked_before_the_move_that_it_opens_clears_it(cast):
    for condition in filter(cast.actor.sheet.has, cast.table.rules.conditions):
        cast.actor.post("condition", cast.actor.key, key=condition.key, mark="marked")
    for text in (cast.other.card(), *recaps(cast)):
        assert_in_order(text, "marks Insecure", "Reach Your Limit", "lears Insecure")


@staff
def test_help_is_told_before_the_outcome_that_it_changed(cast, dice):
    dice.load(1, 2, 6)
    cast.actor.start("study")
    cast.other.post("help", cast.number, cast.other.key, "twist-fate", act=0, place=1)
    cast.gm.answer(picks="approve")
    prompts = {prompt.kind: (cast.number, prompt.token) for prompt in cast.play.prompts}
    cast.actor.answer(prompts["die"], picks="1")
    cast.actor.answer(prompts["keep"])
    cast.gm.post("amend", cast.number, act=0, quality="success")
    assert_in_order(cast.other.card(), "Study", "Twist Fate", "swaps 1 → 6", "Amended", "gains")
    for text in recaps(cast):
        assert_in_order(text, "Study", "Twist Fate", "swaps 1 → 6", "Success", "Gains")

    as_released = cast.play.model_dump(exclude={"acts": {"__all__": {"after_lines"}}})
    assert Play.model_validate(as_released | {"format": 1}) == cast.play


@staff
def test_an_opposed_roll_counts_its_dice_and_no_outcome(cast, dice):
    dice.load(6, 6, 1, 1)
    cast.actor.start("brawn", against=cast.other.key)
    cast.other.answer(picks="finesse")
    for person in (cast.actor, cast.other):
        person.answer()
    spotlights = cast.gm.get("recap", 1).response.context["spotlights"][:2]
    assert [(each.faces, each.spread) for each in spotlights] == [([6, 6], []), ([1, 1], [])]


@pytest.mark.parametrize("game_key", ["heroes"])
def test_a_variant_shows_where_help_is_approved_and_in_the_recap(cast, dice):
    dice.fallback = lambda sides: 1
    [power] = cast.other.sheet.entries["powers"][:1]
    cast.actor.start("observe")
    form = {"variant": power.name, "chose": "on", "picks": "assist", "act": 0, "place": 1}
    cast.other.post("help", cast.number, cast.other.key, "team-up", **form)
    approval = cast.gm.screen()[f"prompt-{cast.gm.prompt()[1]}"].text
    for text in (approval, *recaps(cast)):
        assert f"POWERED · {power.name}" in text


def test_whoever_entered_a_card_is_named_once(cast):
    cast.gm.post("count", cast.actor.key, group="tracks", key="hp", by=-1)
    cast.gm.post("undo", cast.number)
    cast.gm.start("aid-a-pc", actor=cast.actor.key, target=cast.other.key)
    cast.gm.post("end-scene")
    cast.gm.post("undo", cast.number)
    for row in cast.table.plays.all():
        assert cast.other.card(row.number).count("by Sam") == 1


def test_a_grant_of_the_games_own_takes_the_amount_and_the_expiry(cast):
    cast.gm.post("grant", who=cast.actor.key, kind="aid", amount=3, until="scene")
    assert [each.until for each in cast.actor.sheet.modifiers] == ["scene"] * 3
    assert "gains “Aid ×3” (adv, next roll, until the scene ends)" in cast.other.card()
    cast.gm.post("grant", who=cast.actor.key, kind="aid", amount=-1, expect=409)


def test_a_player_is_offered_the_tables_hold_to_spend(cast):
    cast.gm.post("grant", who="@table", effect="token", amount=2)
    [form] = cast.actor.screen()["table-holdings"].all("form")
    assert "Spend" in form.text
    data = {each.attrs["name"]: each.attrs["value"] for each in form.all("input")}
    assert "spends “Hold”" in cast.actor.post("clear-modifier", **data).text


def test_a_fall_is_pinned_for_its_player_and_told_to_the_gm_until_it_is_faced(cast, dice):
    part = f"urgent-{cast.actor.key}-face-death"
    cast.other.post("count", cast.other.key, group="tracks", key="hp", by=-1)
    cast.actor.post("count", cast.actor.key, group="tracks", key="hp", by=-99)
    assert cast.actor.screen()[part].attrs["data-slot"] == "turn"
    assert "Wizard is at 0 HP Face Death" in cast.gm.screen()[part].text
    assert part not in {**cast.other.screen(), **cast.tv.screen()}
    dice.load(1, 1)
    cast.actor.start("face-death", chose="on", picks="fight")
    assert part not in {**cast.gm.screen(), **cast.actor.screen()}


def test_a_note_names_its_author_before_whoever_undid_it(cast):
    cast.actor.post("condition", cast.actor.key, key="angry", mark="marked")
    cast.gm.post("undo", cast.number)
    assert_in_order(cast.other.card(), "marks Angry", f"by {cast.actor.seat.name}", "Undone", "by ")


def test_an_offer_stays_above_newer_cards_and_is_counted(cast):
    cast.actor.start("cast-a-spell")
    cast.gm.answer(number=4)
    cast.actor.answer(picks="lesser")
    token = cast.actor.prompt()[1]
    cast.other.post("condition", cast.other.key, key="angry", mark="marked")
    offer = cast.actor.screen()[f"prompt-{token}"]
    assert offer.attrs["data-slot"] == "turn"
    assert "offer" in offer.elements[0].attrs["class"].split()


def test_a_sheet_warns_of_a_name_that_another_has(cast):
    assert "has this name" not in cast.other.get("sheet", cast.other.key).text
    cast.other.post("rename", cast.other.key, name="wizard")
    assert "has this name" in cast.other.get("sheet", cast.other.key).text


def test_a_spells_damage_stays_in_sight_until_it_is_rolled_or_passed(cast, dice):
    dice.load(6, 6)
    cast.actor.start("cast-a-spell", target=cast.other.key)
    cast.gm.answer(number=1)
    assert cast.actor.screen()[f"prompt-{cast.actor.prompt()[1]}"].attrs["data-slot"] == "turn"
