"""What the screens say in a game of pools, stakes and a shared sheet."""

import pytest

from moves.engine import kinds


@pytest.fixture
def game_key():
    return "crew"


def test_the_consequence_card_gives_the_position_and_spares_the_rolls_own_clock(cast, dice):
    dice.fallback = lambda _sides: 1
    for name in ("The wall", "The alarm"):
        cast.gm.post("add-clock", name=name, size=6)
    wall, alarm = (cast.table.clocks.get(name=name).pk for name in ("The wall", "The alarm"))
    cast.actor.start("action", stat="wreck", words="Through it")
    cast.gm.answer(**{"pick-position": "desperate", "pick-clock": f"{kinds.CLOCK}{wall}"})
    number, _token = cast.actor.prompt()
    cast.actor.answer(picks="roll")

    card = cast.gm.get("consequences", number)
    assert "Desperate position Short of a 6: severe harm" in card.text
    assert f'"clock 1 {alarm}"' in card.html
    assert f'"clock 1 {wall}"' not in card.html
    assert 'value="adv"' not in cast.gm.get("play-menu", number).html


def test_a_bargains_reminder_leads_to_dealing_its_price(cast, dice):
    dice.fallback = lambda _sides: 6
    cast.actor.start("action", stat="wreck", words="Through it")
    cast.gm.answer(**{"pick-position": "risky"})
    cast.other.answer(picks="bargain", words="A lamp falls")
    cast.actor.answer(picks=["bargain", "roll"])
    assert (
        f"{cast.gm.url('threat').partition('?')[0]}?on={cast.actor.key}"
        in cast.gm.get("table").html
    )


def test_the_gms_own_moves_have_a_panel(cast):
    assert "Your moves" in cast.gm.get("table").text
    assert "Engagement" in cast.gm.get("gm-moves").text


def test_an_npc_has_no_hp_where_nothing_takes_damage(cast):
    words = cast.gm.get("new-page").text
    assert "Drive" in words
    assert "HP" not in words


def test_a_shared_sheet_is_named_as_it_is_begun(cast):
    cast.gm.post("new-shared-sheet", playbook="lifters", name="The Eels", expect=302)
    assert cast.table.characters.latest("pk").read().name == "The Eels"


def test_a_pool_says_which_die_counts_and_how_many_it_has(cast):
    cast.gm.post("deal-threat", on=cast.actor.key, what="injury 2 harm", relief=1)
    assert "6 less the die that counts" in cast.actor.get("table").text
    luck = cast.actor.get("move-form", cast.actor.key, "luck", typed=2).text
    assert "2 dice" in luck
    assert "Given" not in luck


def test_a_roll_that_can_overshoot_warns_of_it(cast):
    cast.gm.post("count", cast.actor.key, group="tracks", key="stress", by=1)
    words = cast.actor.get("move-form", cast.actor.key, "indulge-vice").text
    assert "Overindulge on a roll of 2 or more" in words


def test_an_unnamed_injury_goes_by_its_level(cast):
    cast.gm.post("deal-threat", on=cast.actor.key, what="injury 2 harm", relief=1)
    cast.actor.answer(picks="accept")
    assert "Moderate 2" in cast.gm.get("table").text


def test_a_groups_dice_say_whose_they_are(cast, dice):
    dice.fallback = lambda _sides: 6
    cast.actor.start("group-action", stat="wreck", words="Together")
    cast.gm.answer(**{"pick-position": "risky"})
    cast.actor.answer(picks=cast.other.key)
    cast.other.answer(picks="roll")
    cast.actor.answer(picks="roll")
    assert "The best roll, by" in cast.gm.card()
