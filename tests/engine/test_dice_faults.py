"""Mistakes that dice tools are known for, each held against the built-in games."""

from fractions import Fraction
from itertools import product

import pytest

from moves.engine import forecast, starting
from moves.engine.base import RefusalError
from moves.engine.dice import throw_for
from moves.engine.menus import menu
from moves.engine.outcomes import bands_of, odds, quality_of, throw_of
from moves.engine.sheets import GM
from moves.engine.starting import Declaration
from moves.engine.state import Answer
from tests.engine.table import GAME_KEYS, game_of, reply, run, staged, start


def table(game, cast, *faces):
    stage = staged(game, f"cast: {cast}\nscript: [expect: {{waiting: []}}]")
    dice = list(faces)
    stage.roller = lambda sides: dice.pop(0)
    return stage


def declare(stage, game, move, actor="Ann", **form):
    return start(stage, game_of(game), Declaration(move=move, actor=actor, **form))


def respond(stage, play_id, **given):
    reply(stage, play_id, stage.plays[play_id].play.decisions[0], Answer(**given))


def rolled(stage, play_id, act=0):
    return stage.plays[play_id].play.acts[act].roll


def labels(roll):
    return [roll.plan.label(factor) for factor in roll.plan.factors]


def held(stage, who="Ann"):
    return [modifier.key for modifier in stage.world.sheets[who].modifiers]


@pytest.mark.parametrize("way", ["plainly", "after a choice", "real dice", "attack", "defence"])
def test_a_modifier_applies_on_every_way_into_a_roll(way):
    stage = table("staff", "{Ann: {modifiers: [reckless]}, Bo: {}}", 4, 4, 4, 4)
    if way == "defence":
        play = declare(stage, "staff", "hunt", actor="Bo", against="Ann")
        respond(stage, play, picks=["cater"])
    elif way == "attack":
        play = declare(stage, "staff", "cater", against="Bo")
        respond(stage, play, picks=["hunt"])
    elif way == "plainly":
        play = declare(stage, "staff", "cater", choice=Answer(picks=["socialize"]))
    else:
        play = declare(stage, "staff", "cater", real_dice=way == "real dice")
        respond(stage, play, picks=["socialize"])
        if way == "real dice":
            respond(stage, play, faces=[4, 4])
    roll = rolled(stage, play, act=int(way == "defence"))
    assert (labels(roll), roll.reading.total, held(stage)) == (["Cater 0", "Reckless −1"], 7, [])


def test_pressing_roll_with_nothing_ticked_still_takes_the_penalty():
    stage = table("staff", "{Ann: {modifiers: [distracted, insight]}}", 5, 5)
    assert rolled(stage, declare(stage, "staff", "sneak")).reading.total == 9
    assert held(stage) == ["insight"]


def test_an_unrelated_bonus_and_penalty_stay_apart():
    stage = table("staff", "{Ann: {modifiers: [reckless, insight]}}", 5, 5)
    roll = rolled(stage, declare(stage, "staff", "sneak", use=["insight"]))
    assert labels(roll) == ["Sneak 0", "Reckless −1", "Insight +1"]


def test_a_move_that_never_rolls_spends_no_bonus():
    stage = table("dungeon", "{Ann: {modifiers: [lead]}}")
    respond(stage, declare(stage, "dungeon", "defy-danger", use=["lead"]), picks=["no-way"])
    assert held(stage) == ["lead"]


def test_zero_dice_never_give_a_critical():
    game = game_of("heroes")
    move = game.moves_by_key["manipulate"]
    chances = odds(bands_of(game, move, variant=True), throw_of(game, move, 0))
    assert (chances["critical"], chances["success"]) == (0, Fraction(1, 36))


def test_a_pool_is_floored_only_after_its_bonuses():
    stage = table("heroes", "{Ann: {modifiers: [answers]}}", 5)
    assert rolled(stage, declare(stage, "heroes", "observe", use=["answers"])).faces == (5,)
    assert throw_for("Nd6", -1 + 2).count == 1
    assert throw_for("Nd6", -2 + 1).keeps == "lowest"


