"""A Datasworn file's assets, from its words to the table."""

import json

import pytest

from characters.own_moves import givable, own_moves
from moves.bringing.plans import Plan
from moves.engine import GM, Play, Situation, Task, checks, needs, rules
from moves.engine.turns import growing
from moves.files import parse_yaml
from moves.importing.assembling import Decisions
from moves.importing.datasworn.ability_words import understood
from moves.importing.sources import read_download
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene
from tests.engine.table import log, note

from .reef import REEF


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    path = tmp_path_factory.mktemp("reef") / "reef.json"
    path.write_text(json.dumps(REEF), encoding="utf-8")
    assembled = Plan(read_download([path]), "", Decisions()).assembled(None)
    assert (assembled.warnings, checks.check(assembled.game)) == ((), [])
    assert checks.slips(assembled.game, None) == []
    return assembled.game


def played(game, sheet, *script, dice=()):
    text = (
        f"{{name: Test, cast: {{Ann: {sheet}}}, dice: {list(dice)}, script: [{', '.join(script)}]}}"
    )
    return perform(game, Scene.model_validate(parse_yaml(text.encode(), "scene").data))


def ticks(game, stage, move):
    situation = Situation(game, Play(), stage.world)
    return [h.key for h in needs.hooks_for(situation, game.moves_by_key[move], "Ann") if h.taken]


def test_a_new_character_picks_three_and_answers_what_each_asks(game):
    stage = played(
        game,
        "{}",
        "{Ann: {playbook: '', stats: {lungs: 2, guile: 1}}}",
        "{Ann: {pick: [fins, otter, fins-2], refused: true}}",
        "{Ann: {pick: [fins, otter, charm]}}",
        "{Ann: {write: Pebble, field: otter-name}}",
        "{Ann: {pick: [otter-guide]}}",
        "{Ann: {pick: [conch]}}",
        "{expect: {waiting: [], sheets: {Ann: {otter-name: Pebble, tracks: {otter-pluck: 3}}}}}",
    )
    listed = own_moves(Situation(game, Play(), stage.world), stage.world.sheets["Ann"])
    assert [each.move.name for each in listed] == ["Raft", "Fins", "Otter", "Otter: Guide", "Charm"]


def test_each_occasion_of_an_ability_is_a_tick_on_its_own_move(game):
    played(
        game,
        "{moves: [fins], stats: {lungs: 2}}",
        "{Ann: {move: swim, use: [fins-effect]}}",
        "{expect: {total: 7, sheets: {Ann: {tracks: {momentum: 3}}}}}",
        "{Ann: {move: swim, use: [fins-effect]}}",
        "{expect: {sheets: {Ann: {tracks: {momentum: 6}}}}}",
        "{Ann: {move: barter, use: [fins-effect], refused: true}}",
        "{Ann: {move: barter, use: [fins-effect-2]}}",
        "{expect: {total: 6, sheets: {Ann: {tracks: {momentum: 6}}}}}",
        dice=[4, 1, 9, 4, 2, 2, 4, 1, 2],
    )


def test_an_ability_that_names_no_circumstance_needs_no_tick(game):
    script = "{Ann: {move: swim}}", "{expect: {total: 5}}"
    played(game, "{moves: [fins, fins-2]}", *script, dice=[4, 1, 2])


def test_an_ability_for_any_move_can_reroll(game):
    played(
        game,
        "{moves: [fins, fins-3]}",
        "{Ann: {move: barter, use: [fins-3]}}",
        "{Ann: {pick: ['3']}}",
        "{expect: {dice: [4, 1, 2], outcome: success}}",
        dice=[4, 1, 9, 2],
    )


@pytest.mark.parametrize(
    ("sheet", "move", "tick", "total"),
    [
        ("moves: [otter, otter-guide], tracks: {otter-pluck: 2}", "swim", "otter-guide", 3),
        ("moves: [raft, sail]", "barter", "sail-effect", 5),
        ("moves: [sail]", "barter", "sail-effect", 2),
        ("moves: [charm], charm-shell: lungs", "barter", "charm-effect", 4),
    ],
)
def test_an_ability_rolls_a_meter_or_an_option_if_they_have_it(game, sheet, move, tick, total):
    script = f"{{Ann: {{move: {move}, use: [{tick}]}}}}", f"{{expect: {{total: {total}}}}}"
    played(game, f"{{stats: {{lungs: 3, guile: 1}}, {sheet}}}", *script, dice=[1, 9, 10])


