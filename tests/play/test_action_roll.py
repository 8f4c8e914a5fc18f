"""The action roll through real requests."""

import pytest

from moves.engine import kinds
from play.recaps.telling import recap
from play.transfer.files import BadFileError

from .test_seams import travelled


@pytest.fixture
def game_key():
    return "crew"


@pytest.fixture
def weighing(cast):
    """The actor's prompt, on a desperate roll that ticks a clock."""
    cast.gm.post("add-clock", name="The <wall>", size=6)
    cast.actor.start("action", stat="wreck", words="Through it")
    clock = f"{kinds.CLOCK}{cast.table.clocks.get().pk}"
    cast.gm.answer(**{"pick-position": "desperate", "pick-effect": "limited", "pick-clock": clock})
    return cast.actor.prompt()


def test_the_form_offers_only_the_stats_that_are_set(cast):
    words = cast.actor.get("move-form", cast.actor.key, "action").text
    assert "Prowl" in words
    assert "Prowess" not in words


def test_the_prospect_follows_the_ticks_and_changes_nothing(cast, weighing):
    version = cast.version
    plain = cast.actor.get("prospect", *weighing).text
    pushed = cast.actor.get("prospect", *weighing, picks="push-effect").text

    assert "Desperate position · Limited effect" in plain
    assert "It ticks “The <wall>” once." in plain
    assert "It ticks “The <wall>” 2 times." in pushed
    assert cast.version == version


def test_the_prospect_is_blank_for_others_and_once_answered(cast, weighing):
    assert cast.other.get("prospect", *weighing).text == ""
    cast.actor.answer(only="back-out")
    assert cast.actor.get("prospect", *weighing).text == ""


def test_backing_out_ignores_ticks_that_clash(cast, weighing):
    cast.other.answer(picks="bargain", words="A lamp falls")
    cast.actor.answer(picks=["push-die", "bargain"], expect=409)
    cast.actor.answer(picks=["push-die", "bargain"], only="back-out")
    assert (cast.play.prompts, cast.play.changes) == ([], [])
    assert "backs out" in cast.other.card()


def test_the_gm_is_asked_to_chip_in_only_for_those_with_no_player(cast, weighing):
    shown = cast.gm.screen()
    asked = {each.who for each in cast.play.prompts if f"prompt-{each.token}" in shown}
    assert cast.other.key not in asked
    assert {each.key for each in cast.unclaimed if not each.npc} <= asked


def test_a_roll_that_is_being_weighed_travels_with_its_clock_and_its_helper(cast, weighing, dice):
    cast.other.answer(picks="assist")
    gm, actor = travelled(cast)

    dice.load(*[6] + [1] * actor.sheet.stats["wreck"])
    actor.answer(picks="roll")

    helper = gm.table.characters.get(name=cast.other.sheet.name).read()
    assert (gm.table.clocks.get().filled, helper.tracks["stress"]) == (1, 1)
    assert cast.table.clocks.get().filled == 0


def test_a_prompt_that_weighs_no_roll_has_no_prospect(cast):
    cast.gm.post("request-move", move="action", who=cast.actor.key)
    assert cast.actor.get("prospect", *cast.actor.prompt()).text == ""


def test_a_shift_beyond_any_scale_is_refused(cast, weighing, dice):
    dice.fallback = lambda _sides: 4
    cast.actor.answer(picks="roll")
    cast.gm.post("consequence-threat", cast.number, on=cast.actor.key, what="effect 10", expect=409)


def test_a_recap_counts_each_die_of_a_group_once(cast, dice):
    dice.fallback = lambda _sides: 6
    cast.actor.start("group-action", stat="wreck")
    cast.gm.answer()
    cast.actor.answer(picks=cast.other.key)
    for person in (cast.actor, cast.other):
        person.answer(picks="roll")
    group, *members = cast.play.acts
    assert group.roll.kept
    counted = recap(cast.table.plays.all(), [(each.actor, "") for each in members])["spotlights"]
    assert sum(len(each.faces) for each in counted) == sum(len(a.roll.faces) for a in members)


def test_a_table_file_is_refused_if_a_roll_is_part_of_no_act(cast):
    cast.actor.start("action", stat="wreck")
    row = cast.table.plays.get(number=cast.number)
    row.state["acts"][0]["part_of"] = 7
    row.save()
    with pytest.raises(BadFileError, match="isn't before it"):
        travelled(cast)
