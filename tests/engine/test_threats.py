"""Consequences that wait for their player: what they offer, and how revisions treat them."""

import pytest
from django.utils import translation

from moves.engine import (
    GM,
    RefusalError,
    consequences,
    kinds,
    nursing,
    queries,
    revising,
    rules,
    state,
    threatening,
)

from .table import GM_HAND, Table, log

PLOT = state.Dial(name="The traitor's plan", size=4, filled=0, secret=True)
NO_ARMOUR = "tracks: {load: 0}"


def missed(**options):
    table = Table("crew", f"{{Ann: {{stats: {{prowl: 1}}, {NO_ARMOUR}}}, Bo: {{{NO_ARMOUR}}}}}")
    table.move("Ann", "roll-prowl", 1, **options)
    return table


def deal(table, form="injury", **values):
    dealt = threatening.Dealt(form=form, **{"on": "Ann", "stat": "prowess"} | values)
    table.do(GM, threatening.deal, 0, dealt)


def harm(table, who="Ann"):
    return {injury.name: injury.level for injury in table.sheet(who).injuries}


def choices(table, who):
    task = next(prompt.task for prompt in table.play.prompts if prompt.who == who)
    menu = queries.menu(table.stage.situation(table.latest), task)
    return {choice.label: choice.price for choice in menu.choices}


def test_each_choice_says_what_it_costs_and_leaves():
    table = missed()
    deal(table, amount=2, words="Cut")
    assert choices(table, "Ann") == {
        "Resist": "Prowess 1, Stress equal to 6 less the die that counts, leaves level 1 Harm",
        "Take it": "level 2 Harm",
    }
    assert choices(table, "Bo") == {"Protect": "you face level 2 Harm"}


@pytest.mark.parametrize("form", ["effect", "position"])
def test_an_unnamed_shift_is_stored_in_no_language(form):
    table = Table("crew", "{Ann: {stats: {prowl: 1}}}")
    table.move("Ann", "action", stat="prowl")
    table.answer(GM, "risky", "standard")
    table.answer("Ann", dice=[4])
    with translation.override("es"):
        deal(table, form)
        waiting = table.play.model_dump_json()
        table.answer("Ann", kinds.threats.ACCEPT)
        for stored in (waiting, table.play.model_dump_json()):
            assert '{"key":"A consequence"}' in stored
            assert "consecuencia" not in stored


def test_a_choice_warns_of_a_full_row():
    table = missed()
    table.new("Ann", nursing.injure, "Ann", "harm", 3, "Crushed")
    table.new(GM, threatening.deal, None, threatening.Dealt(form="injury", on="Ann", amount=3))
    assert choices(table, "Ann")["Take it"] == "level 3 Harm (beyond the last slot)"


def test_amending_the_resistance_roll_changes_the_price_and_lands_the_harm_once():
    table = missed()
    deal(table, amount=3, words="Cut")
    table.answer("Ann", "resist", dice=[2])
    assert (harm(table), table.track("Ann", "stress")) == ({"Cut": 2}, 4)
    boon = state.Factor(source="Forgotten", effect="bonus", amount=1)
    table.do(GM, revising.amend, 1, boon, None, dice=[5])
    assert (len(table.sheet("Ann").injuries), harm(table)) == (1, {"Cut": 2})
    assert table.track("Ann", "stress") == 1


@pytest.mark.parametrize(
    "revise",
    [(revising.undo,), (revising.amend, 0, None, "success"), (consequences.take_back, 0, 1)],
    ids=["undo", "amend", "take back"],
)
@pytest.mark.parametrize("answered", [False, True])
def test_a_revision_takes_away_the_consequence_and_all_that_came_of_it(revise, answered):
    table = missed()
    deal(table, amount=3, words="Cut")
    if answered:
        table.answer("Bo", "protect")
        table.answer("Bo", "resist", dice=[2, 3])
        assert (harm(table, "Bo"), table.track("Bo", "stress")) == ({"Cut": 2}, 4)
    table.do(GM, *revise)
    assert (harm(table), harm(table, "Bo"), table.track("Bo", "stress")) == ({}, {}, 0)
    assert [prompt for prompt in table.play.prompts if prompt.who != GM] == []


def test_a_player_can_take_back_accepting_it():
    table = missed()
    deal(table, words="Cut")
    table.answer("Ann", "accept")
    table.do("Ann", revising.take_back, table.play)
    assert harm(table) == {}
    table.answer("Bo", "protect")
    assert table.waiting == ["Bo"]


def test_real_dice_are_asked_for():
    table = missed()
    deal(table, amount=2, words="Cut")
    table.answer("Ann", "resist", real_dice=True)
    table.answer("Ann", faces=(5,))
    assert (harm(table), table.track("Ann", "stress")) == ({"Cut": 1}, 1)


