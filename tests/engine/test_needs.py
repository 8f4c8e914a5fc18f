"""What a move needs holds however it is made: as a deed, as help, or in defence."""

import pytest

from moves.engine import directing, revising
from moves.engine.base import RefusalError
from moves.engine.menus import menu

from .table import GM, Table


def band(key, **needs):
    table = Table("band", "{Ann: {}, Bo: {}, Cy: {}}")
    data = table.game.model_dump() | {"playbooks": [{"key": "chef", "label": "Chef"}]}
    data["moves"] = [move | needs if key in (move["key"], "*") else move for move in data["moves"]]
    table.game = type(table.game).model_validate(data)
    table.stage.world = table.stage.world.with_values("Ann", playbook="chef")
    return table


def defences(table):
    [prompt] = table.play.prompts
    return [choice.key for choice in menu(table.stage.situation(table.latest), prompt.task).choices]


@pytest.mark.parametrize("scope", ["character", "table"])
def test_help_can_be_once_a_night(scope):
    table = band("twist-fate", once_a_night=scope)
    table.move("Ann", "survey", 3, 3)
    table.help("Bo", "twist-fate")
    table.answer(GM, "approve", dice=[4])
    table.move("Ann", "survey", 3, 3)
    with pytest.raises(RefusalError, match="once tonight"):
        table.help("Bo" if scope == "character" else "Cy", "twist-fate")
    table.new(GM, directing.end_night)
    table.move("Ann", "survey", 3, 3)
    table.help("Bo", "twist-fate")
    assert table.play.acts[1].actor == "Bo"


def test_declined_help_is_not_used_up():
    table = band("twist-fate", once_a_night="character")
    table.move("Ann", "survey", 3, 3)
    table.help("Bo", "twist-fate")
    assert table.held("Bo") == ["made:twist-fate"]
    table.answer(GM, "decline")
    assert table.held("Bo") == []
    table.do(GM, revising.undo)
    assert table.held("Bo") == []


def test_help_that_can_no_longer_be_paid_for_is_not_used_up():
    table = band("twist-fate", once_a_night="character")
    table.move("Ann", "survey", 3, 3)
    table.help("Bo", "twist-fate")
    table.stage.world = table.stage.world.with_values("Bo", tracks={"stress": 9})
    table.answer(GM, "approve")
    assert (table.play.acts[1].void, table.held("Bo")) == (True, [])


@pytest.mark.parametrize(
    "needs", [{"playbook": "chef"}, {"needs_track": "xp", "needs_at_least": 1}]
)
def test_a_defender_is_offered_only_their_own_moves(needs):
    table = band("cook", **needs)
    table.move("Ann", "survey", against="Bo")
    assert defences(table) == ["survey", "skirmish", "cater", "power-through-it"]
    with pytest.raises(RefusalError, match="isn't one of the choices"):
        table.answer("Bo", "cook")


def test_a_defence_uses_up_a_once_a_night_move():
    table = band("cook", once_a_night="character")
    table.move("Ann", "survey", against="Bo")
    table.answer("Bo", "cook", dice=[3, 3, 4, 4])
    table.move("Ann", "survey", against="Bo")
    assert "cook" not in defences(table)


def test_nobody_is_challenged_who_has_nothing_to_roll():
    table = band("*", playbook="chef")
    table.game = table.game.model_copy(update={"opposed_fallback": ""})
    with pytest.raises(RefusalError, match="Bo has no move to defend with"):
        table.move("Ann", "survey", against="Bo")
