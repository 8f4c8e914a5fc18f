"""Tables, reckoned amounts, allowances and tracks that roll over: what scenes can't show."""

import pytest

from moves.engine import Game, RefusalError, checks, editing, queries, revising, state

from .table import GM, Table, game_of

CREW = "{Wick: {%s}, Gang: {playbook: lifters, tracks: {%s}}}"


def crew(gang="", wick=""):
    return Table("crew", CREW % (wick, gang))


def prices(table):
    menu = queries.menu(table.stage.situation(table.latest), table.play.decisions[0].task)
    return {choice.key: str(choice.price) for choice in menu.choices}


def faults(step, **move):
    game = Game.model_validate(
        {
            "key": "ferry",
            "name": "Ferry",
            "tracks": [{"key": "fare", "label": "Fare"}],
            "tables": [{"key": "tides", "title": "Tides", "dice": "2d2", "rows": "2-4 Slack"}],
            "moves": [{"key": "cross", "name": "Cross", "start": [step], **move}],
        }
    )
    return [str(fault.message) for fault in checks.check(game)]


def test_real_dice_are_asked_for_a_pool_on_a_table():
    table = crew("wanted: 3, heat: 6")
    table.allow(real_dice=True)
    table.move(GM, "entanglement", real_dice=True)
    assert table.play.decisions[0].sides == (6, 6, 6)
    table.answer(GM, faces=(2, 5, 1))
    (line,) = table.play.lines
    assert [(die.face, die.kept) for die in line.dice] == [(2, False), (5, True), (1, False)]
    assert line.real_dice
    assert set(prices(table)) == {"offer", "grab"}


@pytest.mark.parametrize(("wanted", "words"), [(0, "Some weeks"), (4, "Life, or the rope")])
def test_a_track_finds_its_row_with_no_dice(wanted, words):
    table = crew(f"wanted: {wanted}")
    table.move("Wick", "take-the-fall")
    table.answer("Wick", "another")
    assert any(words in line.text for line in table.play.lines)


def test_an_option_shows_the_amount_that_it_would_come_to():
    table = crew("tier: 3")
    table.move(GM, "payoff")
    table.answer(GM, "nothing")
    shown = prices(table)
    assert [shown[f"tier-{n}"] for n in (1, 2, 5)] == ["", "+1 Rep", "+4 Rep"]


def test_a_track_that_fills_twice_over_opens_its_move_twice():
    table = crew("heat: 7")
    table.new(GM, editing.adjust, "Gang", "tracks", "heat", 12)
    assert (table.track("Gang", "heat"), table.track("Gang", "wanted")) == (1, 2)
    table.do(GM, revising.undo)
    assert (table.track("Gang", "heat"), table.track("Gang", "wanted")) == (7, 0)


def test_an_activity_spent_in_secret_is_not_free_again():
    table = crew("crew-coin: 0", "tracks: {activities: 1}")
    table.move("Wick", "train", secret=True)
    table.answer("Wick", "insight")
    assert table.track("Wick", "activities") == 1
    with pytest.raises(RefusalError, match="not enough"):
        table.move("Wick", "reduce-heat")


def test_an_amendment_takes_back_the_overindulging_with_the_relief():
    table = crew(wick="stats: {hunt: 1, prowl: 1, sway: 1}, tracks: {activities: 1, stress: 3}")
    table.move("Wick", "indulge-vice", 5)
    assert table.waiting == ["Wick"]
    fewer = state.Factor(source="Watered down", effect="bonus", amount=-1)
    table.do(GM, revising.amend, 0, fewer, None, dice=(2,))
    assert (table.waiting, table.track("Wick", "stress")) == ([], 1)
    assert table.track("Wick", "activities") == 0


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"kind": "draw", "table": "winds"}, "no table “winds”"),
        ({"kind": "draw", "table": "tides", "row_by": "track"}, "Say which track"),
        ({"kind": "draw", "table": "tides", "row_by": "pool", "track": "fare"}, "names one die"),
        ({"kind": "reckon", "track": "fare"}, "Say which track"),
        ({"kind": "reckon", "track": "fare", "number_from": "total"}, "no total before"),
        ({"kind": "reckon", "track": "fare", "number_from": "gm"}, "Give the question"),
        ({"kind": "reckon", "track": "fare", "of_track": "fare", "times": 0}, "changes nothing"),
        ({"kind": "pay", "or_else": ["fare", "gold"]}, "no track “gold”"),
    ],
)
def test_a_step_that_could_not_work_is_a_fault(step, message):
    (fault,) = faults(step)
    assert message in fault


def test_a_list_that_no_row_leads_to_is_a_fault():
    step = {"kind": "draw", "table": "tides", "leads_to": "waters"}
    assert faults(step, lists={"waters": [{"key": "slack", "label": "Slack"}]}) == []
    (fault,) = faults(step, lists={"waters": [{"key": "slack", "label": "Slak"}]})
    assert "No option of this list" in fault


def test_every_entanglement_has_its_option_and_its_row():
    game = game_of("crew")
    tables = (table for table in game.tables if table.key.startswith("trouble-"))
    rows = {row.words for table in tables for row in table.entries}
    assert rows == {each.label for each in game.moves_by_key["entanglement"].lists["troubles"]}


@pytest.mark.parametrize(
    ("coin", "upgrades", "is_too_much"),
    [
        (4, "", False),
        (5, "", True),
        (8, "strongroom", False),
        (9, "strongroom", True),
        (16, "strongroom, vault", False),
        (17, "strongroom, vault", True),
    ],
)
def test_coin_that_the_lair_cannot_hold_is_offered_round(coin, upgrades, is_too_much):
    gang = f"{{playbook: lifters, tracks: {{crew-coin: {coin}}}, items: [{upgrades}]}}"
    table = Table("crew", f"{{Wick: {{}}, Gang: {gang}}}")
    table.move(GM, "end-downtime")
    offered = [prompt.task.step.offered for prompt in table.play.prompts]
    assert offered == ["share-out"] * is_too_much
