"""What is saved works as it reads, and a refusal speaks as a GM does."""

import pytest
import yaml

from moves.builtin import builtin_keys, read_builtin
from moves.engine import Game, Place, checks

BASE = """
key: tiny
name: Tiny
miss_track: xp
stats: [{key: heart, label: Heart}]
tracks: [{key: xp, label: XP}, {key: harm, label: Harm, holders: npcs}]
playbooks: [{key: p, label: P}, {key: q, label: Q}]
"""
ROLL = "{kind: roll, stat: heart}"
PICK = "{kind: choose, options: l}"
BONUS = "{kind: bonus, text: Luck}"
XP = "{kind: track, track: xp}"


def game(*moves, **settings):
    written = [yaml.safe_load(f"{{key: m{n}, name: Mend, {m}}}") for n, m in enumerate(moves)]
    return Game.model_validate(yaml.safe_load(BASE) | {"moves": written} | settings)


def rolling(first="", mixed="", miss=""):
    outcomes = f"{{key: success}}, {{key: mixed, steps: [{mixed}]}}, {{key: miss, steps: [{miss}]}}"
    return f"start: [{first}{first and ','} {ROLL}], outcomes: [{outcomes}]"


def pair(first=""):
    return f"lists: {{l: [{{key: a, label: A, {first}}}, {{key: b, label: B}}]}}"


LATE_BONUS = f"{rolling(mixed=PICK)}, {pair(f'steps: [{BONUS}]')}"
HOOK = "name: Sly, use: hook, hooks_onto: [m0]"
JOINING = f"{HOOK}, lists: {{l: [{{key: c, label: C, steps: [{BONUS}]}}]}}"


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ([LATE_BONUS], "Mend (the option “A”, “Change this roll”): The dice have been rolled"),
        ([rolling(miss=BONUS)], "have been rolled"),
        ([f"start: [{BONUS}]"], "No roll comes after"),
        ([f"use: help, start: [{BONUS}]"], "Add to the helped roll"),
        ([rolling(), f"{HOOK}, hit: [{BONUS}]"], "have been rolled"),
        ([f"{rolling(mixed=PICK)}, {pair()}", JOINING], "No roll comes after"),
        ([f"start: [{{kind: choose, options: l, most: 3}}], {pair()}"], "3, but the list offers 2"),
        (["start: [{kind: stop}, {kind: note, text: x}]"], "has ended by now"),
        (["start: [{kind: track, track: xp, amount: 0}]"], "0 changes nothing"),
        (["start: [{kind: judge, text: n}, {kind: ease}]"], "none to lower"),
        ([f"start: [{{kind: note, text: x, if_picked: a}}, {PICK}], {pair()}"], "“A” can't have"),
        ([f"{rolling(PICK)}, {pair('stat: heart')}"], "uses its stat"),
        ([f"start: [{{kind: choose, options: l, only: [a]}}], {pair()}"], "leaves this option out"),
        (["uses_return: scene"], "it has none"),
    ],
)
def test_a_slip_is_refused_when_it_is_new_and_only_pointed_out_afterwards(moves, message):
    flawed = game(*moves)
    assert checks.check(flawed) == []
    [slip] = checks.slips(flawed, game())
    assert message in slip.sentence

    edited = flawed.but(moves=[move.but(trigger="When you edit") for move in flawed.moves])
    assert checks.slips(edited, flawed) == []
    assert slip in checks.advice(edited, edited.moves[-1])


@pytest.mark.parametrize(
    "moves",
    [
        [f"{rolling(PICK)}, {pair(f'steps: [{BONUS}]')}"],
        [rolling(), f"{HOOK}, start: [{BONUS}]"],
        [f"{rolling('{kind: choose, options: l, most: 3}')}, {pair()}", JOINING],
        [f"start: [{PICK}, {{kind: stop, if_picked: a}}, {XP}], {pair()}"],
        ["playbook: p", "playbook: q"],
        ["", "use: advance"],
    ],
)
def test_what_only_looks_like_a_slip(moves):
    checks.require_fit(game(*moves), None)


def test_a_second_slip_of_an_old_sort_is_refused():
    assert checks.slips(game(rolling(mixed=BONUS, miss=BONUS)), game(rolling(miss=BONUS)))


def test_only_the_newcomer_is_refused_a_name():
    twins = game("", "name: ' MEND', playbook: p")
    [slip] = checks.slips(twins, game(""))
    assert (slip.place, slip.field) == (Place("moves", "m1"), "name")
    assert checks.slips(twins, twins) == []


@pytest.mark.parametrize("key", builtin_keys())
def test_built_in_games_have_no_slips(key):
    assert [slip.sentence for slip in checks.slips(read_builtin(key), None)] == []


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (rolling(miss=XP), "marks 1 XP already, so this one marks 2."),
        (rolling(mixed=f"{XP}, {XP}"), "just above"),
        (f"{rolling(mixed=XP)}, hit: [{XP}]", "Every hit does this already"),
        (rolling().replace(", stat: heart", ""), "adds no stat"),
        ("start: [{kind: track, track: xp, who: target}]", "names no target"),
        ("start: [{kind: track, track: harm}]", "Only NPCs have Harm"),
        ("start: [{kind: damage, dice: d6}]", "No track of this game takes damage"),
    ],
)
def test_a_doubt_is_pointed_out_and_stops_nothing(move, message):
    doubtful = game(move)
    checks.require_fit(doubtful, None)
    [doubt] = checks.advice(doubtful, doubtful.moves[0])
    assert message in doubt.message


def test_a_miss_without_the_usual_one_doubles_nothing():
    own = game(rolling(miss=XP).replace("key: miss", "key: miss, usual_miss: false"))
    assert checks.advice(own, own.moves[0]) == []


@pytest.mark.parametrize(
    ("part", "key", "sentence"),
    [
        ("stats", "heart", "Heart can't be removed, because Mend rolls it."),
        (
            "tracks",
            "xp",
            "XP can't be removed, because the game's settings use it and Mend uses it.",
        ),
        ("playbooks", "p", "P can't be removed, because Mend belongs to it."),
    ],
)
def test_a_removal_is_one_fault_in_what_was_removed(part, key, sentence):
    before = game(f"playbook: p, {rolling(mixed=XP, miss=XP)}")
    [fault] = checks.explained(checks.check(before.but(**{part: ()})), before)
    assert (fault.place, fault.sentence) == (Place(part, key), sentence)


def test_a_page_and_a_file_each_get_their_own_words():
    [fault] = checks.check(game("needs_field: notes", fields=[{"key": "notes", "label": "Notes"}]))
    assert str(fault) == "moves › m0 › needs_field: “Notes” isn't a list of entries."
    assert checks.explained([fault], None)[0].sentence == "Mend: “Notes” isn't a list of powers."