@pytest.mark.parametrize("variant", ["", "Gift"])
def test_the_preview_is_the_roll(variant):
    cast = "{Ann: {stats: {intelligence: 1, agility: 3}, powers: {Gift: agility}, modifiers: [answers]}}"  # noqa: E501
    stage, game = table("heroes", cast, *[2] * 6), game_of("heroes")
    form = {"use": ["answers"], "variant": variant, "choice": Answer(picks=["reference"])}
    declared = Declaration(move="knowledge-is-power", actor="Ann", **form)
    preview = forecast.of_start(game, stage.world, declared).plan
    assert preview == rolled(stage, start(stage, game, declared)).plan
    assert preview.throw.count == (6 if variant else 3)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_total_has_an_outcome(key):
    game = game_of(key)
    for move, variant in product([move for move in game.moves if move.roll], (False, True)):
        bands = bands_of(game, move, variant=variant and bool(game.variant_field))
        reached = {quality_of(bands, total, 0) for total in range(-30, 60)}
        assert reached == {band.key for band in bands if not band.top_faces}


def test_no_die_is_chosen_for_a_roller_who_wants_it_low():
    stage = table("staff", "{Ann: {conditions: [afraid]}, Bo: {}}", 6, 3, 1)
    play = declare(stage, "staff", "power-through-it")
    run(stage, play, "Bo", starting.offer_help, Declaration(move="twist-fate", actor="Bo"), 0, 1)
    respond(stage, play, picks=["approve"])
    [prompt] = stage.plays[play].play.decisions
    assert (prompt.who, rolled(stage, play).faces) == ("Ann", (6, 3))
    prices = [choice.price for choice in menu(stage.situation(play), prompt.task).choices]
    assert prices == ["5 · Success", "8 · Mixed", "10 · Miss"]


def test_the_second_of_two_helpers_is_shown_the_new_price_before_paying():
    stage = table("staff", "{Ann: {}, Bo: {}, Cy: {}}", 2, 2, 5)
    play = declare(stage, "staff", "sneak")

    def offer(who, seen_place):
        declared = Declaration(move="twist-fate", actor=who)
        run(stage, play, who, starting.offer_help, declared, 0, seen_place)

    offer("Bo", 1)
    with pytest.raises(RefusalError, match=r"Bo got there first.*2 Stress.*paid nothing"):
        offer("Cy", 1)
    respond(stage, play, picks=["approve"])
    respond(stage, play, picks=["0"])
    with pytest.raises(RefusalError, match=r"now costs \+2 Stress"):
        offer("Cy", 1)
    assert stage.world.sheets["Cy"].tracks.get("stress", 0) == 0
    offer("Cy", 2)
    assert [prompt.who for prompt in stage.plays[play].play.decisions] == [GM]


def test_a_helper_whose_stress_rose_before_approval_pays_nothing():
    stage = table("staff", "{Ann: {}, Bo: {tracks: {stress: 8}}}", 2, 2)
    play = declare(stage, "staff", "sneak")
    run(stage, play, "Bo", starting.offer_help, Declaration(move="twist-fate", actor="Bo"), 0, 1)
    stage.world = stage.world.with_values("Bo", tracks={"stress": 9})
    respond(stage, play, picks=["approve"])
    assert [prompt.kind for prompt in stage.plays[play].play.decisions] == ["keep"]
    assert stage.plays[play].play.helpers(0) == []


def test_a_move_can_trade_its_pool_for_two_dice():
    game = game_of("heroes")
    move = game.moves_by_key["observe"].model_copy(update={"dice": "2d6"})
    assert odds(bands_of(game, move), throw_of(game, move, 1)) == {
        "success": Fraction(10, 36),
        "mixed": Fraction(16, 36),
        "miss": Fraction(10, 36),
    }


def test_a_game_says_what_an_empty_pool_rolls():
    game = game_of("heroes").model_copy(update={"empty_pool": 3})
    move = game.moves_by_key["observe"]
    assert odds(bands_of(game, move), throw_of(game, move, 0))["success"] == Fraction(1, 216)
