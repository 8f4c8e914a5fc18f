import json
from dataclasses import replace

import pytest

from moves.importing.foundry.sheet_config import SheetConfig
from moves.importing.sources import read_sources

from .packages import RESULTS, SHEET, choices, document, move, owners, pack, read

LOOKOUT, COOK = document("playbook", "The Lookout"), document("playbook", "The Cook")


def rolled(**system):
    return read(pack("Moves", move("Steer", "basic", moveResults=RESULTS, **system))).moves[0]


@pytest.mark.parametrize(
    ("formula", "roll"),
    [
        ("2d6+@conditionCount", ("conditions", "", 0)),
        ("2d6 + (@stats.salt.value) − 1", ("stat", "salt", -1)),
        ("2d6+@voi.mod", ("stat", "voi", 0)),
        ("2d6 + @attributes.fame.value[renown]", ("stat", "fame", 0)),
        ("2d6+@attrTop.fame.value-2", ("stat", "fame", -2)),
        ("2d6+2+@resources.forward.value", ("nothing", "", 2)),
        ("", ("nothing", "", 0)),
    ],
)
def test_a_formula_is_rolled(formula, roll):
    found = rolled(rollType="formula", rollFormula=formula)
    assert ((found.rolls, found.stat, found.bonus), found.warnings) == (roll, ())


def test_a_formula_can_have_dice_of_its_own():
    found = rolled(rollType="formula", rollFormula="3d6+@stats.salt.value")
    assert (found.dice, found.stat) == ("3d6", "salt")


@pytest.mark.parametrize(
    "formula",
    ["2d6-@conditionCount", "2d6+@stats.salt.value+@stats.luck.value", "2d6+max(@a,1)", "2d6+@wit"],
)
def test_what_cannot_be_added_is_typed(formula):
    found = rolled(rollType="formula", rollFormula=formula)
    assert (found.rolls, found.stat, len(found.warnings)) == ("number", "", 1)


@pytest.mark.parametrize(
    ("system", "roll"),
    [
        ({"rollType": "Voice"}, ("stat", "voi")),
        ({"rollType": "renown"}, ("stat", "fame")),
        ({"rollType": "button"}, ("number", "")),
        ({"description": "When you steer, roll+Button."}, ("number", "")),
    ],
)
def test_no_move_adds_a_stat_to_the_sheet(system, roll):
    found = rolled(**system)
    assert (found.rolls, found.stat) == roll


def test_a_roll_that_is_only_mentioned_is_not_made():
    found = read(pack("Moves", move("Brace", description="When you fall, roll +Salt twice.")))
    assert found.moves[0].rolls == ""


def test_with_no_sheet_a_playbook_gives_the_stats():
    playbook = document("playbook", "The Cook", stats={"zest": {"label": "Zest", "value": 1}})
    found = read(pack("Moves", playbook, move("Stew")), config=SheetConfig())
    assert [stat.label for stat in found.stats] == ["Zest"]


def test_inline_rolls_keep_their_dice():
    words = "[[/r 1d6+1]]{1d6+1}, [[/r 2d4[cold] # why]], [[/r 1d8]]{the tide}"
    assert read(pack("Moves", move("Wait", description=words))).moves[0].text == (
        "1d6+1, 2d4, the tide (1d8)"
    )


def test_only_players_moves_are_moves():
    shark = document("npc", "Shark", {"items": [move("Bite")]})
    found = read(
        pack("Moves", move("Row", "basic"), document("npcMove", "Loom"), document("tag", "Wet")),
        pack("GM Moves", move("Turn the Tide", "")),
        pack("Extras", move("On Weather", "rules"), move("#[CF_tempEntity]")),
        pack("Beasts", shark, kind="Actor"),
        pack("Lore", {"name": "Tides", "pages": []}, {"name": "Ports"}, kind="JournalEntry"),
    )
    assert [(each.name, each.place) for each in found.moves] == [("Row", "Moves › Row")]
    assert "Turn the Tide" in dict(found.guides)["GM Moves"]
    (skipped,) = found.skipped
    assert (skipped.file, skipped.why[:8], skipped.why[-12:]) == (
        "Lore",
        "Journals",
        "Tides, Ports",
    )


def test_choice_sets_say_who_has_a_move_and_from_when():
    sets = [
        choices("Spot"),
        choices("Hail", "Climb", "Doze", grantOn=1, desc="Choose two."),
        choices("Foresee", grantOn=1, advancement=5),
    ]
    moves = map(move, ["Spot", "Hail", "Climb", "Doze", "Foresee"])
    playbook = document("playbook", "The Lookout", choiceSets=sets)
    found = read(pack("Moves", move("Row", "basic"), *moves, playbook))
    assert owners(found) == {"Row": ("", False), "Spot": ("The Lookout", False)} | dict.fromkeys(
        ["Hail", "Climb", "Doze", "Foresee"], ("The Lookout", True)
    )
    (question,) = found.playbooks[0].questions
    assert (question.least, question.most, question.answers[2].moves) == (2, 2, ("Doze",))
    late = found.playbooks[0].advances[-1]
    assert (late.moves, late.least_advances) == (("Foresee",), 4)


