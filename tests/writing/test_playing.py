"""Moves that were written in sentences, played by the engine."""

import pytest
import yaml

from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene
from tests.installing import basic_dungeon

from .desk import POCKET, Desk


def play(text, dice, script, who="Ann", **sheet):
    """A scene raises at the first expectation that isn't met."""
    game, _move = Desk(basic_dungeon(), text).save()
    scene = {
        "name": "scene",
        "cast": {"Ann": {}, who: sheet},
        "dice": dice,
        "script": yaml.safe_load(script),
    }
    return perform(game, Scene.model_validate(scene)).world.sheets[who]


def test_forward_counts_once_and_a_miss_marks_one_xp():
    script = """
    - Ann: {move: pick-a-pocket}
    - Ann: {pick: [you-take-1-forward]}
    - Ann: {move: pick-a-pocket}
    - expect: {total: 5, outcome: miss, sheets: {Ann: {modifiers: []}}}
    """
    assert play(POCKET, [4, 4, 2, 2], script).tracks["xp"] == 1


def test_hold_is_spent_on_its_list_until_it_runs_out():
    text = "Brace\nWhen you dig in, lose 3 HP and hold 2.\nSpend hold to:\n- heal 1\n- stay put"
    script = """
    - Ann: {move: spend-hold-brace, refused: true}
    - Ann: {move: brace}
    - Ann: {move: spend-hold-brace}
    - Ann: {pick: [heal-1]}
    - Ann: {move: spend-hold-brace}
    - Ann: {pick: [stay-put]}
    - Ann: {move: spend-hold-brace, refused: true}
    """
    assert play(text, [], script).tracks["hp"] == 6


def test_hold_with_no_list_can_be_spent_too():
    script = """
    - Ann: {move: wait}
    - Ann: {move: spend-hold}
    - Ann: {move: spend-hold, refused: true}
    """
    assert not play("Wait\nWhen you bide your time, hold 1.", [], script).modifiers


def test_hold_that_is_spent_on_an_ally_asks_whom():
    text = "Tend\nWhen you tend, hold 1.\nSpend hold to:\n- give an ally +1 forward\n- stay put"
    script = """
    - Ann: {move: tend}
    - Ann: {move: spend-hold-tend}
    - Ann: {pick: [give-an-ally-1]}
    - Ann: {pick: [Bo]}
    """
    assert len(play(text, [], script, "Bo").modifiers) == 1


def test_a_penalty_with_flavour_counts_on_the_next_roll():
    text = "Haul\nWhen you haul, roll+DEX. On a hit, you take -1 forward from the strain."
    script = """
    - Ann: {move: haul}
    - Ann: {move: haul}
    - expect: {total: 3, sheets: {Ann: {modifiers: []}}}
    """
    play(text, [4, 4, 2, 2], script)


def test_what_one_may_do_can_be_passed_up():
    script = """
    - Ann: {move: bleed}
    - Ann: {pick: []}
    - Ann: {move: bleed}
    - Ann: {pick: [mark-xp]}
    """
    assert play("Bleed\nWhen you bleed, you may mark XP.", [], script).tracks["xp"] == 1


@pytest.mark.parametrize(
    ("words", "hp"),
    [
        ("take 3 damage", 7),
        ("take 3 damage, ignoring armour", 5),
        ("lose 3 HP", 5),
        ("take 2 damage, then lose 1 HP", 7),
    ],
)
def test_armour_counts_against_a_fixed_blow(words, hp):
    text = f"Fall\nWhen you fall, {words}."
    assert play(text, [], "- Ann: {move: fall}", armour="2").tracks["hp"] == hp


@pytest.mark.parametrize(
    ("words", "refused"),
    [
        ("mark Angry", False),
        ("mark Angry and roll with DEX", False),
        ("mark Angry to heal 1", True),
    ],
)
def test_a_marked_condition_bars_a_move_only_as_its_price(words, refused):
    script = f"[Ann: {{move: dive}}, Ann: {{move: dive, refused: {refused}}}]"
    play(f"Dive\nWhen you dive, {words}.", [6] * 4 if "roll" in words else [], script)


def test_a_condition_can_be_shaken_off():
    text = "Rally\nWhen you rally, mark Angry and Exhausted. Then shake off Angry."
    assert list(play(text, [], "- Ann: {move: rally}").conditions) == ["exhausted"]
