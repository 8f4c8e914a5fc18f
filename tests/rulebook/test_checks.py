import pytest
import yaml

from moves.builtin import builtin_keys, read_builtin
from moves.engine import Game, Place, checks

BASE = """
key: tiny
name: Tiny
stats: [{key: wit, label: Wit}]
tracks: [{key: xp, label: XP}]
fields: [{key: notes, label: Notes}, {key: powers, label: Powers, kind: entries}]
guides: [{key: size, title: Size, table: "Size | 0\\nHarm | 1d4"}]
"""
THREE = "outcomes: [{key: success}, {key: mixed}, {key: miss}]"
ROLL = "start: [{kind: roll}]"
PAIR = "lists: {l: [{key: a, label: A}, {key: b, label: B}]}"
ROLLING_PAIR = (
    "lists: {l: [{key: a, label: A, steps: &roll [{kind: roll}]},"
    " {key: b, label: B, steps: *roll}]}"
)


def faults(move="", game=""):
    data = yaml.safe_load(BASE) | {"moves": [yaml.safe_load(f"{{key: m, name: M, {move}}}")]}
    return checks.check(Game.model_validate(data | yaml.safe_load(f"{{{game}}}")))


def step(text, rest=""):
    return f"start: [{{{text}}}], {rest}"


def outcomes(text):
    return f"{ROLL}, outcomes: [{text}]"


def item(text):
    pack = "fields: [{key: pack, label: Pack, kind: things}]"
    return f"{pack}, items: [{{key: a, label: A, field: pack, {text}}}]"


def playbook(text):
    return f"playbooks: [{{key: p, label: P, {text}}}]"


@pytest.mark.parametrize("key", builtin_keys())
def test_built_in_games_pass(key):
    assert checks.check(read_builtin(key)) == []


def test_a_fault_says_where_it_is():
    steps = "[{kind: note, text: x}, {kind: track, track: gold}]"
    [fault] = faults(outcomes(f"{{key: success}}, {{key: mixed, steps: {steps}}}, {{key: miss}}"))
    assert (fault.place, fault.field) == (Place("moves", "m", "mixed", 1), "track")
    assert str(fault) == "moves › m › mixed › step 2 › track: The game has no track “gold”."


