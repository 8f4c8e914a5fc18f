"""A module's sheet and its playbooks agree, in the game that is made of them."""

import pytest

from moves.engine import checks, find
from moves.files import FileError
from moves.importing.assembling import assemble
from moves.importing.foundry.parsing import Fields
from moves.importing.foundry.sheet_config import config_of

from .packages import RESULTS, choices, document, made_character, move, pack, read


def game_of(*documents, npc=None, **attributes):
    character = {
        "stats": {"salt": {"label": "Salt"}},
        "attributes": attributes,
        "moveTypes": {"knack": {"label": "Knacks", "playbook": True}},
    }
    sheet = {"actorTypes": {"character": character, "npc": {"attributes": npc or {}}}}
    found = read(pack("Moves", *documents), config=config_of(Fields(sheet), "sheet"))
    game = assemble(found, "Pilots").game
    assert checks.check(game) == []
    return game


def diver(**attributes):
    picks = choices("Sink", "Rise", title="Choose one", grantOn=1)
    playbook = document("playbook", "The Diver", choiceSets=[picks], attributes=attributes)
    return playbook, move("Sink", "knack"), move("Rise", "knack")


@pytest.mark.parametrize(
    ("label", "about", "asked"),
    [
        ("Home Port", "Pick one.", "Home Port: Pick one."),
        ("Whence?", "Pick one.", "Home Port: Whence? Pick one."),
        ("All sailors sail from somewhere.", "", "Home Port: All sailors sail from somewhere."),
    ],
)
def test_an_answer_goes_in_the_sheets_own_field(label, about, asked):
    ports = [{"value": "Reef"}, {"value": "Bay"}]
    own = {"type": "LongText", "label": label, "description": about, "choices": ports}
    game = game_of(*diver(port=own), port={"type": "LongText", "label": "Home Port"})
    [making] = (each for each in game.moves if each.use == "creation")
    assert making.start[-1].text == asked
    [(key, answer)] = made_character(game, "diver").fields.items()
    assert (key, find(game.fields, key).label) == ("home-port", "Home Port")
    assert answer in ("Reef", "Bay")


def test_a_label_that_is_only_its_key_is_put_into_words():
    game = game_of(*diver(), homePort={"type": "Text", "label": "HomePort"})
    assert game.fields[0].label == "Home port"


def test_an_advance_may_name_the_kind_of_move_that_it_teaches():
    lines = ["Take another Diver's Knack.", "Gain another knack, or buy a boat.", "Get a new hat"]
    game = game_of(*diver(advances={"type": "ListMany", "options": lines}))
    one, either, other = (each for each in game.moves if each.use == "advance")
    assert one.start[0].moves == ("sink", "rise")
    assert [(way.label, way.steps[0].kind) for way in either.lists["ways"]] == [
        ("Gain another knack", "learn"),
        ("Buy a boat", "note"),
    ]
    assert other.start[0].kind == "note"


@pytest.mark.parametrize(("other", "spent"), [("Luck", ["xp"]), ("Growth", [])])
def test_xp_buys_no_advance_beside_a_track_for_growth(other, spent):
    xp, more = ({"type": "Xp", "label": label, "max": 5} for label in ("Extra Puff", other))
    offer = game_of(*diver(), xp=xp, more=more).moves_by_key["take-an-advance"]
    assert [step.track for step in offer.start if step.kind == "track"] == spent


def test_a_number_that_a_formula_adds_is_rolled():
    formula = {"rollType": "formula", "rollFormula": "2d6 + @attributes.purse.value"}
    numbers = {key: {"type": "Number", "value": 2} for key in ("purse", "age")}
    game = game_of(move("Haggle", "basic", moveResults=RESULTS, **formula), **numbers)
    assert (game.moves[0].roll.rating, game.moves[0].roll.track) == ("track", "purse")
    assert find(game.tracks, "purse").start == 2
    assert [each.label for each in game.fields if each.kind == "number"] == ["Age"]


def test_characters_and_npcs_share_one_armour_and_one_damage():
    both = {"armor": {"type": "Number"}, "damage": {"type": "Roll"}}
    game = game_of(*diver(), npc=both, **both)
    assert [
        (each.kind, each.holders) for each in game.fields if each.key.startswith(tuple(both))
    ] == [
        ("armour", "everyone"),
        ("damage", "everyone"),
    ]


def test_the_count_of_ammo_is_its_uses():
    [darts] = game_of(*diver(), document("equipment", "Darts", tags="near, 3 ammo")).items
    assert (darts.tags, darts.uses) == (("near", "ammo"), 3)


def test_a_list_of_ticks_is_a_list_to_pick_from():
    game = game_of(*diver(), hurts={"type": "ListMany", "options": ["Bruised", "Deaf"]})
    assert find(game.fields, "hurts").kind == "things"
    assert [(each.field, each.label) for each in game.items] == [
        ("hurts", "Bruised"),
        ("hurts", "Deaf"),
    ]


@pytest.mark.parametrize(("stats", "is_told"), [({}, True), ({"salt": {"value": 2}}, False)])
def test_the_gm_hears_if_no_playbook_has_starting_stats(stats, is_told):
    found = read(pack("Moves", move("Row", "basic"), document("playbook", "Rower", stats=stats)))
    assert ("no starting stats" in " ".join(assemble(found, "").warnings)) == is_told


def test_tables_of_one_name_are_told_apart():
    tables = [
        {"name": "Catch", "formula": f"1d{n}", "results": [{"range": [1, n], "text": "Cod"}]}
        for n in (4, 6)
    ]
    found = read(pack("Moves", move("Row", "basic")), pack("Sea", *tables, kind="RollTable"))
    assert [each.title for each in assemble(found, "").game.tables] == [
        "Catch (1d4)",
        "Catch (1d6)",
    ]


def test_a_least_bonus_above_the_greatest_is_refused():
    with pytest.raises(FileError, match="minMod and maxMod"):
        config_of(Fields({"minMod": 3, "maxMod": -3}), "sheet")
