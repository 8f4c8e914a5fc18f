"""The oracles, truths and NPCs of a Datasworn file, all invented here."""

import pytest

from moves.engine import Game, checks, queries, rules
from moves.importing.assembling.keys import Keys
from moves.importing.datasworn.bench import Bench
from moves.importing.datasworn.models.package import Package
from moves.importing.datasworn.oracles import add_oracles
from moves.importing.datasworn.setting import add_setting
from moves.rehearsal.runner import ScriptedDice


def named(path, name, **more):
    return {"_id": f"fen/{path}", "name": name, **more}


def row(low, high, text, **more):
    return {"min": low, "max": high, "text": text, **more}


def oracle(path, name, *rows, dice="1d6", **more):
    return named(f"oracles/{path}", name, dice=dice, rows=rows, **more)


def again(oracle=None, times=1, duplicates="reroll", *, auto=True):
    roll = {"oracle": oracle, "auto": auto, "duplicates": duplicates, "number_of_rolls": times}
    return {"oracle_rolls": [roll]}


BIRDS = "fen/oracles/wild/birds/name"
WEATHER = oracle(
    "wild/bad_weather",
    "Bad Weather",
    row(None, None, "By day"),
    row(1, 1, "__Fog__ off the [mere](id:fen/atlas/mere)", text2="Thick"),
    row(2, 2, "Birds flee", **again(BIRDS)),
    row(3, 3, "Birds might flee", **again(BIRDS, auto=False)),
    row(4, 4, "The hour of a bird", template={"text": f"The _hour_ of the {{{{text:{BIRDS}}}}}"}),
    row(5, 5, "Two at once", **again(times=2)),
    row(6, 6, "Worse", **again(times=2, duplicates="make_it_worse")),
)
ASK = oracle(
    "wild/likely",
    "Likely",
    row(1, 25, "No"),
    row(26, 100, "Yes"),
    dice="1d100",
    match={"text": "Something else stirs."},
)
BROKEN = oracle("wild/tides", "Tides", row(7, 9, "Ebb"))
FILE = {
    "_id": "fen",
    "type": "ruleset",
    "oracles": {
        "wild": named(
            "collections/oracles/wild",
            "The Wild",
            contents={"bad_weather": WEATHER, "likely": ASK, "tides": BROKEN},
            collections={
                kind: named(
                    f"collections/oracles/wild/{kind}",
                    kind.title(),
                    contents={"name": oracle(f"wild/{kind}/name", "Name", row(1, 6, word))},
                )
                for kind, word in (("birds", "Heron"), ("fish", "Pike"))
            },
        )
    },
    "truths": {
        "flood": named(
            "truths/flood",
            "The Flood",
            dice="1d2",
            options=[
                {"min": 1, "max": 1, "description": "It never ebbed.", "quest_starter": "Row."},
                {
                    "min": 2,
                    "max": 2,
                    "summary": "Someone opened the gates.",
                    "description": "It was:\n\n{{table:fen/truths/flood/1}}",
                    "table": {"dice": "1d2", "rows": [row(1, 1, "A miller"), row(2, 2, "A nun")]},
                },
            ],
        )
    },
    "npcs": {
        "beasts": named(
            "collections/npcs/beasts",
            "Beasts",
            contents={
                "eel": named(
                    "npcs/beasts/eel",
                    "Eel",
                    rank=2,
                    nature="Beast",
                    features=["Slick"],
                    drives=["Feed", "Hide"],
                    tactics=["Coil"],
                    variants={"old": named("npcs/beasts/eel/old", "Old eel", rank=4)},
                )
            },
        )
    },
}


@pytest.fixture(scope="module")
def bench():
    host = Game(key="fen", name="Fen")
    bench = Bench([Package.model_validate(FILE)], host, Keys(host))
    for key in ("slight", "grave"):
        bench.add("ranks", rules.Rank(key=key, label=key.title()))
    add_oracles(bench)
    add_setting(bench)
    return bench


@pytest.fixture(scope="module")
def game(bench):
    game = bench.host.but(**{name: list(parts.values()) for name, parts in bench.added.items()})
    assert checks.check(game) == []
    return game


def test_a_table_is_named_by_as_little_as_tells_it_from_the_rest(game):
    assert [(each.key, each.title, each.group) for each in game.tables[:4]] == [
        ("bad-weather", "Bad Weather", "The Wild"),
        ("likely", "Likely", "The Wild"),
        ("birds-name", "Birds: Name", "The Wild · Birds"),
        ("fish-name", "Fish: Name", "The Wild · Fish"),
    ]


@pytest.mark.parametrize(
    ("key", "faces", "words"),
    [
        ("bad-weather", [1], "Fog off the mere — Thick"),
        ("bad-weather", [2, 1], "Birds flee → Heron"),
        ("bad-weather", [3], "Birds might flee"),
        ("bad-weather", [4, 1], "The hour of the Heron"),
        ("bad-weather", [5, 3, 3, 1], "Two at once → Birds might flee · Fog off the mere — Thick"),
        ("bad-weather", [6, 3, 3], "Worse → Birds might flee · Birds might flee"),
        ("likely", [44], "Yes (Something else stirs.)"),
        ("truths-the-flood", [1], "It never ebbed."),
        ("truths-the-flood", [2, 2], "Someone opened the gates. → A nun"),
    ],
)
def test_a_roll_gives_what_the_file_says(game, key, faces, words):
    table, dice = game.part("tables", key), ScriptedDice(faces)
    assert (queries.result_of(game, table, table.draw(dice), dice), dice.used) == (
        words,
        len(faces),
    )


def test_a_table_that_cannot_be_rolled_is_left_out_with_a_warning(bench, game):
    [warning] = bench.warnings
    assert "“Tides” was left out. 1d6 rolls from 1 to 6" in warning
    assert game.part("tables", "tides") is None


def test_a_truth_is_a_guide_to_its_options(game):
    [guide] = game.guides
    assert guide.text.split("\n\n") == [
        *("**Option 1**", "It never ebbed.", "**Quest starter:** Row."),
        *("**Someone opened the gates.**", "It was:", "- A miller\n- A nun"),
    ]


def test_a_variant_is_an_npc_that_takes_after_its_kind(game):
    assert [(npc.name, npc.group, npc.tags, npc.drive, npc.moves) for npc in game.npcs] == [
        ("Eel", "Beasts", ("Grave", "Beast"), "Feed; Hide", ("Coil",)),
        ("Old eel", "Beasts", ("Rank 4",), "Feed; Hide", ("Coil",)),
    ]