FAULTY_MOVES = [
    (step("kind: stat, stat: luck"), "no stat “luck”"),
    (step("kind: modifier, modifier: x"), "no modifier “x”"),
    (step("kind: offer, move: x"), "no move “x”"),
    (step("kind: judge, text: n, guide: x"), "no guide “x”"),
    (step("kind: damage, guide: size, row: Heal"), "no row “Heal”"),
    (step("kind: damage, row: Harm"), "which guide"),
    (step("kind: damage, dice: lots"), "isn't a dice formula"),
    (step("kind: track, track: xp, dice: 99d6"), "1 to 40 dice"),
    (step("kind: track, track: xp, change: half"), "has no maximum"),
    (step("kind: write, text: x, field: powers"), "doesn't hold text"),
    (step("kind: condition"), "no Conditions"),
    (step("kind: special"), "no word for"),
    (step("kind: bond"), "no bonds"),
    (step("kind: stop, when: variant"), "no variant"),
    (step("kind: stop, if_picked: x"), "no option “x”"),
    (step("kind: damage, most_if: x"), "no option “x”"),
    (step("kind: choose, options: x"), "no list “x”"),
    (step("kind: choose, options: l, only: [a, x]", PAIR), "no option “x”"),
    (step("kind: choose, options: l, least: 2", PAIR), "more than “at most”"),
    (step("kind: choose, options: l, least: 3, most: 3", PAIR), "pick 3 from a list that offers 2"),
    (step("kind: choose, options: l, least: 2, most: 2, only: [a]", PAIR), "that offers 1"),
    (step("kind: choose, options: l", PAIR.replace("key: b", "key: a")), "used twice"),
    (step("kind: roll, rating: entry", THREE), "made with an entry"),
    (step("kind: roll, rating: picked", THREE), "stands for a stat"),
    (step("kind: entry_cost"), "made with an entry"),
    (step("kind: approve"), "only in a move that helps"),
    (step("kind: swap_die"), "only in a move that helps"),
    (step("kind: reroll"), "only in a move that helps"),
    (step("kind: track, track: xp, change: place"), "only in a move that helps"),
    (step("kind: offer, move: m", "use: help"), "nothing else can open it"),
    (step("kind: track, track: xp, change: less-total"), "no total before the roll"),
    (step("kind: stop, move: m"), "in a loop: M → M"),
    (step("kind: judge, text: n", "equal: [{kind: judge, text: n}]"), "can't lead to another"),
    (step("kind: choose, options: l, most: 2", f"{ROLLING_PAIR}, {THREE}"), "rolls once"),
    (step("kind: choose, options: l, who: everyone", f"{ROLLING_PAIR}, {THREE}"), "rolls once"),
    (f"start: [{{kind: roll}}, {{kind: roll}}], {THREE}", "rolls once"),
    (f"{ROLL}, {THREE}, hit: [{{kind: roll}}]", "rolls once"),
    (outcomes("{key: success}, {key: mixed}, {key: miss, steps: [{kind: roll}]}"), "rolls once"),
    (
        "start: &pick [{kind: choose, options: l}], lists: {l: [{key: a, label: A, steps: *pick}]}",
        "leads back to its own list",
    ),
    (ROLL, "needs outcomes"),
    (THREE, "no step rolls"),
    (PAIR, "No step picks from"),
    ("lists: {l: []}", "has no options"),
    ("above: [{kind: stop}]", "never run"),
    ("hit: [{kind: stop}]", "never run"),
    ("needs_field: notes", "isn't a list of entries"),
    ("needs_at_least: 5", "which track"),
    ("needs_track: xp, needs_at_least: 5, needs_at_most: 4", "more than “at most”"),
    (outcomes("{key: success}, {key: miss}"), "A total of 7 has no outcome"),
    (outcomes("{key: success, low: 9}, {key: mixed}, {key: miss}"), "overlaps"),
    (outcomes("{key: success, low: 10, high: 12}, {key: mixed}, {key: miss}"), "above 12"),
    (outcomes("{key: success}, {key: mixed}, {key: miss, low: 2, high: 6}"), "below 2"),
    (outcomes("{key: success}, {key: mixed, low: 9, high: 7}, {key: miss}"), "from 9 to 7"),
    (outcomes("{key: success}, {key: mixed}, {key: miss}, {key: miss}"), "twice"),
    (outcomes("{key: critical, top_faces: 2}"), "needs a range"),
    (outcomes("{key: critical, top_faces: 3}, {key: success}, {key: mixed}, {key: miss}"), "never"),
    (
        "start: [{kind: roll, flat: true}], outcomes: [{key: success, low: 13},"
        " {key: miss, high: 12}]",
        "never reach",
    ),
    (step("kind: roll, rating: track", THREE), "which track"),
    (step("kind: judge, text: n, rating: chosen"), "Only a roll"),
    ("playbook: x", "no playbook “x”"),
    ("use: hook, hooks_onto: [x]", "no move “x”"),
    (step("kind: note, text: {key: x}"), "should be text"),
    ("use: hook, hook_stat: x", "no stat “x”"),
    ("use: hook, outcomes: [{key: miss}, {key: miss}]", "this outcome twice"),
    (f"use: hook, {ROLL}", "can't steer"),
    (f"use: hook, {PAIR}", "has a list “l”"),
    (step("kind: offer, move: m", "use: hook"), "nothing can open it"),
    ("use: hook, outcomes: [{key: miss, when: plain}]", "for both forms"),
    ("use: hook, extra_pick: l", "has a list “l”"),
    ("use: hook, hook_entry: Fire", "only for a hook that always applies"),
    ("use: hook, hook_track: x", "no track “x”"),
    (step("kind: ease", "use: hook"), "comes too late"),
    (step("kind: offer, move: m", "use: advance"), "isn't a move that is made"),
    (step("kind: advance", "use: advance"), "can't lead to another"),
    (step("kind: playbook", "use: creation"), "can't change it for another"),
    (step("kind: playbook", "use: trait, taken: true"), "can't change it for another"),
    (step("kind: note, text: x", "use: trait"), "would never run"),
    (step("kind: track, track: xp, dice: 1d6", "use: creation"), "No dice are rolled"),
    (step("kind: damage", "use: trait, taken: true"), "No dice are rolled"),
    (step("kind: learn, moves: [x]"), "no move “x”"),
    (step("kind: learn, moves: [m]", "use: gm"), "Nobody can own M"),
    (step("kind: thing, item: x"), "no item “x”"),
    (step("kind: thing, tag: x"), "No item has this tag"),
    (step("kind: thing, handling: improve"), "which item is added"),
    (step("kind: thing, handling: lose, until: dawn"), "waits for an event"),
    (step("kind: tie, tie: x"), "no tie “x”"),
    (f"start: [{{kind: roll, rating: tie}}], {THREE}", "Say which tie"),
    (step("kind: shift"), "two stats or more"),
    (step("kind: fill, field: powers, text: Fire"), "no ready entry “Fire”"),
    (step("kind: entry, field: notes, text: x"), "isn't a list of entries"),
    (step("kind: track, track: xp, most_gain: 1"), "only for a change to the maximum"),
    (step("kind: add_to_roll"), "only in a move that helps"),
    (step("kind: shift_result"), "only in a move that helps"),
    ("least_level: 2", "which track is the level"),
    ("requires: x", "no move “x”"),
    ("requires: m", "in a loop: M → M"),
    ("replaces: m", "in a loop: M → M"),
    ("uses: 2, once_a_night: table", "not both"),
    ("damage: sharp", "names no dice"),
    ("needs_below_half: true", "Say which track"),
]
FAULTY_GAMES = [
    ("stats: [{key: a, label: A}, {key: a, label: B}]", "used twice"),
    ("moves: [{key: a, name: A}, {key: a, name: B}]", "used twice"),
    ("margins: [{least: 1, label: A}, {least: 1, label: B}]", "used twice"),
    ("stats: [{key: a, label: A, least: 4}]", "above the highest"),
    ("tracks: [{key: a, label: A, start: 4, most: 3}]", "starts above"),
    ("tracks: [{key: a, label: A, when_full: m}]", "need a maximum"),
    ("conditions: [{key: a, label: A, dis_on: x}]", "no stat “x”"),
    ("modifiers: [{key: a, label: A, moves: [x]}]", "no move “x”"),
    ("fields: [{key: a, label: A, kind: entries, presets: [{name: P, stat: x}]}]", "no stat “x”"),
    ("fields: [{key: a, label: A, presets: [{name: P, stat: wit}]}]", "Only a list of entries"),
    ("fields: [{key: a, label: A, kind: choice}]", "at least one choice"),
    ("fields: [{key: a, label: A, kind: choice, choices: [x], start: z}]", "one of the choices"),
    ("fields: [{key: a, label: A, kind: armour, start: thick}]", "whole number"),
    ("fields: [{key: a, label: A, kind: damage, start: sharp}]", "names no dice"),
    ("bonus_least: 2, bonus_most: 1", "above the highest"),
    ("conditions: [{key: a, label: A, amount: -2, moves: [x]}]", "no move “x”"),
    ("miss_track: x", "no track “x”"),
    ("conditions_full: x", "no move “x”"),
    ("variant_field: notes", "isn't a list of entries"),
    ("opposed_fallback: m", "no roll to defend with"),
    ("mixed_from: 11", "above success"),
    (
        "moves: [{key: a, name: A, start: [{kind: stop, move: b}]},"
        " {key: b, name: B, start: [{kind: stop, move: a}]}]",
        "in a loop",
    ),
    (
        "tracks: [{key: t, label: T, most: 1, when_full: a}], moves: [{key: a, name: A, start:"
        " [{kind: track, track: t, amount: -1}, {kind: track, track: t}]}]",
        "in a loop",
    ),
    (
        "tracks: [{key: t, label: T, most: 1, when_full: m}], moves: [{key: m, name: M}, {key: h,"
        " name: H, use: hook, always: true, hooks_onto: [m], start: [{kind: track, track: t}]}]",
        "open each other in a loop",
    ),
    (
        "moves: [{key: a, name: A, replaces: b}, {key: b, name: B, requires: a}]",
        "need or replace each other in a loop",
    ),
    ("moves: [{key: a, name: A, replaces: b}, {key: b, name: B, use: advance}]", "Nobody can own"),
    ("moves: [{key: a, name: A, requires: b}, {key: b, name: B, use: gm}]", "Nobody can own"),
    (
        "moves: [{key: m, name: M, start: [&pick {kind: choose, options: l}],"
        " lists: {l: [{key: a, label: A, steps: [{kind: stop}]}]}},"
        " {key: h, name: H, use: hook, hooks_onto: [m], early: true, start: [*pick],"
        " lists: {l: [{key: b, label: B}]}}]",
        "can't steer",
    ),
    ("level_track: x", "no track “x”"),
    ("tracks: [{key: a, label: A, least: -1, start: -2}]", "below its lowest"),
    ("tracks: [{key: a, label: A, comes_with: [x]}]", "no playbook or move “x”"),
    ("conditions: [{key: a, label: A, comes_with: [x]}]", "no playbook or move “x”"),
    ("fields: [{key: a, label: A, kind: things, load_stat: x}]", "no stat “x”"),
    ("tie_kinds: [{key: a, label: A, moves: [x]}]", "no move “x”"),
    ("tie_kinds: [{key: a, label: A}, {key: a, label: B}]", "used twice"),
    ("samples: [{name: Ann, moves: [x]}]", "Ann: The game has no move “x”"),
    ("samples: [{name: Ann, items: [x]}]", "Ann: The game has no item “x”"),
    ("items: [{key: a, label: A, field: notes}]", "isn't a list of things"),
    (item("damage: sharp"), "names no dice"),
    (item("damage: +sharp"), "names no dice"),
    (item("blocks: true"), "Blocking spends a use"),
    (item("needs_stat: x"), "no stat “x”"),
    (playbook("damage: '+1'"), "names no dice"),
    (playbook("maxima: {x: 3}"), "no track “x”"),
    (playbook("maxima: {xp: 3}"), "a maximum of each character's own"),
    ("stats: [{key: wit, label: Wit, counts: [x]}]", "no stat “x”"),
    ("stats: [{key: wit, label: Wit, counts: [wit]}]", "Wit is worked out"),
    ("fields: [{key: a, label: A, kind: slots}]", "at least one level"),
    ("fields: [{key: a, label: A, levels: [{label: B}]}]", "Only a field of injuries"),
    ("fields: [{key: a, label: A, kind: slots, levels: [{label: B}], moves: [x]}]", "no move “x”"),
    ("fields: [{key: a, label: A, kind: slots, levels: [{label: B}], track: x}]", "no track “x”"),
    (playbook("stat_lines: [{x: 1}]"), "no stat “x”"),
    (playbook("stat_lines: [{wit: 4}]"), "can't be that high or low"),
    (playbook("start_numbers: [1], start_points: 1"), "not both"),
    (playbook("start_numbers: [4]"), "No character could start"),
    (playbook("stat_lines: [{wit: 3}, {wit: 0}], start_points: 1"), "No character could start"),
    (playbook("stat_lines: [{wit: 0}, {wit: 3}], start_points: 1"), "No character could start"),
]


