"""One outcome's words at a time: what they do, and what is said when they do nothing."""

import pytest

from moves.admin.writing.chips import Board
from moves.engine import find
from moves.importing.transcripts import Effect
from moves.writing import verdict_on
from moves.writing.holds import playbook_of
from tests.installing import basic_dungeon

from .desk import Desk

GAME = basic_dungeon()
ONE_OF_TWO, MAY = "The player picks 1 of 2", "The player may choose to"
WHOM = "The player names a target; "


def write(words):
    return Desk(GAME, f"Try\nWhen you try, roll+DEX. On a 10+, fine. On a 7-9, {words}")


def notes(desk):
    return [each for each in verdict_on(desk.reading).advice if "just words" in each]


@pytest.mark.parametrize(
    ("words", "chips"),
    [
        ("mark Angry and Frightened.", "Mark Angry; Mark Frightened"),
        ("you're Angry, Insecure, and Exhausted.", "Mark Angry; Mark Insecure; Mark Exhausted"),
        (
            "take 2 damage, ignoring armor, and you are Angry and Insecure.",
            "Lose 2 HP; Mark Angry; Mark Insecure",
        ),
        ("clear Angry and Insecure.", "Clear Angry; Clear Insecure"),
        (
            "they are Angry and Insecure.",
            f"{WHOM}Mark Angry (the target); Mark Insecure (the target)",
        ),
        ("mark XP and a Condition.", "Mark 1 XP; Mark a Condition"),
        ("lose 1 HP and 2 XP.", "Lose 1 HP; Clear 2 XP"),
        ("you are no longer Angry.", "Clear Angry"),
        ("you are Exhausted from the climb.", "Mark Exhausted"),
        ("you find your footing and carry +1 into your next roll.", "Take +1 forward"),
        ("add +2 to your next roll.", "Take +2 forward"),
        ("you get a +1 bonus on your next roll.", "Take +1 forward"),
        ("your next roll is at -1.", "Take −1 forward"),
        ("your next roll has advantage.", "Take Advantage forward"),
        ("take +1 on your next attack.", "Take +1 forward on your next attack"),
        ("take -1 to all rolls until you rest.", "Take −1 ongoing until you rest"),
        ("you take -1 forward from the strain.", "Take −1 forward"),
        ("take +1 forward for your trouble.", "Take +1 forward"),
        ("take +1 forward as the crowd cheers.", "Take +1 forward"),
        ("they grant it, but lose 1 HP.", "Lose 1 HP"),
        (
            "the enemy takes 1d6 damage and is Angry.",
            f"{WHOM}Deal 1d6 damage; Mark Angry (the target)",
        ),
        ("they give you 2 XP.", "Mark 2 XP"),
        ("deal them 1d6 damage.", f"{WHOM}Deal 1d6 damage"),
        ("they deal you 1d6 damage.", "Take 1d6 damage"),
        ("deal 1d4 damage to yourself.", "Take 1d4 damage"),
        ("restore 2 HP to them.", f"{WHOM}Heal 2 HP (the target)"),
        ("take 1d6 damage, ignoring armour.", "Lose 1d6 HP"),
        ("take 1d6 damage (ignores armor).", "Lose 1d6 HP"),
        ("you're Angry, and you lose any hold you have.", "Mark Angry; Lose all hold"),
        ("lose all your hold.", "Lose all hold"),
        ("spend all your hold.", "Lose all hold"),
        ("any remaining hold is lost.", "Lose all hold"),
        ("everyone loses all their hold.", "Lose all hold (everyone)"),
        ("spend 3 hold.", "Lose 3 hold"),
        ("the alarm goes off and your XP goes up by 2.", "Mark 2 XP"),
        ("your HP goes down by two.", "Lose 2 HP"),
        ("your HP rises by 1d4.", "Heal 1d4 HP"),
        ("their HP drops by 3.", f"{WHOM}Lose 3 HP (the target)"),
        ("you get away clean and everyone in the crew marks XP.", "Mark 1 XP (everyone)"),
        ("each member of the team marks XP.", "Mark 1 XP (everyone)"),
        ("everyone else in your party marks XP.", "Mark 1 XP (everyone else)"),
    ],
)
def test_words_that_do_something(words, chips):
    desk = write(words)
    assert (desk.chips().get("mixed"), notes(desk)) == (chips, [])
    desk.save()


@pytest.mark.parametrize(
    "words",
    [
        "the guard flees, and takes 2 damage.",
        "he agrees, but loses 1 HP.",
        "they escape but take 2 damage.",
        "they either back down or take 2 damage.",
        "give 1 XP to the innkeeper.",
        "reduce the damage by 1.",
        "lose half your HP.",
        "deal double damage.",
        "the GM may deal 1d6 damage.",
        "being Angry catches up with you.",
        "if it rains, lose 1 HP or mark Angry.",
        "lose 1 HP and mark XP or mark Angry.",
        "you may lose 1 HP if it rains.",
        "lose 1 HP or 2 HP if it is dark.",
        "lose half your hold.",
        "your DEX goes up by 1.",
        "the guard's HP drops by 2.",
        "everyone in the room takes 2 damage.",
        "lose 2 HP unless you are Angry.",
        "lose 2 HP unless you take cover.",
        "unless you mark Angry, you may lose 2 HP.",
    ],
)
def test_words_that_are_unsure_do_nothing_and_say_so(words):
    desk = write(words)
    assert desk.chips() == {"start": "2d6 + DEX"}
    assert "“+ Effect”" in notes(desk)[0]


