"""The action roll, where scenes can't reach: forecasts, amendments, real dice and departures."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from moves.engine import (
    GM,
    Answer,
    RefusalError,
    checks,
    forecast,
    kinds,
    nursing,
    revising,
    state,
)

from .table import GM_HAND, Table, game_of

CAST = "{Ann: {stats: {prowl: 2}}, Bo: {stats: {prowl: 1}}, Cy: {}}"
WALL = kinds.CLOCK + "1"


@pytest.fixture
def table():
    table = Table("crew", CAST)
    table.allow(clocks={"1": state.Dial(name="Wall", size=4, filled=0, secret=False)})
    return table


def ruled(table, *picks, move="action", **form):
    table.move("Ann", move, stat="prowl", **form)
    table.answer(GM, WALL, *picks)


def filled(table):
    return table.stage.world.clocks["1"].filled


def set_clock(table, **values):
    table.allow(clocks={"1": table.stage.world.clocks["1"].but(**values)})


def level(table, scale):
    return kinds.stakes.level(table.stage.situation(table.latest), 0, scale).key


def enumerated(count):
    def outcome(faces):
        if faces.count(6) > 1:
            return "critical"
        return "success" if 6 in faces else "mixed" if max(faces) > 3 else "miss"

    found = Counter(map(outcome, product(range(1, 7), repeat=count)))
    return {key: Fraction(ways, 6**count) for key, ways in found.items()}


@pytest.mark.parametrize(
    ("picks", "count"), [((), 3), (("push-effect",), 3), (("push-die",), 4), (("bargain",), 4)]
)
def test_the_odds_shown_equal_an_enumeration_of_the_dice_then_thrown(table, picks, count):
    ruled(table)
    table.answer("Bo", "assist")
    table.answer("Cy", "bargain", words="A window breaks")
    [prompt] = table.play.decisions
    before = table.seen

    found = forecast.of_answer(table.stage.situation(0), prompt, Answer(picks=picks))
    assert found.plan.odds == enumerated(count)
    assert table.seen == before

    table.answer("Ann", *picks, dice=[1] * count)
    assert table.roll.plan == found.plan


def test_undo_takes_back_every_price_and_every_tick(table):
    before = table.seen
    ruled(table, "desperate")
    table.answer("Bo", "assist")
    table.answer("Ann", "push-die", "push-effect", dice=[6, 1, 1, 1])
    assert (filled(table), table.track("Ann", "stress"), table.track("Bo", "stress")) == (3, 4, 1)

    table.do(GM, revising.undo)
    assert (filled(table), table.seen) == (0, before)


def test_an_amendment_ticks_afresh_and_charges_nothing_twice(table):
    ruled(table, "desperate", "limited")
    table.answer("Ann", "push-effect", dice=[6, 6])
    assert (filled(table), level(table, "effect")) == (3, "great")

    for quality, ticks in [("success", 2), ("miss", 0), ("critical", 3)]:
        table.do(GM, revising.amend, 0, None, quality)
        assert filled(table) == ticks
    assert (table.track("Ann", "stress"), table.track("Ann", "prowess-xp")) == (2, 1)


@pytest.mark.parametrize(("began", "steps"), [(0, [3, 2, 1, 0, 0]), (2, [4, 4, 3, 2, 2])])
def test_less_effect_takes_back_only_the_ticks_that_landed(table, began, steps):
    set_clock(table, filled=began)
    ruled(table, "great")
    table.answer("Ann", dice=[4, 1])
    found = [filled(table)]
    for _step in steps[1:]:
        table.do(GM, kinds.shift_stakes, 0, "effect", -1)
        found.append(filled(table))
    assert found == steps


def test_a_clock_out_of_sight_cannot_be_named(table):
    set_clock(table, secret=True)
    with pytest.raises(RefusalError):
        ruled(table)


def test_a_clock_hidden_since_the_ruling_ticks_for_the_gm_alone(table):
    ruled(table)
    set_clock(table, secret=True)
    table.answer("Ann", dice=[6, 1])
    assert [line.private_to for line in table.play.lines if "→ 2" in line.text] == [GM]


def test_a_clock_removed_since_the_ruling_is_let_be(table):
    ruled(table)
    table.stage.world = replace(table.stage.world, clocks={})
    table.answer("Ann", dice=[6, 1])
    assert (table.roll.quality, table.play.changes, table.play.prompts) == ("success", [], [])


def test_real_dice_are_asked_for_once_the_pool_is_settled(table):
    ruled(table, real_dice=True)
    table.answer("Ann", "push-die")
    assert table.play.decisions[0].sides == (6, 6, 6)
    table.answer("Ann", faces=(2, 6, 3))
    assert (filled(table), table.track("Ann", "stress")) == (2, 2)


def test_a_helper_can_take_the_offer_back(table):
    ruled(table)
    table.answer("Bo", "assist")
    table.do("Bo", revising.take_back, table.play)
    table.answer("Ann", dice=[6, 1])
    assert (table.roll.faces, table.track("Bo", "stress")) == ((6, 1), 0)


def test_a_helper_who_has_left_gives_no_die(table):
    ruled(table)
    table.answer("Bo", "assist")
    table.stage.dismiss("Bo", GM_HAND)
    table.answer("Ann", dice=[6, 1])
    assert table.roll.faces == (6, 1)


def test_a_group_goes_on_when_its_last_roller_leaves(table):
    ruled(table, move="group-action")
    table.answer("Ann", "Bo")
    table.answer("Ann", dice=[6, 1])
    table.stage.dismiss("Bo", GM_HAND)
    assert (table.roll.quality, filled(table), table.play.prompts) == ("success", 2, [])


def test_amending_one_of_a_group_refunds_the_leader_and_tells_the_gm(table):
    ruled(table, move="group-action")
    table.answer("Ann", "Bo")
    table.answer("Ann", dice=[1, 1])
    table.answer("Bo", dice=[2])
    assert (table.roll.quality, table.track("Ann", "stress")) == ("miss", 2)

    table.do(GM, revising.amend, 2, None, "success")
    assert table.track("Ann", "stress") == 1
    assert "best result has changed" in table.play.prompts[-1].text
    table.do(GM, revising.amend, 0, None, "success")
    assert (filled(table), table.track("Ann", "stress"), table.play.prompts) == (2, 1, [])


@pytest.mark.parametrize(("faces", "quality"), [([6], "critical"), ([5], "success")])
def test_pooled_dice_make_a_critical_of_sixes_in_different_hands(table, faces, quality):
    ruled(table, move="group-action")
    pooling = state.Task(step=kinds.PoolDice(kind="pool_dice"), act=0, subject="Ann")
    table.do(GM, lambda turn: turn.fork([pooling]))
    table.answer("Ann", "Bo")
    table.answer("Ann", dice=[6, 1])
    table.answer("Bo", dice=faces)
    assert table.roll.quality == quality


def test_a_bargain_made_aloud_says_what_it_replaces_and_leaves_a_reminder(table):
    ruled(table)
    table.answer("Bo", "bargain")
    [prompt] = table.play.decisions
    details = prompt.task.step.details(table.stage.situation(0), prompt)
    assert details["either_or"] == "A bargain can't go with “Push for a die”."
    table.answer("Ann", "bargain", dice=[6, 1, 1])
    assert [prompt.text for prompt in table.play.prompts] == ["Bargain from Bo: as they said"]


def test_bargains_stop_at_their_limit(table):
    ruled(table)
    for number in range(kinds.MOST_BARGAINS):
        table.answer("Bo", "bargain", words=f"Price {number}")
    with pytest.raises(RefusalError):
        table.answer("Cy", "bargain", words="One more")
    table.answer("Ann", kinds.BARGAINS[-1], dice=[6, 1, 1])
    assert [prompt.text for prompt in table.play.prompts] == [f"Bargain: Price {number}"]


@pytest.mark.parametrize(
    ("key", "order", "change", "said"),
    [
        ("action", (0, 3, 1, 2), {}, "before the dice"),
        ("action", (0, 2, 3), {}, "No step of this move sets"),
        ("action", (0, 1, 3), {}, "only in a move that weighs"),
        ("action", (0, 1, 2, 3), {"usual_effect": "risky"}, "no option “risky”"),
        ("action", (0, 1, 2, 3), {"effects": "position"}, "the same key"),
        ("group-action", (0, 1, 2), {"move": "assist"}, "must roll"),
    ],
)
def test_a_move_that_could_not_work_is_refused(key, order, change, said):
    game = game_of("crew")
    move = game.moves_by_key[key]
    steps = [move.start[place] for place in order]
    start = [step.but(**{n: v for n, v in change.items() if hasattr(step, n)}) for step in steps]
    moves = [move.but(start=start) if each is move else each for each in game.moves]
    assert any(said in str(fault) for fault in checks.check(game.but(moves=moves)))


def test_taking_back_a_choice_asks_nothing_of_one_who_has_left(table):
    ruled(table)
    table.answer("Ann", "back-out")
    table.stage.dismiss("Bo", GM_HAND)
    table.do("Ann", revising.take_back, table.play)
    assert {prompt.who for prompt in table.play.prompts} == {"Ann", GM, "Cy"}


def test_one_who_needs_help_is_told_what_else_would_do(table):
    table.new("Ann", nursing.injure, "Ann", "harm", 3, "Broken leg")
    ruled(table)
    weigh = table.play.decisions[0].task.step
    [option] = (
        o for o in table.game.moves_by_key["action"].every_option() if o.key in weigh.despite
    )
    with pytest.raises(RefusalError, match=f"needs help, or “{option.label}”"):
        table.answer("Ann")