@pytest.mark.parametrize(("move", "message"), FAULTY_MOVES)
def test_a_faulty_move(move, message):
    [found] = {fault.message for fault in faults(move)}
    assert message in found


@pytest.mark.parametrize(("game", "message"), FAULTY_GAMES)
def test_a_faulty_game(game, message):
    [fault] = faults(game=game)
    assert message in fault.message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("kind: tie, tie: trust, amount: 0", "Give 1 or more"),
        ("kind: tie, tie: trust, deed: spend, amount: -1", "Give 1 or more"),
        ("kind: tie, tie: trust, deed: need, amount: 2", "Trust isn't counted"),
        ("kind: shift, up: wit, down: wit", "two different stats"),
        ("kind: fill, field: pack, text: x", "doesn't hold text"),
        ("kind: fill, field: mood, text: x", "isn't one of the choices"),
    ],
)
def test_a_step_that_misuses_a_part_of_the_sheet(text, message):
    parts = (
        "stats: [{key: wit, label: Wit}, {key: grit, label: Grit}],"
        " tie_kinds: [{key: trust, label: Trust, form: 'yes'}], fields: [{key: pack, label: Pack,"
        " kind: things}, {key: mood, label: Mood, kind: choice, choices: [calm]}]"
    )
    [fault] = faults(step(text), parts)
    assert message in fault.message


