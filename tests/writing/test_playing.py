"""Moves that were written in sentences, played by the engine."""

import yaml

from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene
from tests.installing import basic_dungeon

from .desk import POCKET, Desk


def play(text, dice, script):
    """A scene raises at the first expectation that isn't met."""
    game, _move = Desk(basic_dungeon(), text).save()
    scene = {"name": "scene", "cast": {"Ann": {}}, "dice": dice, "script": yaml.safe_load(script)}
    return perform(game, Scene.model_validate(scene)).world.sheets["Ann"]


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
