"""Blows that ignore some armour, and numbers that bear on one stat's rolls."""

from fractions import Fraction

import pytest
from django.utils import translation

from moves.engine import (
    GM,
    Declaration,
    Game,
    Hand,
    Play,
    RefusalError,
    Sheet,
    Turn,
    World,
    checks,
    editing,
    forecast,
    owning,
    queries,
    rules,
    serials,
    starting,
    state,
)
from moves.engine.commands.interpreter import run

FERRY = Game(key="ferry", name="Ferry").but(
    stats=[{"key": "wits", "label": "Wits"}, {"key": "arm", "label": "Arm"}],
    tracks=[{"key": "harm", "label": "Harm", "holders": "everyone", "damage": "raises"}],
    fields=[
        {"key": kind, "label": kind, "kind": kind, "holders": "everyone"}
        for kind in ("armour", "damage")
    ],
    conditions=[{"key": "dazed", "label": "Dazed", "amount": -2, "stat": "wits"}],
    modifiers=[{"key": "fog", "label": "Fog", "amount": -1, "stat": "wits"}],
    moves=[owning.plain_move("read", "Read", "wits"), owning.plain_move("row", "Row", "arm")],
)


def turn_of(game, *sheets, hand=None):
    hand = hand or Hand("", characters=frozenset(["1", GM]), gm=True)
    return Turn(game, Play(), World({s.id: s for s in sheets}), hand, lambda n: n, serials("t"))


def weapon(name="Pick", **cells):
    return state.Thing(id=name, key=name, label=name, field="gear", in_use=True, **cells)


@pytest.mark.parametrize(
    ("die", "things", "step", "dealt"),
    [
        ("d8", [], {}, 5),
        ("d8 piercing", [], {}, 8),
        ("d8+2 piercing", [], {}, 10),
        ("d8 + 2 piercing", [], {}, 10),
        ("2 piercing", [], {}, 2),
        ("d8 piercing 2", [], {}, 7),
        ("Bite (d8+1 damage, 1 piercing)", [], {}, 7),
        ("d8 piercing 9", [], {}, 8),
        ("d8", [], {"pierces": 1}, 6),
        ("d8", [], {"ignores_armour": True}, 8),
        ("d8", [weapon(pierces=1)], {"pierces": 1}, 7),
        ("d8", [weapon(damage="d10"), weapon("Awl", damage="d4", pierces=2)], {}, 7),
        ("d8", [weapon(pierces=1)], {"plus": "+1d6"}, 12),
        ("2", [], {"plus": "+1", "pierces": 1}, 1),
        ("d8", [weapon(piercing=True)], {"dice": "d4"}, 1),
    ],
)
def test_what_gets_through_three_armour(die, things, step, dealt):
    steps = [{"kind": "pick_character"}, {"kind": "damage", **step}]
    game = FERRY.but(moves=[{"key": "hit", "name": "Hit", "start": steps}])
    assert checks.check(game) == []
    dealer = Sheet(id="1", name="Ash", fields={"damage": die}, things=things)
    turn = turn_of(game, dealer, Sheet(id="2", name="Crab", npc=True, fields={"armour": "3"}))
    starting.start(turn, Declaration(actor="1", move="hit", target="2"))
    run(turn)
    assert turn.world.sheets["2"].tracks["harm"] == dealt


@pytest.mark.parametrize("cells", [{"piercing": True}, {"pierces": 2}])
def test_piercing_with_no_word_of_the_games_is_stored_alike_in_every_language(cells):
    steps = [{"kind": "pick_character"}, {"kind": "damage", "pierces": 1}]
    game = FERRY.but(piercing_word="", moves=[{"key": "hit", "name": "Hit", "start": steps}])

    def stored(language):
        dealer = Sheet(id="1", name="Ash", fields={"damage": "d8"}, things=[weapon(**cells)])
        turn = turn_of(game, dealer, Sheet(id="2", name="Crab", npc=True))
        with translation.override(language):
            starting.start(turn, Declaration(actor="1", move="hit", target="2"))
            run(turn)
            return turn.play.model_dump_json()

    assert stored("ko") == stored("en")
    assert "d8 piercing" in stored("ko")


def test_what_is_added_to_damage_needs_its_sign():
    move = {"key": "hit", "name": "Hit", "start": [{"kind": "damage", "plus": "1d6"}]}
    assert [fault.field for fault in checks.check(FERRY.but(moves=[move]))] == ["plus"]


@pytest.mark.parametrize(
    ("move", "rating", "success", "kept"),
    [("read", -3, 0, 0), ("roll-wits", -3, 0, 0), ("row", 0, Fraction(1, 6), 1)],
)
def test_a_penalty_to_one_stat_bears_on_its_rolls_alone(move, rating, success, kept):
    fog = state.modifier_from(FERRY.modifiers[0], "f", "")
    sheet = Sheet(id="1", name="Ash", conditions={"dazed": "marked"}, modifiers=[fog])
    turn, declared = turn_of(FERRY, sheet), Declaration(actor="1", move=move)
    plan = forecast.of_start(FERRY, turn.world, declared).plan
    assert (plan.rating, plan.odds.get("success", 0)) == (rating, success)
    starting.start(turn, declared)
    run(turn)
    assert turn.play.acts[0].roll.plan == plan
    assert len(turn.world.sheets["1"].modifiers) == kept


def test_its_terms_name_the_stat_which_the_game_must_have():
    [dazed], [fog] = FERRY.conditions, FERRY.modifiers
    assert state.condition_terms(FERRY, dazed) == "−2 on Wits rolls"
    assert state.terms_of(FERRY, fog.but(moves=["read"])) == "on Read with Wits, next roll"
    faults = checks.check(FERRY.but(stats=FERRY.stats[1:], moves=[]))
    assert [fault.place.key for fault in faults] == ["dazed", "fog"]


@pytest.mark.parametrize(
    ("cells", "is_theirs"),
    [
        ({"label": "−1 ongoing until you sleep"}, True),
        ({"until": "camp"}, True),
        ({"until": "scene"}, False),
        ({"label": "Cursed"}, False),
        ({"label": "Bound until dawn", "effect": "note"}, False),
    ],
)
def test_a_player_ends_what_the_story_ends(cells, is_theirs):
    held = state.Modifier(id="m", key="m", label="Weary", effect="bonus", once=False).but(**cells)
    sheet = Sheet(id="1", name="Ash", modifiers=[held])
    turn = turn_of(FERRY, sheet, hand=Hand("Ann", characters=frozenset("1")))
    if is_theirs:
        editing.clear_modifier(turn, "1", "m")
        assert not turn.world.sheets["1"].modifiers
    else:
        with pytest.raises(RefusalError, match="Only the GM"):
            editing.clear_modifier(turn, "1", "m")


def test_a_price_does_not_repeat_its_label():
    clear = [{"kind": "condition", "action": "clear"}]
    options = [
        {"key": "same", "label": "Clear a Condition.", "steps": clear},
        {"key": "other", "label": "Catch your breath", "steps": clear},
    ]
    move = rules.Move(key="rest", name="Rest").but(
        start=[{"kind": "choose", "options": "ways"}], lists={"ways": options}
    )
    turn = turn_of(FERRY.but(moves=[move]), Sheet(id="1", name="Ash"))
    starting.start(turn, Declaration(actor="1", move="rest"))
    run(turn)
    choices = queries.menu(turn, turn.play.prompts[0].task).choices
    assert [each.price for each in choices] == ["", "clear a Condition"]
