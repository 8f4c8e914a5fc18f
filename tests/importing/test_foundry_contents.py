import json
import random
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import pytest

from moves.engine import checks
from moves.importing.assembling import assemble
from moves.importing.foundry.babele import translated
from moves.importing.foundry.contents import read_package
from moves.importing.sources import read_download
from moves.importing.summary import report
from moves.importing.transcripts import ReadTrack

from .packages import RESULTS, SHEET, choices, document, made_character, move, pack, package, read

WILD = Path(__file__).parent / "pastes" / "wild"


def ticks(*labels):
    return {str(place): {"label": label, "value": False} for place, label in enumerate(labels)}


def tags(*words):
    return json.dumps([{"value": each} for each in words])


LOOKOUT = document(
    "playbook",
    "The Lookout",
    slug="eyes",
    description="<p>You see far.</p>",
    stats={"salt": {"value": 2}, "voi": {"value": 0}, "luck": {"value": -1}},
    choiceSets=[choices("Spot", "Hook"), choices("Gull", "Coat", title="Choose one", grantOn=1)],
    attributes={
        "hp": {"type": "Resource", "max": 7},
        "home": {
            "label": "Home",
            "type": "Details",
            "choices": [{"value": "<h3>Reef</h3><p>Sharp.</p>"}, {"value": "<b>Bay:</b> Calm."}],
        },
        "creed": {"label": "Creed", "type": "LongText", "choices": [{"value": "Never blink."}]},
        "improvements": {
            "type": "ListMany",
            "description": "From level 5 or higher.",
            "options": ticks("Get +1 Salt", "Take a move", "Take a move"),
        },
    },
)
COOK = document(
    "class",
    "The Cook",
    hp=6,
    damage="d8",
    origins={"0": {"label": "Galley", "description": "Warm."}},
    equipment={
        "0": {"label": "Starting gear", "mode": "checkbox", "items": ["Coat"]},
        "1": {"label": "Your tool", "mode": "radio", "items": [None, "Hook", "Coat"]},
    },
)
THINGS = [
    document("equipment", "Hook", tags=tags("+1 damage", "2 piercing", "SEA.wet"), weight=1),
    document("equipment", "Coat", tags="1-armour, 3 uses"),
    document("spell", "Calm", spellLevel=3, description="<p>The sea lies down.</p>"),
    document("pilots.pet", "Gull", petDescription="Loud.", knacks=[{"name": "flies"}]),
    document("tag", "Wet", description="<p>It drips.</p>"),
]
SHARK = document(
    "npc",
    "Shark",
    {"items": [document("npcMove", "Circle", description="Slowly.")]},
    tags=tags("large"),
    details={"biography": "<p>Grey.</p><p>Instinct: To feed</p><ul><li>Bite</li></ul>"},
    attributes={
        "hp": {"value": 3, "max": 12},
        "ac": {"value": 1},
        "damage": {"value": "d8+1", "piercing": "1 piercing"},
        "lair": {"label": "Lair", "value": "The wreck"},
    },
)
WEATHER = {
    "name": "Weather",
    "formula": "1d6",
    "results": [
        {"range": [4, 5], "name": "Fog", "description": "<p>Thick.</p>"},
        {"range": [1, 3], "text": "Fair"},
        {"range": [6, 6], "text": "Old name", "documentId": "Shark"},
    ],
}
MOVES = [
    move("Spot", rollType="salt", moveResults=RESULTS),
    move("Stew", "starting", **{"class": "The Cook"}),
    move("Feast", "advanced", requiresMove="Stew", **{"class": "The Cook"}),
]


def whole(**more):
    return package(
        pack("Moves", *MOVES, LOOKOUT, COOK, *THINGS, folders={"f": ("Deck",)}),
        pack("Beasts", SHARK, kind="Actor"),
        pack("Tables", WEATHER, kind="RollTable"),
        labels={"SEA.wet": "wet"},
        **more,
    )


@pytest.fixture(scope="module")
def found():
    return read_package(whole())


def asked(playbook):
    return {
        question.text: (question.least, question.most, [each.label for each in question.answers])
        for question in playbook.questions
    }


def test_a_playbook(found):
    lookout = found.playbooks[0]
    assert lookout.stat_lines == ({"salt": 2, "voi": 0, "luck": -1},)
    assert (lookout.maxima, lookout.things) == ({"hp": 7}, ("Hook",))
    assert asked(lookout) == {
        "Choose one": (1, 1, ["Gull", "Coat"]),
        "Home": (1, 1, ["Reef", "Bay"]),
    }
    assert [(each.text, each.times, each.least_level) for each in lookout.advances] == [
        ("Get +1 Salt", 1, 5),
        ("Take a move", 2, 5),
    ]
    assert "Never blink." in lookout.text


def test_a_systems_class(found):
    cook = found.playbooks[1]
    assert (cook.maxima, cook.damage, cook.things) == ({"hp": 6}, "d8", ("Coat",))
    assert asked(cook) == {"Your tool": (1, 1, ["Hook", "Coat"]), "Origin": (1, 1, ["Galley"])}
    assert cook.advances[0].moves == ("Feast",)


def test_where_no_field_says_which_moves_come_first_the_player_is_asked():
    playbook = document("playbook", "The Cook", description="<p>You get two of these.</p>")
    (cook,) = read(pack("Cook", playbook, move("Stew"), move("Fry"))).playbooks
    assert [answer.moves for answer in cook.questions[0].answers] == [("Stew",), ("Fry",)]


