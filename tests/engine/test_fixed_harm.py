"""Weapons and foes whose harm is a plain number."""

import pytest

from moves.engine import (
    GM,
    Answer,
    Declaration,
    Hand,
    Play,
    Sheet,
    Turn,
    World,
    answering,
    carrying,
    checks,
    queries,
    serials,
    starting,
    state,
)
from moves.playbooks.gear import read_line
from moves.starters import starter

SALT = starter("Salt", "2d6", ["Grit"], "boxes", conditions=["Afraid"])


def thing(line):
    _count, cells = read_line(line)
    return state.Thing(id=line, key="thing", field="gear", in_use=True, **cells)


def made(*steps, gear=(), foe=None, game=SALT, **own):
    game = game.but(
        moves=[{"key": "fight", "name": "Fight", "start": [{"kind": "pick_character"}, *steps]}]
    )
    sheets = {
        "1": Sheet(id="1", name="Ash", things=[thing(line) for line in gear], **own),
        "2": Sheet(id="2", name="Dog", npc=True, **(foe or {})),
    }
    hand = Hand("", characters=frozenset(["1", GM]), gm=True)
    turn = Turn(game, Play(), World(sheets), hand, lambda sides: sides, serials("t"))
    starting.start(turn, Declaration(actor="1", move="fight", target="2"))
    return turn


def harm(turn, who):
    return turn.world.sheets[who].tracks.get("harm", 0)


@pytest.mark.parametrize(
    ("notes", "damage", "tags"),
    [
        ("2-harm, loud", "2", ["loud"]),
        ("2-harm close loud", "2", ["close", "loud"]),
        ("1 Harm", "1", None),
        ("harm: 3", "3", None),
        ("2 damage", "2", None),
        ("+2 damage", "+2", None),
        ("+1 harm", "+1", None),
        ("d8 harm", "d8", None),
        ("+1 damage against beasts", None, ["+1 damage against beasts"]),
        ("2", None, ["2"]),
    ],
)
def test_gear_says_its_harm(notes, damage, tags):
    _count, cells = read_line(f"Pistol ({notes})")
    assert (cells.get("damage"), cells.get("tags")) == (damage, tags)
    assert not carrying.damage_problem(damage or "")


@pytest.mark.parametrize(
    ("gear", "armour", "dealt"),
    [
        (["Knife (1 harm)", "Pistol (2-harm)"], 0, 2),
        (["Pistol (2-harm)", "Scope (+2 damage)"], 1, 3),
        (["Pistol (2-harm)", "Rust (-3 damage)"], 0, 0),
        (["Knife (1 harm)"], 1, 0),
    ],
)
def test_the_best_weapon_deals_its_harm_less_armour(gear, armour, dealt):
    foe = {"things": [thing(f"Hide ({armour} armour)")]}
    turn = made({"kind": "damage"}, gear=gear, foe=foe)
    assert (harm(turn, "2"), turn.play.prompts) == (dealt, [])


def test_a_bonus_die_joins_fixed_harm():
    turn = made({"kind": "damage"}, gear=["Pistol (4-harm)", "Fire (+d2)"])
    assert harm(turn, "2") == 6


@pytest.mark.parametrize("words", ["3", "3-harm, messy"])
def test_a_foe_deals_the_harm_on_its_sheet(words):
    foe = {"fields": {"damage": words}}
    turn = made({"kind": "damage", "who": "self"}, gear=["Vest (1 armour)"], foe=foe)
    assert harm(turn, "1") == 2


@pytest.mark.parametrize(("sword", "offered", "dealt"), [("2", "3", 3), ("d8", "d8", 6)])
def test_with_no_weapon_the_gm_picks_as_the_game_counts(sword, offered, dealt):
    game = SALT.but(
        fields=[*SALT.fields, {"key": "gear", "label": "Gear", "kind": "things"}],
        items=[{"key": "sword", "label": "Sword", "field": "gear", "damage": sword}],
    )
    assert checks.check(game) == []
    turn = made({"kind": "damage"}, game=game)
    [prompt] = turn.play.prompts
    assert queries.menu(turn, prompt.task).choices[2].key == offered
    answering.answer(turn, prompt.token, Answer(picks=[offered]))
    assert harm(turn, "2") == dealt


def test_a_condition_that_is_marked_already_is_told():
    mark = {"kind": "condition", "condition": "afraid", "optional": True}
    turn = made(mark, conditions={"afraid": "marked"})
    assert str(turn.play.lines[-1].text) == "has Afraid marked already"


@pytest.mark.parametrize(
    ("label", "effect", "amount", "shown"),
    [
        ("+1 forward", "bonus", 1, ""),
        ("-1 ongoing", "bonus", -1, ""),
        ("−1 ongoing", "bonus", -1, ""),
        ("Advantage forward", "adv", 1, ""),
        ("Disadvantage forward", "dis", 1, ""),
        ("Distracted", "dis", 1, "dis"),
        ("+10 years", "bonus", 1, "+1"),
    ],
)
def test_an_effect_is_shown_unless_the_name_says_it(label, effect, amount, shown):
    modifier = state.Modifier(id="", key="k", label=label, effect=effect, amount=amount)
    assert str(state.unsaid_effect(modifier)) == shown
