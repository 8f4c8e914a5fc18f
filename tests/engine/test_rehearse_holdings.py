"""What a scene says of moves, things, ties and advances can fail, and a slip in it never passes."""

import pytest

from moves.engine import rules
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene, SceneError

from .table import game_of
from .test_rehearse import failures, scene_file

CASTS = {
    "marsh": "{A: {playbook: warden, moves: [shout], items: [gaff, salve]}, B: }",
    "sparks": "{A: {ties: {favour: {B: 2}, vow: {B: Soon}}, taken: [lesson]}, B: }",
}


@pytest.mark.parametrize(
    ("game", "wanted", "message"),
    [
        ("marsh", "moves: [shout]", "moves [shout], got [shout, thick-hide]"),
        ("marsh", "has: [aim]", "move aim true, got false"),
        ("marsh", "lacks: [shout]", "move shout false, got true"),
        ("marsh", "uses: {shout: 0}", "uses of shout 0, got 1"),
        ("marsh", "items: [gaff]", "items [gaff], got [gaff, salve]"),
        ("marsh", "things: {gaff: false}", "gaff false, got true"),
        ("marsh", "things: {awl: {in_use: false}}", "awl true, got false"),
        ("marsh", "things: {salve: {uses: 2}}", "salve's uses 2, got 3"),
        ("marsh", "things: {gaff: {in_use: false}}", "gaff's in_use false, got true"),
        ("marsh", "totals: {armour: 0}", "total armour 0, got 1"),
        ("marsh", "totals: {damage: d8}", "total damage d8, got d10"),
        ("marsh", "totals: {load: 1}", "total load 1, got 2"),
        ("marsh", "totals: {load_limit: null}", "total load_limit null, got 4"),
        ("sparks", "ties: {favour: {B: 1}}", "favour toward B 1, got 2"),
        ("sparks", "ties: {sway: {B: true}}", "sway toward B true, got false"),
        ("sparks", "ties: {vow: {B: Never}}", "vow toward B Never, got Soon"),
        ("sparks", "taken: []", "taken [], got [lesson]"),
        ("sparks", "retired: true", "retired true, got false"),
        ("sparks", "shared: true", "shared true, got false"),
    ],
)
def test_each_expectation_can_fail(tmp_path, game, wanted, message):
    script = [f"expect: {{sheets: {{A: {{{wanted}}}}}}}"]
    [failure] = failures(scene_file(tmp_path, script, CASTS[game], game=game))
    assert failure.endswith(f"expected A's {message}.")


@pytest.mark.parametrize(
    ("game", "sheet", "message"),
    [
        ("marsh", "moves: [aimm]", "unknown move “aimm”"),
        ("marsh", "moves: [new-witch]", "unknown move “new-witch”"),
        ("marsh", "moves: aim", "“moves” should be a list"),
        ("marsh", "has: [aim]", "only in an “expect”"),
        ("marsh", "items: [gaf]", "unknown item “gaf”"),
        ("marsh", "things: {gaff: {left: 1}}", "unknown key “left”"),
        ("marsh", "things: {salve: {uses: 4}}", "3 left at most"),
        ("marsh", "npc: true, items: [fog]", "no list for “fog”"),
        ("marsh", "pack: [gaff]", "goes under “items” or “things”"),
        ("marsh", "uses: {aim: 1}", "unknown move with limited uses"),
        ("marsh", "tracks: {hp: -1}", "“hp” stops at 0"),
        ("sparks", "ties: {swey: {A: true}}", "unknown kind of tie"),
        ("sparks", "ties: {sway: {Z: true}}", "unknown cast name “Z”"),
        ("sparks", "ties: {sway: {A: 1}}", "should be true or false"),
        ("sparks", "ties: {favour: {A: 4}}", "runs from 0 to 3"),
        ("sparks", "taken: [overload]", "unknown advance"),
        ("sparks", "uses: {huddle: 0}", "the table's to use"),
        ("sparks", "tracks: {charge: 1}", "a hero has no “charge”"),
        ("sparks", "conditions: [fizzing]", "a hero has no “fizzing”"),
    ],
)
def test_a_slip_in_the_cast_never_passes(tmp_path, game, sheet, message):
    path = scene_file(tmp_path, ["expect: {waiting: []}"], f"{{A: {{{sheet}}}}}", game=game)
    [failure] = failures(path)
    assert message in failure


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("A: {add: gaf", "unknown item “gaf”"),
        ("A: {hand: gaff", "needs “to: NAME”"),
        ("A: {hand: gaff, to: Z", "unknown cast name “Z”"),
        ("GM: {add: gaff", "needs “sheet: NAME”"),
        ("GM: {give: aimm, to: A", "unknown move “aimm”"),
        ("A: {playbook: wardn", "unknown playbook “wardn”"),
        ("A: {playbook: warden, stats: {leg: 2}", "unknown stat “leg”"),
        ("A: {write: x, field: nots", "unknown field “nots”"),
        ("A: {move: roll-leg", "unknown move “roll-leg”"),
        ("GM: {end: day", "“end” should be 'scene' or 'night'"),
    ],
)
def test_a_slip_in_a_line_never_passes(tmp_path, line, message):
    path = scene_file(tmp_path, [f"{line}, refused: true}}"], CASTS["marsh"], game="marsh")
    [failure] = failures(path)
    assert message in failure


@pytest.mark.parametrize("key", ["items", "moves", "ties", "retired"])
def test_a_games_own_field_keeps_its_name(key):
    game = game_of("band").but(fields=[rules.SheetField(key=key, label="Mine")])

    def played(wanted):
        script = [{"expect": {"sheets": {"A": {key: wanted}}}}]
        return perform(game, Scene(name="Test", cast={"A": {key: "Rope"}}, script=script))

    assert played("Rope").world.sheets["A"].fields == {key: "Rope"}
    with pytest.raises(SceneError, match=f"expected A's {key} Twine, got Rope"):
        played("Twine")