def test_a_track_names_its_playbook_by_slug():
    track = ReadTrack(key="glare", label="Glare", playbooks=["eyes"])
    config = replace(SHEET, transcript=SHEET.transcript.but(tracks=[track]))
    assert read_package(whole(config=config)).tracks[0].playbooks == ("The Lookout",)


def test_things(found):
    hook, coat, calm, gull = found.things
    assert (hook.damage, hook.pierces, hook.weight, hook.tags[-1]) == ("+1", 2, 1, "wet")
    assert (coat.armour, coat.uses) == (1, 3)
    assert (calm.shelf, calm.tags, calm.text) == ("Spells", ("level 3",), "The sea lies down.")
    assert (gull.shelf, gull.text) == ("Pet", "Loud.\n\n- flies")
    assert found.guides == (("Tags", "- **Wet**: It drips."),)


def test_an_npc(found):
    (shark,) = found.npcs
    assert (shark.hp, shark.armour, shark.damage) == (12, 1, "d8+1 1 piercing")
    assert (shark.drive, shark.moves) == ("To feed", ("Circle: Slowly.", "Bite"))
    assert (shark.group, shark.tags) == ("Beasts", ("large",))
    assert shark.text == "Grey.\n\n**Lair:** The wreck"


def test_a_table(found):
    (table,) = found.tables
    assert table.dice == "1d6"
    assert table.rows == ((1, 3, "Fair"), (4, 5, "Fog: Thick."), (6, 6, "Shark"))


def test_every_playbook_makes_a_character(found):
    game = assemble(found, "Pilots").game
    assert checks.check(game) == []
    lookout, cook = (made_character(game, playbook.key) for playbook in game.playbooks)
    assert (lookout.stats["salt"], lookout.maxima) == (2, {"hp": 7})
    assert [game.moves_by_key[key].name for key in cook.moves] == ["Stew"]
    assert "Coat" in [thing.label for thing in cook.things]


@pytest.mark.parametrize("name", ["damage.json", "formula.json", "french.json"])
def test_wild_items(name):
    source = read_download([WILD / name])
    printed = report(source, assemble(source, "Wild"))["moves"]
    expected = json.loads((WILD / "expected.json").read_text(encoding="utf-8"))[name]["moves"]
    for got, wanted in zip(printed, expected, strict=True):
        outcomes = wanted.pop("outcomes")
        assert got["outcomes"].keys() == outcomes.keys()
        assert all(quality in outcomes[span] for span, quality in got["outcomes"].items())
        assert json.loads(json.dumps({key: got[key] for key in wanted})) == wanted


FRENCH = {
    "fr/pilots.moves.json": {
        "label": "Actions",
        "mapping": {"win": "data.moveResults.success.value"},
        "folders": {"Deck": "Pont"},
        "entries": {
            "Spot": {"name": "Guetter", "description": "<p>Tu vois.</p>", "win": "Terre."},
            "Stew": {"name": "Mijoter"},
            "TheCook": {"name": "Le Coq", "origins": {"0": {"label": "Cambuse"}}},
        },
    },
    "fr/pilots.beasts.json": {
        "entries": [{"id": "Shark", "name": "Requin", "items": {"Circle": {"name": "Tourner"}}}]
    },
    "fr/pilots.tables.json": {"entries": {"Weather": {"results": {"1-3": "Beau"}}}},
}


def test_a_translation_is_laid_over_and_links_hold():
    original = whole()
    french = translated(original, FRENCH)
    found = read_package(french)
    spot, stew, feast = found.moves
    assert (spot.place, spot.playbook) == ("Actions › Guetter", "The Lookout")
    assert (spot.text[:8], spot.outcomes[0].text) == ("Tu vois.", "Terre.")
    assert (stew.playbook, feast.requires) == ("Le Coq", "Mijoter")
    assert asked(found.playbooks[1])["Origin"][2] == ["Cambuse"]
    assert found.npcs[0].moves[0] == "Tourner: Slowly."
    assert [row[2] for row in found.tables[0].rows] == ["Beau", "Fog: Thick.", "Requin"]
    assert french.packs[0].folders == {"f": ("Pont",)}
    assert original.packs[0].documents[0].data["name"] == "Spot"


ODD = [None, -3, 10**30, 0.5, True, "", "\0\ud800", "[", "…", [], [1], [{}], {}, {"value": []}]


def places(value):
    inside = value.items() if isinstance(value, dict) else enumerate(value)
    for key, member in inside:
        yield value, key
        if isinstance(member, dict | list):
            yield from places(member)


def spoil(value, chance, times):
    for holder, key in chance.sample(list(places(value)), times):
        holder[key] = deepcopy(chance.choice(ODD))


def test_fields_of_the_wrong_type_do_no_harm():
    for seed in range(60):
        chance, spoilt, french = random.Random(seed), deepcopy(whole()), deepcopy(FRENCH)
        spoil([each.data for part in spoilt.packs for each in part.documents], chance, 25)
        spoil(french, chance, 4)
        sound = pack("Sound", move("Row", "basic"))
        found = read_package(translated(replace(spoilt, packs=(*spoilt.packs, sound)), french))
        assert "Row" in [each.name for each in found.moves], seed
