"""Challenge dice: their odds against a plain count, and what the GM's last word does to a burn."""

import json
from collections import Counter
from fractions import Fraction
from io import StringIO
from itertools import product

import pytest
from django.core.management import call_command

from moves.engine import GM, Declaration, checks, forecast, revising, rules, state
from play.discord import messages

from .table import Table, game_of, log

GAME = game_of("fathoms")
D6, D10 = range(1, 7), range(1, 11)


def counted(scores):
    names = ("miss", "mixed", "success")
    rolls = list(product(scores, D10, D10))
    ways = Counter(names[(min(s, 10) > a) + (min(s, 10) > b)] for s, a, b in rolls)
    return {name: Fraction(ways[name], len(rolls)) for name in names}


def odds(move, rating, edge=0):
    move = GAME.moves_by_key[move]
    return rules.odds(rules.bands_of(GAME, move), rules.throw_of(GAME, move, rating, edge))


def bonus(amount):
    return state.Factor(source="The swell", effect="bonus", amount=amount)


@pytest.mark.parametrize("rating", range(-3, 13))
def test_the_odds_equal_a_plain_count(rating):
    assert odds("dive", rating) == counted([face + rating for face in D6])
    assert odds("sell-up", rating) == counted([rating])


@pytest.mark.parametrize(("edge", "keep"), [(1, max), (-1, min)])
def test_adv_and_dis_roll_a_second_action_die(edge, keep):
    assert odds("dive", 2, edge) == counted([keep(pair) + 2 for pair in product(D6, D6)])


@pytest.mark.parametrize("tide", range(-6, 2))
def test_the_odds_on_a_form_count_the_cancelled_die(tide):
    table = Table("fathoms", f"{{Ann: {{stats: {{nerve: 2}}, tracks: {{tide: {tide}}}}}}}")
    plan = forecast.of_start(GAME, table.stage.world, Declaration(move="dive", actor="Ann")).plan
    assert plan.odds == counted([2 if face == -tide else face + 2 for face in D6])
    assert any("cancels" in reason for reason, _is_penalty in plan.reasons) == (tide < 0)


def test_the_command_prints_them(published):
    def printed(*arguments):
        call_command("odds", "fathoms", *arguments, stdout=(output := StringIO()))
        return output.getvalue()

    assert printed("dive", "--rating", "2").splitlines() == [
        "success  beats both    139/600   23.2%",
        "mixed    beats one     131/300   43.7%",
        "miss     beats neither 199/600   33.2%",
    ]
    exact = json.loads(printed("sell-up", "--rating", "10", "--json"))
    assert exact == {"success": "81/100", "mixed": "9/50", "miss": "1/100"}


@pytest.fixture
def table():
    return Table("fathoms", "{Ann: {moves: [lucky-coin], tracks: {tide: 8}}}")


def test_an_amendment_gives_back_a_burn_that_is_no_longer_needed(table):
    table.move("Ann", "dive", 5, 5, 4)
    table.answer("Ann", "burn")
    table.do(GM, revising.amend, 0, bonus(1), None)
    assert (table.roll.reading.total, table.roll.quality, table.waiting) == (6, "success", [])
    assert (table.track("Ann", "tide"), table.track("Ann", "haul")) == (8, 1)


def test_an_amendment_that_spoils_a_hit_offers_the_burn(table):
    table.move("Ann", "dive", 6, 5, 4)
    table.do(GM, revising.amend, 0, bonus(-2), None)
    assert (table.waiting, table.track("Ann", "haul")) == (["Ann"], 0)
    table.answer("Ann", "burn")
    assert (table.roll.quality, table.track("Ann", "tide")) == ("success", 2)


@pytest.mark.parametrize("hooks", [(), ("lucky-coin",)])
def test_a_ruling_closes_an_open_offer_and_stands(table, hooks):
    table.move("Ann", "dive", 1, 5, 4, hooks=hooks)
    table.do(GM, revising.amend, 0, None, "mixed")
    assert (table.roll.quality, table.waiting, table.track("Ann", "air")) == ("mixed", [], 4)


def test_adv_given_afterwards_leaves_the_challenge_dice_alone(table):
    table.move("Ann", "dive", 1, 9, 10)
    table.do(GM, revising.amend, 0, state.Factor(source="Lamp", effect="adv"), None, dice=[6])
    assert (table.roll.faces, table.roll.reading.total) == ((1, 9, 10, 6), 6)


def test_the_offer_follows_the_track_while_it_waits(table):
    roll = table.move("Ann", "dive", 1, 5, 4)
    table.move("Ann", "drift")
    situation = table.stage.situation(roll)
    task = situation.play.prompts[0].task
    assert [choice.key for choice in task.step.menu(situation, task).choices] == ["keep"]


def test_a_secret_burn_shows_on_no_sheet_and_cannot_be_made_twice(table):
    table.move("Ann", "dive", 1, 5, 4, secret=True)
    table.answer("Ann", "burn")
    assert (table.roll.quality, table.track("Ann", "tide")) == ("success", 8)
    table.move("Ann", "dive", 1, 5, 4)
    assert (table.roll.quality, table.waiting) == ("miss", [])


def test_real_dice_are_asked_for_in_order_and_again_for_a_reroll(table):
    table.move("Ann", "dive", real_dice=True, hooks=["lucky-coin"])
    assert table.play.prompts[0].sides == (6, 10, 10)
    table.answer("Ann", faces=(3, 10, 2))
    table.answer("Ann", "2")
    assert table.play.prompts[0].sides == (10,)
    table.answer("Ann", faces=(1,))
    assert (table.roll.faces, table.roll.quality, table.waiting) == ((3, 1, 2), "success", [])


def test_discord_tells_the_score_against_both_dice(table):
    table.move("Ann", "dive", 1, 5, 5)
    table.answer("Ann", "burn")
    told = messages.card(GAME, table.play, "")["embeds"][0]["description"].splitlines()
    assert told[1].startswith("~~`1`~~")
    assert told[1].endswith("burned) = **8 vs 5 | 5, a match**")
    assert told[2].startswith("**Strong hit**")


def test_the_card_says_why_a_track_did_not_rise(table):
    assert "Air can't rise while “Bent” is marked" in log(table.stage, table.move("Ann", "surface"))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"lowered_by": ["damp"]}, "no Condition “damp”"),
        ({"stopped_by": ["damp"]}, "no Condition “damp”"),
        ({"burns_to": 11}, "can't hold 11"),
        ({"least": 0}, "below 0"),
        ({"most": None}, "has no maximum"),
    ],
)
def test_a_track_that_makes_no_sense_is_a_fault(change, said):
    game = GAME.but(tracks=(GAME.tracks[0].but(**change), *GAME.tracks[1:]))
    (fault,) = checks.check(game)
    assert said in str(fault)
