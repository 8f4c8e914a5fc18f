import re
from functools import partial
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from moves.models import Game
from moves.publishing import publish
from moves.rehearsal.reports import load

from .table import GAME_KEYS, game_of

TESTS = Path(__file__).parents[1]
SCENES = TESTS / "scenes"
GAMES = {key: partial(game_of, key) for key in GAME_KEYS}
THIEF = "{Thief: {stats: {dex: 2}}}"


def failures(path):
    return [result.failure for result in load(path, GAMES).results() if result.failure]


def scene_file(folder, script, cast=THIEF, dice="[]", game="dungeon"):
    path = folder / "scene.yaml"
    head = f"game: {game}\nscenes:\n- name: Test\n  cast: {cast}\n  dice: {dice}\n  script:\n"
    path.write_text(head + "".join(f"  - {line}\n" for line in script), encoding="utf-8")
    return path


def rehearse(*paths):
    output, code = StringIO(), 0
    try:
        call_command("rehearse", *map(str, paths), stdout=output)
    except SystemExit as stopped:
        code = stopped.code
    return code, output.getvalue().splitlines()


@pytest.mark.parametrize("path", sorted(SCENES.rglob("*.yaml")), ids=lambda path: path.name)
def test_every_scene_passes(path):
    assert failures(path) == []


def test_the_manuals_example_passes(tmp_path):
    manual = (TESTS.parent / "docs" / "scenes.md").read_text(encoding="utf-8")
    path = tmp_path / "example.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    assert failures(path) == []


def test_the_command_counts_scenes(published):
    assert rehearse(SCENES / "dungeon.yaml") == (0, ["18 passed, 0 failed"])


def test_the_command_reports_a_failure_and_carries_on(published, tmp_path):
    script = ["Thief: {move: sneak-past}", "expect: {total: 9, outcome: mixed}"]
    path = scene_file(tmp_path, script, dice="[4, 4]")
    assert rehearse(path, SCENES / "dungeon.yaml") == (
        1,
        [
            f"{path}:8: “Test”, script line 2: expected total 9, got 10; "
            "expected outcome mixed, got success.",
            "18 passed, 1 failed",
        ],
    )


