"""What an imported move's words do, and what they leave to the table."""

import pytest

from moves.engine import rules
from moves.importing.text import Vocabulary, in_game, read_fields, read_move, read_outcome_text
from moves.importing.transcripts import ReadOutcome

from .wording import GAME, imported, picks, told

LIST = "\n\n- The oar snaps\n- The lamp dies\n- Mark XP"


def mixed(words):
    return imported(f"When you try, roll+Grit. On a 10+, fine. On a 7-9, {words}")


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        ("suffer 3 HP and mark a Condition.", ["track HP -3", "condition +1"]),
        ("take 1d6+1 damage, 1 piercing.", ["damage +1 dice=1d6+1 piercing=1"]),
        ("take d8 damage (piercing 2).", ["damage +1 dice=1d8 piercing=2"]),
        ("take 2 damage that ignores armour.", ["damage +1 dice=2 ignores_armour=True"]),
        ("deal your damage +1d4.", ["damage +1 who=target whole=True plus=+1d4"]),
        ("take -1 ongoing to Wits rolls until you sober up.", ["ongoing -1 stat=Wits"]),
        (
            "take -1 ongoing to Wits until you rest, and mark XP.",
            ["ongoing -1 stat=Wits", "track XP +1"],
        ),
        ("take +1 forward when you roll+Wits.", ["forward +1 stat=Wits"]),
        ("take +1 Wits forward.", ["forward +1 stat=Wits"]),
        ("take +1 forward to Wits against them.", ["forward +1 stat=Wits ticked=True"]),
        ("take -1 ongoing to Haul until the next time you eat.", ["ongoing -1 moves=('Haul',)"]),
        ("take +1 forward to Haul and Row.", ["forward +1 moves=('Haul', 'Row')"]),
        ("take +1 forward to Wits or Grit.", ["forward +1"]),
        ("you see it. Whenever you act on what you saw, take +1.", ["forward +1"]),
        ("give +1 forward to another rower.", ["forward +1 who=target"]),
        ("a shipmate of your choice takes +1 forward.", ["forward +1 who=target"]),
        ("someone of your choice takes +1 forward.", ["forward +1 who=target"]),
        ("your allies cheer and take +1 forward.", ["forward +1 who=others"]),
        ("you get a Disadvantage.", ["forward -1 edge=True"]),
        ("shift Grit up and Wits down.", ["shift Grit +1 lowered=Wits"]),
        ("shift your Heart down and your Grit up.", ["shift Grit +1 lowered=Heart"]),
        ("the GM shifts your stats.", ["shift +1 chooser=gm"]),
        ("shift their labels.", ["shift +1 who=target chooser=actor"]),
        ("lose 1 Heart.", ["stat Heart -1"]),
        ("add 2 Morale to the pool.", ["track Morale +2 shared=True"]),
        ("remove one from the morale pool.", ["track Morale -1 shared=True"]),
        ("they take Sway over you.", ["tie Sway +1 who=target"]),
        ("erase a Debt you hold on them.", ["tie Debt -1"]),
        ("you miss twice, reducing your darts by one.", ["thing darts -1"]),
        ("you sink, and must Bail Out.", ["move Bail Out +1"]),
    ],
)
def test_effects_that_leave_nothing(words, effects):
    move = mixed(words)
    assert (told(move.outcomes[1].effects), move.left, move.warnings) == (effects, (), ())


@pytest.mark.parametrize(
    "words",
    [
        "take +2 damage ongoing against them.",
        "take +1d4 armour forward.",
        "deal damage to the target equal to your Grit.",
        "you deal +1 damage.",
        "guards arrive and take 2 harm.",
        "if it ever rains, mark XP.",
        "if you came by:\n\n…the weir, mark XP instead.",
        "improve Rations by one step.",
        "shift Grit up.",
        "you both erase any Oaths you have to each other.",
        "you forget the spell you staked.",
        "at the end of the session, mark XP.",
        "they threaten you. Refuse, and lose 1 HP.",
        "they offer a deal: take it and mark XP.",
        "you wake and have 1d6 HP.",
        "add your XP to the amount.",
        "choose one of the usual costs.",
        "the same, but you don't get the bonus.",
    ],
)
def test_words_that_are_left_to_the_table(words):
    move = mixed(words)
    assert (move.outcomes[1].effects, move.warnings) == ((), ())
    assert move.left


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        ("Suffer 3 HP.", ["track HP -3"]),
        ("Heal 1 HP.", ["track HP +1"]),
        ("Take 1d6+1 damage, 1 piercing.", ["damage +1 dice=1d6+1 piercing=1"]),
        ("Take 2d6 damage (ignores armor).", ["damage +1 dice=2d6 ignores_armour=True"]),
    ],
)
def test_harm_before_a_game_is_known(words, effects):
    assert told(read_outcome_text(words)[1]) == effects


@pytest.mark.parametrize(
    "words", ["as above", "as on a 10+", "the same", "same as 10+", "as a hit"]
)
def test_an_outcome_that_leans_on_another(words):
    text = f"Roll+Grit. On a 10+, take +1 forward. On a 7-9, {words}, but you also mark XP."
    assert told(imported(text).outcomes[1].effects) == ["forward +1", "track XP +1"]


