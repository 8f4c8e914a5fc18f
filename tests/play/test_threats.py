"""Dealing a consequence that can be resisted, and injuries on a sheet, through their own forms."""

import pytest

from .test_consequences import misses, tap


@pytest.fixture
def game_key():
    return "crew"


def miss(cast, dice):
    dice.load(*[1] * 4)
    cast.actor.start("roll-prowl")
    dice.reset()
    return cast.number


def harm(person):
    return {injury.name: injury.level for injury in person.sheet.injuries}


def test_the_miss_card_deals_harm_which_the_phone_resists(cast, dice):
    number = miss(cast, dice)
    tap(cast, "Severe", words="<b>Gored</b>", stat="prowess", relief="2", piercing="on")
    asked = cast.actor.get("snapshot").text
    assert "faces level 3 Harm, “<b>Gored</b>”" in asked
    assert "leaves level 1 Harm" in asked
    assert "Protect" in cast.other.get("snapshot").text
    dice.load(*[4] * 4)
    cast.actor.answer(picks="resist")
    assert (harm(cast.actor), cast.actor.sheet.tracks["stress"]) == ({"<b>Gored</b>": 1}, 2)
    assert "takes level 1 Harm" in cast.other.card(number)
    assert "you face" not in cast.other.get("snapshot").text
    for page in ("sheet", "printable"):
        assert "<b>Gored</b>" in cast.other.get(page, cast.actor.key).text
    assert "takes level 1 Harm" in misses(cast)[0].text
    tap(cast, "Take back")
    assert (harm(cast.actor), cast.actor.sheet.tracks["stress"]) == ({}, 0)


def test_a_consequence_needs_no_roll(cast):
    assert "Deal a consequence" in cast.gm.get("sheet", cast.other.key).text
    assert "Deal a consequence" not in cast.other.get("sheet", cast.other.key).text
    tap(cast, "Moderate", cast.gm.get("threat", on=cast.other.key).root, words="Fever")
    cast.other.answer(picks="accept")
    assert harm(cast.other) == {"Fever": 2}
    cast.gm.post("undo", cast.number)
    assert harm(cast.other) == {}


def test_no_player_learns_a_hidden_clocks_name(cast, dice):
    cast.gm.post("add-clock", name="Zugzwang", size=4, secret="on")
    clock = cast.table.clocks.get(name="Zugzwang")
    number = miss(cast, dice)
    assert "Zugzwang" in misses(cast)[0].text
    cast.gm.post("consequence-threat", number, on=cast.actor.key, what=f"clock 2 {clock.pk}")
    before = [each.get("snapshot").text for each in (cast.actor, cast.other)]
    cast.actor.answer(picks="accept")
    clock.refresh_from_db()
    assert clock.filled == 2
    assert "2 ticks on a hidden clock" in before[0]
    assert "Zugzwang" not in "".join([*before, cast.actor.get("snapshot").text])


@pytest.mark.parametrize("what", ["", "injury", "injury 0", "injury 9", "doom 1", "clock 1 77"])
def test_a_bad_consequence_is_refused_and_its_words_come_back(cast, what):
    reply = cast.gm.post("deal-threat", on=cast.actor.key, what=what, words="Fever", expect=409)
    assert reply.notice
    assert reply.typed == ["Fever"]


def test_injuries_are_written_renamed_eased_and_removed_by_hand(cast):
    me = cast.actor
    me.post("injure", me.key, key="harm", level=3, name="Crushed")
    injury = me.sheet.injuries[0].id
    me.post("tend", me.key, injury=injury, name="Splinted")
    me.post("tend", me.key, injury=injury, ease="on")
    assert harm(me) == {"Splinted": 2}
    assert "Splinted 2" in cast.other.get("snapshot").text
    cast.other.post("tend", me.key, injury=injury, remove="on", expect=403)
    me.post("tend", me.key, injury=injury, remove="on")
    assert harm(me) == {}
    assert "gone already" in me.post("tend", me.key, injury=injury, ease="on", expect=409).notice
    me.post("injure", me.key, key="harm", level=4, expect=409)


def test_an_attribute_follows_its_actions_and_is_not_set_by_hand(cast):
    me, game = cast.actor, cast.table.rules
    blank = next(key for key in game.part("stats", "resolve").counts if not me.sheet.stats.get(key))
    before = me.sheet.stat(game, "resolve")
    me.post("count", me.key, group="stats", key=blank, by=2)
    me.post("count", me.key, group="stats", key="resolve", by=1, expect=None)
    assert me.sheet.stat(game, "resolve") == before + 1
    assert f"Resolve {before + 1}" in me.get("sheet", me.key).text