def test_the_command_plays_the_current_rules(published, tmp_path):
    script = ["Thief: {move: sneak-past}", "expect: {outcome: mixed}"]
    path = scene_file(tmp_path, script, dice="[4, 4]")
    Game.objects.filter(key="dungeon").update(success_from=11)
    publish(Game.objects.get(key="dungeon"))
    assert rehearse(path) == (0, ["1 passed, 0 failed"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "f.yaml: It can't be read"),
        ("", "f.yaml: It is empty"),
        ("game: [", "f.yaml:1: This isn't valid YAML"),
        ("- a list", "f.yaml:1: A scene file is a mapping"),
        ("game: dungeon", "f.yaml:1: “scenes” is missing"),
        ("game: dungeon\nscenes: []", "f.yaml:2: “scenes” is empty"),
        ("game: dungeon\nscene: [{}]", "f.yaml:2: unknown key “scene”. Did you mean “scenes”"),
        ("scenes: [{}]\ngame: go", "f.yaml:2: unknown game “go”. Known: .*dungeon"),
    ],
)
def test_a_file_that_cannot_be_played_is_an_error(published, tmp_path, text, message):
    if text is not None:
        (tmp_path / "f.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(CommandError, match=message):
        rehearse(tmp_path / "f.yaml")


@pytest.mark.parametrize(
    ("line", "dice", "message"),
    [
        ("Thief: {move: sneak-past}", "[4]", "script line 1: .*the 1 given ran out"),
        ("Thief: {move: sneak-past}", "[4, 4, 2]", r":5: .*\[2\] was left over"),
        ("Thief: {move: sneak-past}", "[4, 7]", "a face for a d6, but die 2 is 7"),
        ("Thief: {move: sneak-past}", "[0, 1]", "“dice” should be greater than or equal to 1"),
        ("Thief: {move: sneak-past, refused: true}", "[4, 4]", "refused, but it was allowed"),
        ("Thief: {move: sneak-past, refused: true}", "[]", "refused, but it was allowed"),
        ("Thief: {move: cast-a-spell}", "[]", "allowed, but it was refused: Cast a Spell isn't"),
        ("GM: {number: 1}", "[]", "No such prompt is open"),
    ],
)
def test_a_scene_fails_on_its_dice_or_a_line(tmp_path, line, dice, message):
    [failure] = failures(scene_file(tmp_path, [line], dice=dice))
    assert re.search(message, failure)


@pytest.mark.parametrize(
    ("expectation", "message"),
    [
        ("dice: [6, 4]", "dice [6, 4], got [4, 6]"),
        ("total: null", "total null, got 12"),
        ("outcome: null", "outcome null, got success"),
        ("winner: Thief", "winner Thief, got null"),
        ("margin: 0", "margin 0, got null"),
        ("waiting: [GM]", "waiting [GM], got []"),
        ("table: [lead]", "table [lead], got []"),
        ("sheets: {Thief: {stats: {dex: 1}}}", "Thief's dex 1, got 2"),
        ("sheets: {Thief: {tracks: {hp: 7}}}", "Thief's hp 7, got 8"),
        ("sheets: {Thief: {maxima: {hp: 7}}}", "Thief's maximum hp 7, got 8"),
        ("sheets: {Thief: {bonds: {Thief: 1}}}", "Thief's bond toward Thief 1, got 0"),
        ("sheets: {Thief: {conditions: [angry]}}", "Thief's conditions [angry], got []"),
        ("sheets: {Thief: {locked: [angry]}}", "Thief's locked [angry], got []"),
        ("sheets: {Thief: {modifiers: [lead]}}", "Thief's modifiers [lead], got []"),
        ("sheets: {Thief: {npc: true}}", "Thief's npc true, got false"),
        ("sheets: {Thief: {magic: int}}", "Thief's magic int, got null"),
        ("sheets: {Thief: {armour: 2}}", "Thief's armour 2, got 0"),
    ],
)
def test_each_expectation_can_fail(tmp_path, expectation, message):
    script = ["Thief: {move: sneak-past}", f"expect: {{{expectation}}}"]
    [failure] = failures(scene_file(tmp_path, script, dice="[4, 6]"))
    assert failure.endswith(f"expected {message}.")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Theif: {move: sneak-past, refused: true}", "cast name “Theif”. Did you mean “Thief”?"),
        ("Thief: {move: sneak-pats, refused: true}", "unknown move “sneak-pats”"),
        ("Thief: {help: twist, refused: true}", "unknown move “twist”"),
        ("Thief: {mvoe: sneak-past, refused: true}", "unknown key “mvoe”"),
        ("Thief: {move: sneak-past, use: [leed], refused: true}", "unknown modifier “leed”"),
        ("Thief: {move: sneak-past, against: Orc, refused: true}", "unknown cast name “Orc”"),
        ("Thief: {move: sneak-past, power: Fire, refused: true}", "take no “power”"),
        ("Thief: {move: sneak-past, source: Oath, refused: true}", "takes no “source”"),
        ("Thief: {pick: [tirng], refused: true}", "choice “tirng”. Did you mean “tiring”?"),
        ("Thief: {pick: tiring, refused: true}", "“pick” should be a list"),
        ("Thief: {pick: [tiring], use: [lead], refused: true}", "“use” goes with a move"),
        ("Thief: {pick: [tiring], number: 1, refused: true}", "exactly one of"),
        ("Thief: {refused: true}", "exactly one of"),
        ("Thief: {number: true, refused: true}", "“number” should be a whole number"),
        ("Thief: {number: 1, side: Thief, refused: true}", "“side” doesn't go with “number”"),
        ("Thief: {keep: false, refused: true}", "“keep” should be"),
        ("Thief: sneak-past", "should be a mapping"),
        ("{Thief: {move: sneak-past}, refused: true}", "all else in the braces"),
        ("expect: {}", "checks nothing"),
        ("expect: {totl: null}", "unknown key “totl”"),
        ("expect: {outcome: win}", "“outcome” should be 'critical'"),
        ("expect: {sheets: {Theif: {}}}", "unknown cast name “Theif”"),
        ("expect: {sheets: {Thief: {tracks: {exp: 0}}}}", "unknown track “exp”"),
        ("expect: {sheets: {Thief: {condition: []}}}", "unknown sheet key “condition”"),
    ],
)
def test_a_typo_in_a_line_never_passes(tmp_path, line, message):
    [failure] = failures(scene_file(tmp_path, [line]))
    assert ":7: “Test”, script line 1: " in failure
    assert message in failure


@pytest.mark.parametrize(
    ("cast", "message"),
    [
        ("GM: {}", "can't be called “GM”"),
        ("A: {stat: {dex: 1}}", "unknown sheet key “stat”. Did you mean “stats”?"),
        ("A: {stats: {DEX: 1}}", "unknown stat “DEX”. Did you mean “dex”?"),
        ("A: {stats: {dex: high}}", "“dex” should be a whole number, not “high”"),
        ("A: {conditions: [sad]}", "unknown Condition “sad”"),
        ("A: {conditions: [angry], locked: [angry]}", "both marked and locked"),
        ("A: {special: [Cursed]}", "no Special Conditions"),
        ("A: {magic: luck}", "unknown stat “luck”"),
        ("A: {magic: [int]}", "“magic” should be a stat, or {name: stat}"),
        ("A: {struggle: over}", "Known: current, resolved"),
        ("A: {armour: thick}", "should be a whole number"),
        ("A: {damage: lots}", "should be dice"),
        ("A: {tracks: {hp: 9}, maxima: {hp: 6}}", "“hp” can be 6 at most"),
        ("A: {tracks: {harm: 1}}", "a PC has no “harm”"),
        ("A: {npc: true, magic: int}", "an NPC has no “magic”"),
    ],
)
def test_a_typo_in_the_cast_never_passes(tmp_path, cast, message):
    [failure] = failures(scene_file(tmp_path, ["expect: {waiting: []}"], cast=f"{{{cast}}}"))
    assert ":4: “Test”: " in failure
    assert message in failure


def test_help_with_an_opposed_roll_must_name_its_side(tmp_path):
    script = [
        "A: {move: cook, against: B}",
        "B: {pick: [cook]}",
        "C: {help: twist-fate, refused: true}",
    ]
    path = scene_file(tmp_path, script, "{A: , B: , C: }", "[1, 2, 3, 4]", "band")
    [failure] = failures(path)
    assert "needs “side: NAME”" in failure
