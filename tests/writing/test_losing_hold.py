"""Hold that is lost, where it is no price."""

import pytest
import yaml

from moves.engine import Move, kinds
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene
from moves.writing import catalogue
from tests.installing import basic_dungeon

from .desk import Desk

GAME = basic_dungeon()
for text in (
    "Wait\nWhen you wait, hold 1.",
    "Brace\nWhen you brace, hold 2. Spend hold to:\n- heal 1\n- stay put",
):
    GAME, _move = Desk(GAME, text).save()
HOLDING = "- Ann: {move: wait}\n- Ann: {move: brace}\n"
LIE = "- Ann: {move: lie}\n"


def play(words, script):
    game, _move = Desk(GAME, f"Lie\nWhen you lie, roll+DEX. On a hit, {words}.").save()
    scene = {"name": "scene", "cast": {"Ann": {}}, "dice": [6, 6], "script": yaml.safe_load(script)}
    return perform(game, Scene.model_validate(scene))


@pytest.mark.parametrize(
    ("words", "left"),
    [("lose any hold you have", 0), ("lose 2 hold", 1), ("spend 2 hold", 1), ("spend 5 hold", 0)],
)
@pytest.mark.parametrize("has_some", [True, False])
def test_what_there_is_goes_and_the_rest_still_happens(words, left, has_some):
    stage = play(f"{words} and mark XP", HOLDING * has_some + LIE)
    sheet = stage.world.sheets["Ann"]
    assert (len(sheet.modifiers), sheet.tracks["xp"]) == (left * has_some, 1)
    said = " ".join(str(line.text) for each in stage.plays.values() for line in each.play.lines)
    assert ("loses “Hold”" in said, "paid" in said) == (has_some, False)


def test_undo_gives_it_back():
    stage = play("lose all your hold", f"{HOLDING}{LIE}- GM: {{undo: true}}")
    assert len(stage.world.sheets["Ann"].modifiers) == 3


def test_a_price_of_several_has_to_be_there_in_full():
    price = kinds.Spend(kind="spend", modifier="hold", amount=2)
    game = GAME.but(moves=[*GAME.moves, Move(key="leap", name="Leap", start=(price,))])
    script = """
    - Ann: {move: wait}
    - Ann: {move: leap, refused: true}
    - Ann: {move: wait}
    - Ann: {move: leap}
    """
    scene = {"name": "scene", "cast": {"Ann": {}}, "script": yaml.safe_load(script)}
    assert not perform(game, Scene.model_validate(scene)).world.sheets["Ann"].modifiers


def test_the_menu_offers_it_and_gives_one_chip():
    offers = {offer.label: offer.effect for offer in catalogue(GAME)}
    desk = Desk(GAME, "Lie\nWhen you lie, roll+DEX. On a hit, good. On a miss, bad.")
    desk.correct(run="miss", effect=offers["Lose all hold"])
    desk.correct(run="mixed", effect=offers["Spend 1 hold"], amount="3")
    assert (desk.chips()["miss"], desk.chips()["mixed"]) == ("Lose all hold", "Lose 3 hold")


@pytest.mark.parametrize("verb", ["lose", "spend"])
def test_a_move_that_gives_hold_can_take_it_too(verb):
    desk = Desk(GAME, f"Lie\nWhen you lie, roll+DEX. On a hit, hold 2. On a miss, {verb} 1 hold.")
    assert desk.chips()["miss"] == "Lose 1 hold"
