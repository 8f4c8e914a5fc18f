"""Bad, stale and repeated requests, and the GM's hand in other people's plays."""

import pytest

from campaigns import broadcasts

from .cast import stored


@pytest.fixture
def mixed_spell(cast, dice):
    """The actor must pick the spell's price."""
    dice.load(3, 3)
    cast.actor.start("cast-a-spell", words="A light")
    cast.gm.answer(number=1)
    return cast.actor.prompt()


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({}, "Pick 1"),
        ({"picks": ["tiring", "twist"]}, "Pick 1"),
        ({"picks": "no-such"}, "no-such"),
        ({"picks": "twist", "number": "many"}, "The number: Enter a whole number"),
        ({"picks": "twist", "blank-twist": "x" * 2001}, "at most 2000 characters"),
        ({"picks": "twist", "overrule": "on"}, "Only the GM"),
    ],
)
def test_a_bad_answer_is_explained_and_changes_nothing(cast, mixed_spell, sent, form, message):
    before, form = stored(), {"blank-twist": "the roof falls"} | form
    reply = cast.actor.answer(mixed_spell, expect=409, **form)
    assert message in reply.notice
    assert reply.typed == [form["blank-twist"]]
    assert reply.parts == cast.actor.screen()
    assert (stored(), sent) == (before, [])


@pytest.mark.parametrize("number", ["", "-1", "1000"])
def test_a_ruling_needs_a_number_in_range(cast, number):
    cast.actor.start("cast-a-spell")
    assert "from 0 to 999" in cast.gm.answer(other_number=number, expect=409).notice


def test_a_player_cannot_make_the_gms_ruling(cast):
    cast.actor.start("cast-a-spell")
    assert "for GM to answer" in cast.actor.answer(cast.gm.prompt(), number=0, expect=409).notice


@pytest.mark.parametrize("overtaken_by", ["an answer", "a cancel"])
def test_a_stale_answer_gets_its_words_and_the_present_state(cast, mixed_spell, overtaken_by):
    if overtaken_by == "an answer":
        cast.gm.answer(mixed_spell, picks="source")
    else:
        cast.gm.post("cancel", cast.number)
    before, form = stored(), {"picks": "twist", "blank-twist": "屋根が落ちる"}
    reply = cast.actor.answer(mixed_spell, expect=409, **form)
    assert "answered already, or is no longer open" in reply.notice
    assert reply.typed == ["屋根が落ちる"]
    assert f"prompt-{mixed_spell[1]}" not in reply.parts
    assert int(reply.update["data-update"]) == cast.version
    assert stored() == before


def test_a_refused_move_sends_its_words_back(cast):
    reply = cast.other.start("cast-a-spell", words="A wall of fire", expect=409)
    assert "Magic sources: none" in reply.notice
    assert reply.typed == ["A wall of fire"]


def test_a_repeated_token_rolls_once_and_gets_the_same_card(cast, dice, sent):
    dice.load(6, 5, 1, 1)
    first = cast.actor.start("sneak-past", once="tap")
    before, card = stored(), f"card-{cast.number}"
    again = cast.actor.start("sneak-past", once="tap")
    assert again.parts[card] == first.parts[card]
    assert not again.notice
    assert (dice.thrown, len(sent), stored()) == ([6, 5], 1, before)


def test_a_repeated_answer_is_not_called_stale(cast, mixed_spell):
    cast.actor.answer(mixed_spell, picks="source", once="tap")
    assert not cast.actor.answer(mixed_spell, picks="source", once="tap").notice
    assert len(cast.actor.sheet.modifiers) == 1


def test_a_refusal_does_not_use_up_the_token(cast, mixed_spell):
    cast.actor.answer(mixed_spell, once="tap", expect=409)
    cast.actor.answer(mixed_spell, picks="source", once="tap")
    assert "Your source takes its due" in cast.other.card()


def test_a_roll_stands_when_the_broadcast_fails(cast, dice, monkeypatch):
    async def down(*message):
        raise ConnectionError

    monkeypatch.setattr(broadcasts, "send", down)
    dice.load(6, 5)
    cast.actor.start("sneak-past")
    assert "Nobody saw a thing" in cast.other.card()


def test_the_gm_answers_for_a_player_and_the_log_says_so(cast, mixed_spell):
    assert "Answer for them" in cast.gm.screen()[f"prompt-{mixed_spell[1]}"].text
    cast.gm.answer(mixed_spell, picks="source")
    assert "Your source takes its due by Sam (GM)" in cast.other.card()


def test_a_players_own_answer_names_nobody(cast, mixed_spell):
    cast.actor.answer(picks="source")
    assert "by Ana" not in cast.other.card()


def test_the_gm_makes_a_move_for_a_player_and_the_log_says_so(cast, dice):
    dice.load(6, 6)
    cast.gm.start("sneak-past", actor=cast.actor.key)
    assert "Made for Wizard by Sam (GM)" in cast.other.card()


def test_the_gm_cancels_a_play_and_the_log_says_so(cast, mixed_spell):
    cast.gm.post("cancel", cast.number)
    assert "Cancelled by Sam (GM)" in cast.other.card()
    for person in cast.seated:
        assert not [key for key in person.screen() if key.startswith("prompt-")]
    assert "over already" in cast.gm.post("cancel", cast.number, expect=409).notice


def test_the_gm_clears_a_modifier_and_the_log_says_so(cast, dice):
    dice.load(4, 4)
    cast.actor.start("sneak-past")
    cast.gm.answer(picks="suspicious")
    form = {"owner": cast.actor.key, "modifier": cast.actor.sheet.modifiers[0].id}
    cast.gm.post("clear-modifier", **form)
    assert cast.actor.sheet.modifiers == ()
    assert cast.other.card() == "Wizard: “Suspicion” is cleared by Sam (GM)"
    assert "gone already" in cast.gm.post("clear-modifier", expect=409, **form).notice


@pytest.mark.parametrize("game_key", ["staff"])
def test_help_says_what_it_does_and_a_challenge_whom_it_is_against(cast, dice):
    dice.load(3, 3)
    cast.actor.start("cook")
    offers = cast.other.screen()
    [offer] = [part.text for key, part in offers.items() if key.startswith("help-")]
    assert "can step in Roll one die, which they may swap" in offer
    cast.actor.start("brawn", against=cast.other.key)
    assert f"against {cast.other.sheet.name}" in cast.gm.card()
    assert cast.actor.screen()[f"move-{cast.actor.key}-cook"].text.endswith("+2")
    assert cast.actor.screen()[f"move-{cast.actor.key}-cook"].text.count("Cook") == 1


@pytest.mark.parametrize("is_in_the_form", [True, False])
def test_picks_that_cost_too_much_together_change_nothing(cast, is_in_the_form):
    ana = cast.actor
    ana.post("count", ana.key, group="tracks", key="treasure", by=1)
    before, picks = ana.sheet, {"picks": ["resupply", "train"], "expect": 409}
    assert before.tracks["treasure"] == 1
    if is_in_the_form:
        reply = ana.start("enjoy-downtime", chose="on", **picks)
    else:
        ana.start("enjoy-downtime")
        reply = ana.answer(**picks)
    assert reply.notice == "“Train” can't be picked with the rest: not enough Treasure."
    assert ana.sheet == before
