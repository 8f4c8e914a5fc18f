"""A bonus that is for one stat's rolls, or for someone else."""

import pytest

from moves.engine import find, kinds
from tests.installing import basic_dungeon

from .desk import Desk


def saved(words):
    game, move = Desk(basic_dungeon(), f"Toast\nWhen you raise a glass, {words}").save()
    [grant] = [step for step in move.start if isinstance(step, kinds.Grant)]
    return move, grant, find(game.modifiers, grant.modifier)


@pytest.mark.parametrize(
    ("words", "amount"),
    [
        ("take -1 ongoing to WIS until you sober up.", -1),
        ("take -1 ongoing to WIS rolls until you sober up.", -1),
        ("take +1 forward when you roll+WIS.", 1),
        ("take +1 forward when you next roll+WIS.", 1),
    ],
)
def test_a_bonus_for_one_stat_applies_by_itself(words, amount):
    move, _grant, kind = saved(words)
    assert (move.roll, kind.stat, kind.amount, kind.opt_in) == (None, "wis", amount, False)


@pytest.mark.parametrize("who", ["a shipmate", "an ally", "someone"])
def test_a_bonus_for_someone_of_your_choice_is_the_targets(who):
    move, grant, _kind = saved(f"{who} of your choice takes +1 forward.")
    assert (move.start[0].kind, grant.who) == ("pick_character", "target")
