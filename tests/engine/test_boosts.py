"""Damage and armour that are changed for one blow, or for a while."""

import pytest

from moves.engine import checks, kinds, queries, rules
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene

AIM = kinds.PickCharacter(kind="pick_character")
STRIKE = rules.Move(key="strike", name="Strike", start=[AIM, kinds.Damage(kind="damage", dice="2")])


def game_with(**boost):
    steel = rules.Move(
        key="steel", name="Steel", start=[kinds.Boost(kind="boost", **{"term": "+1"} | boost)]
    )
    hp = rules.Track(key="hp", label="HP", start=10, most=10, damage="lowers")
    return rules.Game(key="yard", name="Yard", tracks=[hp], moves=[steel, STRIKE])


@pytest.mark.parametrize(
    ("boost", "by", "dice", "hp", "held"),
    [
        ({"term": "+1"}, "Ann", [], 5, 0),
        ({"term": "+1d4"}, "Ann", [3], 3, 0),
        ({"term": "+1", "lasts": True}, "Ann", [], 4, 1),
        ({"term": "+1"}, "Bo", [], 6, 1),
        ({"boosts": "armour"}, "Bo", [], 7, 0),
        ({"boosts": "armour", "lasts": True}, "Bo", [], 8, 1),
    ],
)
def test_two_blows_after_a_boost(boost, by, dice, hp, held):
    blow = [{"Ann": {"move": "strike"}}, {"Ann": {"pick": ["Bo"]}}]
    script = [{by: {"move": "steel"}}, *blow, *blow]
    scene = {"name": "Bout", "cast": {"Ann": {}, "Bo": {}}, "dice": dice, "script": script}
    sheets = perform(game_with(**boost), Scene.model_validate(scene)).world.sheets
    assert (sheets["Bo"].tracks["hp"], len(sheets[by].modifiers)) == (hp, held)


@pytest.mark.parametrize(
    "boost", [{"term": "2"}, {"term": "+x"}, {"boosts": "armour", "term": "+d4"}]
)
def test_a_boost_that_is_no_term_is_a_fault(boost):
    assert checks.check(game_with()) == []
    assert len(checks.check(game_with(**boost))) == 1


@pytest.mark.parametrize(("who", "whose"), [("target", "character"), ("self", "target")])
def test_a_blow_is_read_back_with_whose_it_is(who, whose):
    told = kinds.Damage(kind="damage", who=who).describe(queries.Teller(game_with(), STRIKE))
    assert told.endswith(f"is hurt by the {whose}'s weapon.")