def test_each_form_needs_whole_ranges():
    move = outcomes("{key: success}, {key: mixed, when: plain}, {key: miss}")
    assert faults(move) == []
    [fault] = faults(move, "variant_field: powers")
    assert "7 has no outcome" in fault.message


@pytest.mark.parametrize(
    ("cap", "refused"), [("", []), ("bonus_most: 3", []), ("bonus_most: 2", ["success"])]
)
def test_a_cap_decides_which_totals_can_be_reached(cap, refused):
    move = outcomes("{key: success, low: 15}, {key: miss, high: 14}")
    assert [fault.place.run for fault in faults(move, cap)] == refused


def test_a_very_long_chain_of_lists_is_refused():
    link = "l{0}: [{{key: a, label: A, steps: [{{kind: choose, options: l{1}}}]}}]"
    lists = ", ".join(link.format(n, (n + 1) % 400) for n in range(400))
    [fault] = faults(step("kind: choose, options: l0", f"lists: {{{lists}}}"))
    assert "nested" in fault.message


@pytest.mark.parametrize(
    ("move", "game"),
    [
        (step("kind: offer, move: m"), ""),
        (step("kind: choose, options: l", f"{ROLLING_PAIR}, {THREE}"), ""),
        (outcomes("{key: success, high: 6}, {key: mixed}, {key: miss, low: 10}"), ""),
        (outcomes("{key: critical}, {key: success}, {key: mixed}, {key: miss}"), ""),
        (
            f"start: [{{kind: roll, when: plain}}, {{kind: roll, when: variant}}], {THREE}",
            "variant_field: powers",
        ),
        (
            f"start: [{{kind: judge, text: n}}, {{kind: roll}}], {THREE},"
            " above: [{kind: roll}, {kind: stop}]",
            "",
        ),
        (
            "start: [{kind: choose, options: l}, {kind: choose, options: k}], lists: {"
            "l: [{key: a, label: A}],"
            " k: [{key: b, label: B, steps: [{kind: choose, options: l}]}]}",
            "",
        ),
        (
            step("kind: track, track: t, change: to, amount: 0"),
            "tracks: [{key: t, label: T, most: 9, when_full: m}]",
        ),
    ],
)
def test_sound_rules_that_look_like_faults(move, game):
    assert faults(move, game) == []


@pytest.mark.parametrize(
    ("move", "game", "field", "message"),
    [
        ("", "stats: [{key: wit, label: Wit, most: 1000}]", "most", "from -999 to 999"),
        ("", "stats: [{key: wit, label: Wit, least: -1000}]", "least", "from -999 to 999"),
        ("", "tracks: [{key: xp, label: XP, most: 3000000000}]", "most", "too large"),
        ("", "start_numbers: [1, -3000000000]", "start_numbers", "too large"),
        (step("kind: track, track: xp, amount: 3000000000"), "", "amount", "too large"),
        ('trigger: "a\\0b"', "", "trigger", "can't be stored"),
        ("", 'samples: [{name: A, fields: {notes: "\\0"}}]', "samples", "can't be stored"),
        (step('kind: write, text: x, starters: ["\\0"]'), "", "starters", "can't be stored"),
    ],
)
def test_a_value_that_a_database_or_a_form_cannot_hold_is_refused(move, game, field, message):
    [fault] = faults(move, game)
    assert fault.field == field
    assert message in fault.message