@pytest.mark.parametrize(
    ("words", "mixed", "options"),
    [
        (
            "the sea takes its due: suffer 1 damage or become Angry, your choice.",
            ONE_OF_TWO,
            {"Suffer 1 damage": "Take 1 damage", "Become Angry": "Mark Angry"},
        ),
        (
            "mark XP, but you must either lose 1 HP or drop your sword.",
            f"Mark 1 XP; {ONE_OF_TWO}",
            {"Lose 1 HP": "Lose 1 HP"},
        ),
        (
            "mark Angry or Insecure (GM's choice).",
            "The GM picks 1 of 2",
            {"Mark Angry": "Mark Angry", "Mark Insecure": "Mark Insecure"},
        ),
        (
            "lose 1 HP, mark Angry, or take -1 forward.",
            "The player picks 1 of 3",
            {
                "Lose 1 HP": "Lose 1 HP",
                "Mark Angry": "Mark Angry",
                "Take -1 forward": "Take −1 forward",
            },
        ),
        (
            "take +1 forward or hold 1.",
            ONE_OF_TWO,
            {"Take +1 forward": "Take +1 forward", "Hold 1": "Hold 1"},
        ),
        (
            "you get it, but suffer two harm unless you mark a Condition.",
            ONE_OF_TWO,
            {"Suffer two harm": "Take 2 damage", "Mark a Condition": "Mark a Condition"},
        ),
        (
            "lose 2 HP unless you spend 1 hold.",
            ONE_OF_TWO,
            {"Lose 2 HP": "Lose 2 HP", "Spend 1 hold": "Spend 1 hold"},
        ),
        ("they grant it, and you may erase one damage.", MAY, {"Erase one damage": "Heal 1 HP"}),
        (
            "you can spend 1 XP to heal 2.",
            MAY,
            {"Spend 1 XP to heal 2": "Spend 1 XP; Heal 2 HP"},
        ),
    ],
)
def test_a_sentence_that_offers_a_choice_is_a_pick(words, mixed, options):
    desk = write(words)
    assert (desk.chips(), notes(desk)) == ({"start": "2d6 + DEX", "mixed": mixed, **options}, [])
    game, move = desk.save()
    again = Desk(game, key=move.key)
    assert again.reading.is_untouched
    assert not again.script.told


@pytest.mark.parametrize("both", ["both", "you suffer both", "both happen"])
def test_both_does_both_without_asking(both):
    desk = write(f"lose 1 HP or mark Angry. On a 6-, {both}.")
    assert desk.chips()["miss"] == "Lose 1 HP; Mark Angry"
    assert not verdict_on(desk.reading).advice


def test_a_choice_in_a_sentence_never_pushes_out_a_list():
    text = "Try\nWhen you try, roll+DEX. On a hit, pick 1: you win; you run; you hide."
    desk = Desk(GAME, f"{text} On a 7-9, lose 1 HP or mark Angry.")
    assert desk.chips()["mixed"] == "The player picks 1 of 3"
    assert notes(desk)


def test_a_condition_that_the_game_lacks_is_asked_about():
    missing = write("you are Soaked and Shaken.").reading.missing
    assert {each.name: each.part for each in missing} == dict.fromkeys(
        ["Soaked", "Shaken"], "conditions"
    )


@pytest.mark.parametrize(
    ("terms", "is_ticked"),
    [("from the strain", False), ("while the poison lasts", False), ("to cast spells", True)],
)
def test_a_penalty_applies_by_itself_unless_it_is_for_some_rolls(terms, is_ticked):
    game, move = write(f"take -1 ongoing {terms}.").save()
    assert find(game.modifiers, move.outcomes[1].steps[0].modifier).opt_in == is_ticked


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_words_about_this_roll_stay_with_the_roll(gap):
    aside = "If you are Angry, take +1 to this roll."
    desk = write(f"so so. On a miss, lose 1 HP.{gap}{aside}")
    rows = {row.title: row.words for row in Board(desk.reading, ()).rows()}
    assert (rows["Roll"], rows["Miss"]) == (aside, "Lose 1 HP.")
    [note] = verdict_on(desk.reading).advice
    assert "Adds to rolls" in note


def test_a_note_goes_once_its_row_has_an_effect_set_by_hand():
    desk = write("lose half your HP. On a miss, your XP is halved.")
    desk.correct(run="mixed", effect=Effect(kind="track", name="HP", amount=-1))
    [note] = notes(desk)
    assert "your XP is halved" in note


def test_a_line_after_a_list_is_a_paragraph_of_its_own():
    _game, move = write("pick 1:\n- you run\n- you hide\nOn a miss, lose 1 HP.").save()
    assert move.how_to.endswith("pick 1:\n- you run\n- you hide\n\nOn a miss, lose 1 HP.")


@pytest.mark.parametrize(
    "text",
    [
        "roll+DEX. Whatever happens, mark Angry. On a hit, good. On a miss, bad.",
        "roll+DEX. On a hit, good. On a miss, bad. No matter what, mark Angry.",
    ],
)
def test_whatever_happens_is_for_every_outcome(text):
    outcomes = dict.fromkeys(["success", "mixed", "miss"], "Mark Angry")
    assert Desk(GAME, f"Dive\nWhen you dive, {text}").chips() == {"start": "2d6 + DEX", **outcomes}


def test_spending_hold_is_listed_with_the_playbook_that_gives_it():
    desk = Desk(GAME, "Hum\nWhen you hum, hold 2. Spend hold to:\n- heal 1\n- sing")
    desk.words = desk.words.but(playbook="bard")
    game, _move = desk.save()
    assert (game.moves[-1].playbook, playbook_of(game, game.moves[-1])) == ("", "bard")


def test_a_track_that_the_game_lacks_is_asked_about_when_it_rises():
    [missing] = write("the alarm goes off and your Heat goes up by 2.").reading.missing
    assert (missing.name, missing.part) == ("Heat", "tracks")