@pytest.mark.parametrize(
    "words",
    [
        "\n\n**Advanced:** once you have the advance, on a 12+ mark XP.",
        " If you have advanced this move, on a 12+ mark XP.",
        "\n\nAdvanced\n\nOn a 12+, mark XP.",
        " On a 12+ (once unlocked), mark XP.",
    ],
)
def test_a_result_that_needs_an_advance_is_no_outcome(words):
    move = mixed(f"you slip.{words}")
    assert [(each.text, each.effects) for each in move.outcomes] == [
        ("Fine.", ()),
        ("You slip.", ()),
    ]
    assert "mark XP" in move.left[0]


@pytest.mark.parametrize(
    "words",
    [
        f"choose one and then roll+Grit.{LIST}\n\n",
        f"roll+Grit. Before you roll, choose one:{LIST}\n\n",
        "roll+Grit, but first pick 1: bread; salt; a secret. ",
    ],
)
def test_a_pick_before_the_dice(words):
    move = imported(f"When you kneel, {words}On a 10+, good. On a 7-9, fair.")
    assert (picks(move.choice), move.choice.at < move.roll_at) == (("player", 1, 3), True)
    assert [each.choice for each in move.outcomes] == [None, None]


@pytest.mark.parametrize(
    "words",
    [
        "choose one enemy: it reels, drops what it holds, or runs.",
        "pick a door: it opens, creaks, and falls off.",
        "choose two guards: they wake, shout, and come.",
    ],
)
def test_prose_after_a_colon_is_no_list(words):
    assert mixed(words).outcomes[1].choice is None


def test_a_choice_in_a_sentence_is_offered():
    move = mixed("you have to go alone, or drop the oar, or wake the dog, your call.")
    assert (picks(move.outcomes[1].choice), move.left) == (("player", 1, 3), ())


@pytest.mark.parametrize(
    ("words", "rolls", "stat"),
    [
        ("roll+barrels opened", "number", ""),
        ("roll+Favours owed", "number", ""),
        ("roll+candles you lit", "number", ""),
        ("roll+the size of your gang", "number", ""),
        ("roll +1 for each neighbour", "number", ""),
        ("roll+your highest stat", "chosen", ""),
        ("roll+True Grit", "stat", "True Grit"),
        ("roll+wits against them", "stat", "wits"),
    ],
)
def test_what_is_no_stat(words, rolls, stat):
    move = read_move("Try", f"When you try, {words}. On a 10+, good. On a 7-9, fair.")
    assert (move.rolls, move.stat) == (rolls, stat)


@pytest.mark.parametrize(
    "words",
    [
        "you never have to roll+Grit",
        "you don't need to roll +Grit",
        "you cross without rolling+Grit",
        "take +1 forward when you roll+Wits",
        "take +1 forward to roll+Wits",
        "you all roll with Luck",
        "instead of +Grit, roll+Wits",
    ],
)
def test_a_roll_that_is_only_mentioned(words):
    assert read_move("Try", f"When you cross ice, {words}.").rolls == ""


def test_only_what_follows_from_the_trigger_is_done():
    move = imported("When you rest, clear Soaked.\n\nThe ferry has its price. Lose 2 HP.")
    assert (told(move.effects), move.left) == (["condition Soaked -1"], ("Lose 2 HP",))


def test_what_is_told_before_the_roll_but_follows_it():
    move = imported("When you dive, lose 1 HP, but first roll+Grit. On a 10+, ok. On a 7-9, hm.")
    assert move.effects == ()
    assert [told(each.effects) for each in move.outcomes] == [["track HP -1"]] * 2


@pytest.mark.parametrize(
    ("gain", "spend", "track"), [("hold 2", "hold", ""), ("gain 2 Favour", "1 Favour", "Favour")]
)
def test_what_a_move_gives_to_spend(gain, spend, track):
    move = mixed(f"{gain}. Spend {spend} to:{LIST}")
    assert (move.spends_track, len(move.spends), move.left) == (track, 3, ())
    assert [each.amount for each in move.outcomes[1].effects] == [2]


@pytest.mark.parametrize(
    ("text", "change"),
    [
        (
            "When you *sound the ford*, you may roll+Heart instead of +Wits.",
            {"moves": ("Sound the Ford",), "stat": "Heart", "optional": True},
        ),
        ("When you Haul, use Wits instead of Grit.", {"moves": ("Haul",), "stat": "Wits"}),
        (
            "When you are angry, roll+Heart instead of +Grit.",
            {"moves": ("Haul", "Row"), "stat": "Heart", "optional": True},
        ),
        ("Take +1 to Haul.", {"moves": ("Haul",), "bonus": 1}),
        ("When you Row upstream, take -1.", {"moves": ("Row",), "bonus": -1, "optional": True}),
        ("When you roll+Wits, roll with advantage.", {"moves": ("Sound the Ford",), "edge": 1}),
        (
            "Add this question to the Sound the Ford list:\n\n- Who drowned?",
            {"moves": ("Sound the Ford",), "options": ({"text": "Who drowned?"},)},
        ),
        (
            "When you Sound the Ford, you may also ask “Who drowned?”",
            {"moves": ("Sound the Ford",), "options": ({"text": "Who drowned?"},)},
        ),
    ],
)
def test_changes_to_other_moves(text, change):
    move = imported(text)
    assert move.changes.model_dump(exclude_defaults=True) == change
    assert (move.rolls, move.effects, move.left, move.warnings) == ("", (), (), ())