def test_a_pack_a_folder_a_field_or_a_link_names_the_owner():
    linking = document("playbook", "The Diver", description="@UUID[Item.Sink]{Sink}")
    found = read(
        pack("Playbooks", LOOKOUT, COOK, linking),
        pack("Lookout Moves", move("Spot", "starting")),
        pack("Lookout Captain", move("Command", "rank")),
        pack(
            "Moves",
            move("Stew", "advanced", {"folder": "f"}),
            move("Fry", "starting", playbook="the-cook"),
            move("Sink", "starting"),
            folders={"f": ("Cook",)},
        ),
    )
    assert owners(found) == {
        "Spot": ("The Lookout", False),
        "Command": ("", False),
        "Stew": ("The Cook", True),
        "Fry": ("The Cook", False),
        "Sink": ("The Diver", False),
    }


def test_packs_are_named_for_playbooks_in_any_language():
    found = read(
        pack("Libretti", LOOKOUT, COOK),
        pack("Mosse: Lookout", move("Spot")),
        pack("Mosse: Cook", move("Stew")),
    )
    assert [each.playbook for each in found.moves] == ["The Lookout", "The Cook"]


def test_a_copied_move_counts_once_and_belongs_to_each_playbook():
    ready = document("character", "Ann", {"items": [move("Haggle", description="Mine now.")]})
    found = read(
        pack("Lookout", LOOKOUT, move("Haggle", "advanced"), move("Rest", "core")),
        pack(
            "Cook",
            COOK,
            move("Haggle", "advanced", {"_id": "other"}),
            move("Rest", "core", description="By the stove."),
        ),
        pack("Crew", ready, kind="Actor"),
    )
    assert [each.name for each in found.moves] == ["Haggle", "Rest", "Rest"]
    assert len({each.id for each in found.moves}) == 3
    assert (found.moves[0].playbook, found.playbooks[1].learns) == ("The Lookout", ("Haggle",))


def test_a_playbook_that_comes_as_a_character():
    items = [move("Row", "basic"), move("Stew")]
    cook = document("character", "Cook sheet", {"items": items}, details={"playbook": "The Cook"})
    found = read(pack("Playbooks", cook, kind="Actor"))
    assert owners(found) == {"Row": ("", False), "Stew": ("The Cook", False)}
    assert found.skipped == ()


def test_what_a_move_requires_and_replaces():
    cook = {"class": "The Cook"}
    found = read(
        pack(
            "Moves",
            move("Cook’s Nose", "starting", uses=2, **cook),
            move("Feast", "advanced", requiresMove="Cook's nose", requiresLevel=6, **cook),
            move("Banquet", "advanced", description="<p><i>Replaces:</i> Feast</p>", **cook),
            move("Bake", "starting", moveGroup="oven", **cook),
            move("Roast", "starting", moveGroup="oven", **cook),
        )
    )
    nose, feast, banquet, bake, _roast = found.moves
    assert (nose.uses, nose.taken, bake.taken) == (2, False, True)
    assert (feast.requires, feast.least_level, banquet.replaces) == ("Cook’s Nose", 6, "Feast")
    (question,) = found.playbooks[0].questions
    assert (question.most, [answer.label for answer in question.answers]) == (1, ["Bake", "Roast"])


def test_a_type_that_the_sheet_gives_nobody_has_to_be_taken():
    config = replace(SHEET, starting=frozenset({"sea"}))
    found = read(pack("Moves", move("Row", "sea"), move("Knighted", "reward")), config=config)
    assert owners(found) == {"Row": ("", False), "Knighted": ("", True)}


def test_a_broken_document_is_skipped_with_its_reason():
    deep = move("Dive", description="<div>" * 60)
    found = read(pack("Moves", move("Row"), deep, move("Float", top={"system": 3})))
    assert [each.name for each in found.moves] == ["Row"]
    assert [each.file for each in found.skipped] == ["Moves › Dive", "Moves › Float"]
    assert "nested too deeply" in found.skipped[0].why


def test_a_playbooks_pack_may_hold_its_special_move_and_copies_of_basic_ones():
    found = read(
        pack("Basic", move("Row", "basic")),
        pack("Lookout", LOOKOUT, move("Row", "basic"), move("Wave", "special")),
        pack("Keeper Moves", document("playbook", "The Keeper"), move("Trim", "starting")),
    )
    assert owners(found) == {
        "Row": ("", False),
        "Wave": ("The Lookout", False),
        "Trim": ("The Keeper", False),
    }


def test_with_no_manifest_each_database_file_is_a_pack():
    packs = {"playbooks": [LOOKOUT, COOK], "cook-moves": [move("Stew")], "rest": [move("Row", "")]}
    files = [(f"{name}.db", json.dumps(documents).encode()) for name, documents in packs.items()]
    assert owners(read_sources(files)) == {"Stew": ("The Cook", True), "Row": ("", False)}