def test_a_secret_consequence_reaches_no_teammate_and_no_sheet_until_revealed():
    table = missed(secret=True)
    deal(table, words="Cut")
    assert {prompt.who for prompt in table.play.prompts} == {GM, "Ann"}
    table.answer("Ann", "accept")
    assert harm(table) == {}
    table.stage.reveal(table.latest, GM_HAND)
    assert harm(table) == {"Cut": 1}


def test_a_hidden_clock_is_not_named_and_its_countdown_goes_only_as_far_as_the_ticks():
    table = missed()
    table.allow(clocks={"1": PLOT})
    deal(table, "clock", key="1", amount=3, countdown=[(2, "A door opens."), (3, "A knife.")])
    assert choices(table, "Ann")["Take it"] == "3 ticks on a hidden clock"
    table.answer("Ann", "resist", dice=[6])
    assert table.stage.world.clocks["1"].filled == 2
    private = [line.text for line in table.play.lines if line.private_to == GM]
    assert private == ["The traitor's plan: 0 → 2 of 4", "A door opens."]
    assert "traitor" not in str([line for line in table.play.lines if not line.private_to])


def test_a_complication_is_made_less_grave():
    table = missed()
    deal(table, "complication", amount=3, words="Fire")
    table.answer("Ann", "resist", dice=[6])
    assert log(table.stage)[-1] == "suffers a complication (Fire)"


def test_special_armour_is_any_move_that_lessens():
    table = missed()
    ward = table.game.moves_by_key["protect"].but(
        key="ward", name="Ward", uses=1, start=[{"kind": "lessen", "amount": 0}]
    )
    table.game = table.game.but(moves=[*table.game.moves, ward])
    table.move("Ann", "roll-prowl", 1)
    deal(table, amount=3, words="Cut")
    table.answer("Ann", "ward")
    assert (harm(table), table.waiting) == ({}, [])
    deal(table)
    assert "Ward" not in choices(table, "Ann")


def test_a_consequence_for_someone_who_has_since_left_is_dropped():
    table = missed()
    deal(table, on="Bo")
    table.stage.dismiss("Bo", GM_HAND)
    assert [prompt.who for prompt in table.play.prompts] == [GM]


def test_an_injury_is_undone_though_it_was_renamed_and_eased():
    table = missed()
    dealt = table.new("Ann", nursing.injure, "Ann", "harm", 3, "Cut")
    key = table.sheet("Ann").injuries[0].id
    eased = table.new("Ann", lambda turn: nursing.ease(turn, "Ann", key, wholly=False))
    table.new("Ann", nursing.rename, "Ann", key, "Scar")
    assert harm(table) == {"Scar": 2}
    table.do(GM, revising.undo, on=eased)
    assert harm(table) == {"Scar": 3}
    table.do(GM, revising.undo, on=dealt)
    assert harm(table) == {}


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"amount": 5}, "can't be dealt"),
        ({"key": "notes"}, "can't be dealt"),
        ({"form": "complication", "amount": 4}, "can't be dealt"),
        ({"form": "track", "key": "coin"}, "can't be dealt"),
        ({"form": "effect"}, "can't be dealt"),
        ({"form": "clock", "key": "9"}, "clock isn't at this table"),
        ({"stat": "prowl"}, "isn't one of the choices"),
        ({"on": "Nobody"}, "character isn't at this table"),
    ],
)
def test_a_consequence_that_makes_no_sense_is_refused(values, message):
    table = missed()
    with pytest.raises(RefusalError, match=message):
        deal(table, **values)
    assert table.play.consequences == ()


def test_a_hook_on_resisting_is_a_tick_on_the_prompt():
    table = missed()
    bonus = {"kind": "bonus", "text": "Braced"}
    hook = rules.Move(key="braced", name="Braced", use="hook", hooks_onto=["resist"], start=[bonus])
    table.game = table.game.but(moves=[*table.game.moves, hook])
    table.move("Ann", "roll-prowl", 1)
    deal(table)
    (prompt,) = table.play.decisions
    shown = prompt.task.step.details(table.stage.situation(table.latest), prompt)
    assert shown["ticks"] == {"braced": "Braced"}
    table.answer("Ann", "resist", use=("braced",), dice=[1, 5])
    assert table.track("Ann", "stress") == 1


def test_an_injury_is_not_eased_by_hand_into_a_level_that_is_full():
    table = missed()
    for name, level in (("Cut", 1), ("Bruise", 1), ("Burn", 2)):
        table.new("Ann", nursing.injure, "Ann", "harm", level, name)
    [burn] = (each.id for each in table.sheet("Ann").injuries if each.name == "Burn")
    with pytest.raises(RefusalError, match="no room at level 1"):
        table.new("Ann", lambda turn: nursing.ease(turn, "Ann", burn, wholly=False))
    table.new("Ann", lambda turn: nursing.ease(turn, "Ann", burn, wholly=True))
    assert harm(table) == {"Cut": 1, "Bruise": 1}