def test_a_better_result_for_another_move():
    move = imported("When you Haul, on a 12+ you also mark XP.")
    [outcome] = move.changes.outcomes
    assert (move.outcomes, outcome.range, told(outcome.effects)) == ((), "12+", ["track XP +1"])


def fielded(description, choices="", **results):
    ranges = {"success": (10, None), "mixed": (7, 9), "miss": (None, 6)}
    given = [
        ReadOutcome(quality=key, low=ranges[key][0], high=ranges[key][1], text=text)
        for key, text in results.items()
    ]
    return in_game(read_fields("Try", description, given, choices), Vocabulary(GAME))


def test_results_that_repeat_the_description_count_once():
    words = "When you try, roll+Grit. On a hit, mark XP. On a 7-9, lose 1 HP. On a miss, hold 1."
    move = fielded(words, success="Mark XP.", mixed="**7-9:** Mark XP. Lose 1 HP.")
    assert [told(each.effects) for each in move.outcomes] == [
        ["track XP +1"],
        ["track XP +1", "track HP -1"],
        ["hold +1"],
    ]


def test_a_twelve_inside_a_success_builds_on_it():
    move = fielded("Roll+Grit.", success="Mark XP. On a 12+, hold 1.", mixed="As 10+, but slowly.")
    assert {each.range: told(each.effects) for each in move.outcomes} == {
        "12+": ["track XP +1", "hold +1"],
        "10+": ["track XP +1"],
        "7-9": ["track XP +1"],
    }


def test_a_bare_count_picks_from_the_moves_list():
    move = fielded("Roll+Grit.", LIST, success="Two favours.", mixed="1 favour.", miss="2 harm.")
    assert [picks(each.choice) for each in move.outcomes] == [
        ("player", 2, 3),
        ("player", 1, 3),
        None,
    ]


def test_reading_again_keeps_what_fields_gave():
    first = read_move("Try", "When you try, roll+Grit. On a 10+, they take 1 damage. On a 7-9, no.")
    first = first.but(stat="Wits", id="x", uses=2, warnings=(*first.warnings, "A link is broken."))
    again = in_game(first, Vocabulary(GAME))
    assert (again.stat, again.id, again.uses) == ("Wits", "x", 2)
    assert (again.warnings, again.left) == (("A link is broken.",), ())
    assert in_game(again, Vocabulary(GAME)) == again


def test_a_chapter_is_not_read_again():
    move = mixed("they take 1 damage. " * 1001)
    assert (move.outcomes[1].effects, len(move.left)) == ((), 1)


def test_a_list_goes_with_the_pick_that_stands_by_it():
    move = imported(f"When the day ends, choose one of your oaths.\n\nThen pick two:{LIST}")
    assert picks(move.choice) == ("player", 2, 3)


def test_what_someone_else_picks_falls_on_them():
    choice = mixed("they can instead choose one:\n\n- mark XP\n- you lose 1 HP").outcomes[1].choice
    assert choice.who == "gm"
    assert [told(each.effects) for each in choice.options] == [
        ["track XP +1 who=target"],
        ["track HP -1"],
    ]


def in_a_game_with(track, words, other_text=""):
    other = rules.Move(key="other", name="Other", how_to=other_text)
    game = GAME.but(tracks=[*GAME.tracks, track], moves=[other])
    text = f"When you try, roll+Grit. On a 10+, fine. On a 7-9, {words}"
    return told(in_game(read_move("Try", text), Vocabulary(game)).outcomes[1].effects)


@pytest.mark.parametrize(
    ("label", "effects"),
    [
        ("Coin", ["track Coin -2", "track Coin +2 who=target"]),
        ("Hope", ["track Hope +2 who=target"]),
    ],
)
def test_whoever_gives_goods_has_less(label, effects):
    assert in_a_game_with(rules.Track(key="own", label=label), f"give them 2 {label}.") == effects


@pytest.mark.parametrize(("start", "mark", "regain"), [(0, "+1", "-1"), (7, "-1", "+1")])
def test_marking_and_regaining_go_opposite_ways(start, mark, regain):
    track = rules.Track(key="fate", label="Fate", start=start, most=7)
    for words, amount in (("mark Fate.", mark), ("regain 1 Fate.", regain)):
        assert in_a_game_with(track, words, "Mark a point of Fate.") == [f"track Fate {amount}"]


def test_a_question_and_what_its_answer_brings_are_no_list():
    outcome = mixed("ask them one: is the ford safe? If yes, take +1 forward.").outcomes[1]
    assert outcome.choice is None
    assert [(each.kind, bool(each.provided)) for each in outcome.effects] == [("forward", True)]
