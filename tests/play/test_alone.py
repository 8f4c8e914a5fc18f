"""The screens of a table with no GM, in a game that came from a Datasworn file."""

import pytest

from moves.creating import create_game
from tests.importing.datasworn.lanterns import lanterns
from tests.installing import built_in

from .cast import Cast


@pytest.fixture
def cast(db):
    cast = Cast(create_game(lanterns(), None))
    cast.gm.post("switch", key="no_gm", on="on")
    return cast


def test_a_consequence_can_cost_a_meter_or_roll_on_the_table_that_misses_lead_to(cast, dice):
    dice.load(1, 9, 10)
    cast.actor.start("swing-the-lamp")
    number, on = cast.number, cast.actor.key
    offered = cast.actor.get("consequences", number).text
    assert all(words in offered for words in ("Roll on Mishap", "Vigour", "Momentum", "5 → 3"))
    for track in ("vigour", "oil"):
        cast.actor.post("consequence-burden", number, act=0, on=on, track=track, amount=2)
    assert cast.actor.sheet.tracks == {"vigour": 3, "oil": 3}
    assert cast.other.sheet.tracks == {"oil": 3}
    cast.actor.post(
        "consequence-burden", number, act=0, on=on, track="experience", amount=1, expect=409
    )
    cast.actor.post("undo", number)
    assert cast.other.sheet.value(lanterns().part("tracks", "oil")) == 5


def test_the_oracles_answer_stands_alone(cast, dice):
    dice.load(15)
    cast.actor.post("ask-oracle", odds="even", words="Is it lit?")
    lines = [(line.text, line.tone) for line in cast.play.lines]
    assert lines == [("Yes", "answer"), ("The odds: Even odds", "plain")]


def test_a_surprise_with_no_name_asks_for_one(cast):
    newcomer = cast.visitor()
    newcomer.join("Lee")
    page = newcomer.post("new-character", name="", surprise="on")
    assert "The name is yours to give." in page.text


@pytest.mark.parametrize("by", ["actor", "other"])
def test_a_number_is_set_by_whoever_ruled(db, dice, by):
    cast = Cast(built_in("dungeon"))
    cast.gm.post("switch", key="no_gm", on="on")
    game = cast.table.rules
    move = next(
        m for m in game.moves if m.use == "player" and any(s.kind == "judge" for s in m.start)
    )
    dice.fallback = lambda _sides: 4
    cast.actor.start(move.key, words="A light")
    [ruling] = cast.play.prompts
    person = getattr(cast, by)
    person.answer((cast.number, ruling.token), number=1)
    assert cast.play.acts[0].number_note == f"mag 1 · set by {person.seat.name}"


def test_the_credit_comes_before_the_rules(cast):
    page = cast.actor.get("rulebook").text
    assert page.index("Licence: CC BY 4.0") < page.index("Brave the Dark")
