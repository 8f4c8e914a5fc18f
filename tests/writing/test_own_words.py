"""Moves as different GMs put them, in games made from a few answers."""

import pytest

from moves.engine import rules
from moves.starters import starter
from moves.writing import verdict_on

from .desk import Desk

_BARE = starter("Ruin", "2d6", ["Cool", "Hard"], "boxes", 6, ["Weary", "Shaken"], "moves")
GAME = _BARE.but(tracks=[*_BARE.tracks, rules.Track(key="heat", label="Heat")])
THEIRS = " (the target)"
WHOM = "The player names a target; "


def write(words, trigger="try"):
    return Desk(GAME, f"Try\nWhen you {trigger}, roll+Cool. {words}")


def notes(desk):
    return [each for each in verdict_on(desk.reading).advice if "just words" in each]


@pytest.mark.parametrize(
    ("words", "chips"),
    [
        ("it mauls you for 3 harm and you're Weary", "Take 3 Harm; Mark Weary"),
        ("you catch a bullet for 1 harm, and you're Weary", "Take 1 Harm; Mark Weary"),
        ("you ram them for 2 harm", f"{WHOM}Deal 2 Harm"),
        ("their cold hands deal you 2 harm", "Take 2 Harm"),
        ("they hit you back for 2", "Take 2 Harm"),
        ("they knock you flat: 2 harm", "Take 2 Harm"),
        ("the glass cuts you up (2 harm) and leaves you Shaken", "Take 2 Harm; Mark Shaken"),
        ("you crash, taking 3 harm", "Take 3 Harm"),
        ("it explodes for 2 harm", "Take 2 Harm"),
        ("it costs you 1 harm", "Take 1 Harm"),
        ("you take 1 too", "Take 1 Harm"),
        ("1 harm to them and 1 harm to you", f"{WHOM}Deal 1 Harm; Take 1 Harm"),
        ("inflict harm as established", f"{WHOM}Deal your Harm"),
        ("they heal 1 but are Shaken", f"{WHOM}Heal 1 Harm{THEIRS}; Mark Shaken{THEIRS}"),
        ("everyone marks XP and clears Weary", "Mark 1 XP (everyone); Clear Weary (everyone)"),
        ("both of you mark Weary", f"{WHOM}Mark Weary; Mark Weary{THEIRS}"),
        ("clear one of their Conditions", f"{WHOM}Clear a Condition{THEIRS}"),
        ("you are no longer Weary or Shaken", "Clear Weary; Clear Shaken"),
        ("you get there, Weary and sore", "Mark Weary"),
        ("they back off, take +1 forward", "Take +1 forward"),
        ("spend 1 Heat", "Lose 1 Heat"),
        ("Heat +1", "Gain 1 Heat"),
        ("knock 2 off your Heat", "Lose 2 Heat"),
        ("you're spotted, which adds 1 Heat", "Gain 1 Heat"),
        ("gain \uff11 Heat\uff0cmark Weary", "Gain 1 Heat; Mark Weary"),
    ],
)
def test_words_that_do_something(words, chips):
    desk = write(f"On a miss, {words}.")
    assert (desk.chips().get("miss"), notes(desk)) == (chips, [])
    desk.save()


@pytest.mark.parametrize(
    "words",
    [
        "it nearly mauls you for 3 harm",
        "it doesn't leave you Weary",
        "you avoid taking 2 harm",
        "you take 1 less harm",
        "you stop being Weary and Shaken",
        "he wants 1 more Cred",
        "2 harm",
    ],
)
def test_words_that_are_unsure_do_nothing_and_say_so(words):
    desk = write(f"On a 10+, {words}.")
    assert (list(desk.chips()), len(notes(desk))) == (["start"], 1)


@pytest.mark.parametrize(
    ("trigger", "words", "chips"),
    [
        ("patch someone up", "heal 2 harm", f"{WHOM}Heal 2 Harm{THEIRS}"),
        ("patch someone up", "heal 1 and you're Weary", f"{WHOM}Heal 1 Harm{THEIRS}; Mark Weary"),
        ("patch someone up", "you heal 2 harm", "Heal 2 Harm"),
        ("patch yourself up while someone watches", "heal 2 harm", "Heal 2 Harm"),
        ("defeat someone", "heal 2 harm", "Heal 2 Harm"),
    ],
)
def test_healing_falls_on_whoever_is_treated(trigger, words, chips):
    assert write(f"On a 10+, {words}.", trigger).chips()["success"] == chips


@pytest.mark.parametrize(
    ("words", "mixed", "miss"),
    [
        ("On a hit deal 2 harm. On a 7-9 you also take 1 harm.", "Deal 2 Harm; Take 1 Harm", None),
        ("On a hit, mark XP. On a 7-9, mark Weary instead.", "Mark Weary", None),
        ("On a hit, good. On a miss, bad. Either way, mark XP.", "Mark 1 XP", "Mark 1 XP"),
        ("On a hit, good. On a miss, fight or run. Either way, mark XP.", None, "Mark 1 XP"),
        ("On a hit, good. You become Weary no matter what.", "Mark Weary", "Mark Weary"),
        ("On a 10+, good. On a 7-9, so so. Otherwise, take two Heat.", None, "Gain 2 Heat"),
        ("10+ good, 7-9 get 1 heat, 6- get 2 heat", "Gain 1 Heat", "Gain 2 Heat"),
    ],
)
def test_which_outcomes_a_sentence_is_for(words, mixed, miss):
    chips = write(words).chips()
    assert (chips.get("mixed"), chips.get("miss")) == (mixed, miss)


def test_a_pick_needs_no_number():
    desk = write("On a 7-9, pick your price:\n- mark Weary\n- gain 1 Heat")
    assert desk.chips()["mixed"] == "The player picks 1 of 2"


def test_a_card_keeps_the_order_of_the_words():
    move = write("On a 10+, you win. On a 7-9, you limp. Either way, mark XP.").reading.move
    assert move.outcomes[1].text == "You limp. Mark XP."


def test_a_misspelt_stat_suggests_the_near_one():
    reading = Desk(GAME, "When you glare, roll+Hrad. On a hit, they run.").reading
    assert [each.near for each in reading.missing] == ["Hard"]


def test_a_price_waits_for_its_track():
    desk = Desk(GAME, "When you jump, burn 1 Fuel and roll+Cool. On a hit, you land.")
    [(at, run)] = desk.reading.waiting
    assert (desk.reading.typed.flow[slice(*at)], run) == ("burn 1 Fuel", "start")
    desk.correct(name="Fuel", make="tracks")
    assert desk.chips()["start"] == "Spend 1 Fuel; 2d6 + Cool"


@pytest.mark.parametrize("line_end", ["\r", "\u2028"])
def test_any_line_end_ends_the_name(line_end):
    assert Desk(GAME, f"Dash{line_end}When you run, mark XP.").reading.move.name == "Dash"