def test_an_asset_that_is_out_of_use_offers_no_tick(game):
    nothing = "{expect: {waiting: []}}"
    assert ticks(game, played(game, "{moves: [fins]}", nothing), "swim") == ["fins-effect"]
    torn = played(game, "{moves: [fins], conditions: [fins-torn]}", nothing)
    assert ticks(game, torn, "swim") == []


def test_an_upgrade_brings_its_move_and_raises_its_meter(game):
    played(
        game,
        "{moves: [charm, otter]}",
        "{Ann: {move: sing, refused: true}}",
        "{GM: {give: charm-2, to: Ann}}",
        "{GM: {give: otter-sleek, to: Ann}}",
        "{Ann: {move: sing}}",
        "{expect: {outcome: success, sheets: {Ann: {maxima: {otter-pluck: 5}}}}}",
        dice=[6, 1, 2],
    )


def test_only_assets_are_for_sale_and_only_ones_own_have_upgrades(game):
    stage = played(game, "{moves: [fins, fins-2]}", "{expect: {waiting: []}}")
    situation = Situation(game, Play(), stage.world)

    def offered(source):
        step = rules.STEP_KINDS["learn"](kind="learn", source=source)
        task = Task(step=step, act=None, subject="Ann")
        return [choice.key for choice in step.menu(situation, task).choices]

    assert offered("fresh") == ["raft", "sail", "otter", "charm", "debt"]
    assert offered("further") == ["fins-3"]
    assert not any(move.comes_with for move, *_rest in givable(game, stage.world.sheets["Ann"]))


def test_an_asset_s_impacts_lower_momentum_only_while_it_is_held(game):
    sheet, momentum = "{moves: [raft], conditions: [raft-leaking]}", game.part("tracks", "momentum")
    stage = played(game, sheet, "{GM: {give: debt, to: Ann}}")
    assert stage.world.sheets["Ann"].most(momentum) == 8
    taken = note(stage, game, GM, growing.forget, "Ann", game.moves_by_key["debt"])
    assert stage.world.sheets["Ann"].most(momentum) == 9
    assert "clears Debt" in log(stage, taken)[-1]


def test_anyone_can_tick_an_add(game):
    script = "{Ann: {move: swim, use: [add-1, add-2]}}", "{expect: {total: 4}}"
    played(game, "{}", *script, dice=[1, 9, 10])


def test_ready_characters_have_assets_that_ask_nothing(game):
    assert [each.moves for each in game.samples[:2]] == [("raft", "sail"), ("raft", "fins")]


def read(words):
    found = understood(words, "Net", lambda name: name * (name == "luck"), swaps=False)
    kinds = {run: [step["kind"] for step in steps] for run, steps in found.runs.items()}
    return kinds, found.left


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        (
            "When you fish (or dredge) add +1 and take +1 luck on a hit.",
            {"start": ["bonus"], "hit": ["track"]},
        ),
        ("When you fish, picture the catch. Then, add +1.", {"start": ["bonus"]}),
        ("When you fish and score a strong hit, take +1 luck.", {"success": ["track"]}),
        (
            "When you fish and score a miss, you may reroll your action die.",
            {"start": ["second_chance"]},
        ),
    ],
)
def test_plain_words_are_carried_out(words, kinds):
    assert read(words) == (kinds, "")


@pytest.mark.parametrize(
    "words",
    [
        "When you fish, add +1 or take +1 luck on a hit.",
        "When you fish, add +1 on your next cast.",
        "When you fish and score a hit, add +1.",
        "When you fish, you may suffer -1 bait and add +1.",
        "When you fish, you may reset luck. If you do, reroll any dice.",
        "When you fish, take +1 bait on a hit.",
        "When you fish, take +1 luck or +1 bait.",
        "When you fish, you may roll +bait. If you do, take +1 luck on a hit.",
        "When your friend fishes, they may add +1.",
    ],
)
def test_words_with_a_price_a_choice_or_a_delay_are_left_whole(words):
    assert read(words) == ({}, words)


def test_what_changes_the_dice_is_kept_when_the_rest_is_left():
    words = "When you fish, add +1 and gut it on a hit. On a strong hit, take +1 luck."
    assert read(words) == ({"start": ["bonus"]}, words)
