"""One move at a time: its roll, outcomes, choices and effects."""

import pytest

from moves.importing.text import read_move, read_outcome_text

OPTIONS = "\n- The rope frays\n- The lamp dies\n- Mark 1 Stress"


def ranges(move):
    return {outcome.range: outcome.quality for outcome in move.outcomes}


def picks(choice):
    return choice and (choice.who, choice.least, choice.most, len(choice.options))


def brief(effects):
    return [(effect.kind, effect.amount, effect.name) for effect in effects]


@pytest.mark.parametrize(
    ("words", "rolls", "stat", "bonus"),
    [
        ("roll+GRIT", "stat", "GRIT", 0),
        ("roll +Grit", "stat", "Grit", 0),
        ("roll + Grit", "stat", "Grit", 0),
        ("**roll +*Grit***", "stat", "Grit", 0),
        ("roll with GRIT", "stat", "GRIT", 0),
        ("(ROLL Grit)", "stat", "Grit", 0),
        ("roll 2d6 + your Grit", "stat", "Grit", 0),
        ("roll plus Grit", "stat", "Grit", 0),
        ("roll+Grit-1", "stat", "Grit", -1),
        ("roll+Grit or +Wits", "chosen", "", 0),
        ("roll + a fitting stat", "chosen", "", 0),
        ("roll.\n- Fast: roll +Wits\n- Slow: roll +Grit\n", "chosen", "", 0),
        ("roll.\n- if fast, +Wits\n- if slow, +Grit\n", "chosen", "", 0),
        ("roll+coin spent", "number", "", 0),
        ("roll + the number of ropes", "number", "", 0),
        ("roll + Conditions marked", "conditions", "Conditions", 0),
        ("roll+nothing", "nothing", "", 0),
        ("roll 2d6", "nothing", "", 0),
        ("roll+2", "nothing", "", 2),
        ("roll", "stat", "", 0),
    ],
)
def test_spellings_of_a_roll(words, rolls, stat, bonus):
    move = read_move("Climb", f"When you climb, {words}\nOn a 10+, you rise. On a 7-9, you slip.")
    assert (move.rolls, move.stat, move.bonus) == (rolls, stat, bonus)
    assert move.trigger == "When you climb"


@pytest.mark.parametrize(
    "marks",
    [
        ("On a 10+,", "On a 7-9,", "On a 6-,"),
        ("✴On a 10+", "✴On a 7–9", "✴On a miss"),
        ("On a 10 or more,", "On a 7 to 9,", "On a 6 or lower,"),
        ("\n10+:", "\n7 — 9:", "\n1-6:"),
        ("\n- **10+**", "\n- **7-9**", "\n- **6-**"),
        ("\nSuccess (10+):", "\nPartial success (7-9):", "\nFailure (6 or less):"),
        ("On a **strong hit**,", "On a **weak hit**,", "On a **miss**,"),
        ("10+", "7-9", "6-"),
        ("\nStrong Hit:", "\nWeak Hit:", "\nMiss:"),
        ("If you roll 10+,", "If you roll a 7-9,", "If you roll 6 or less,"),
        ("\n| 10+ |", "\n| 7-9 |", "\n| 2-6 |"),
    ],
)
def test_spellings_of_the_ranges(marks):
    words = "When you climb, roll+Grit. {} you rise. {} you slip. {} you fall."
    move = read_move("Climb", words.format(*marks))
    assert ranges(move) == {"10+": "success", "7-9": "mixed", "6-": "miss"}
    assert [outcome.text for outcome in move.outcomes] == ["You rise.", "You slip.", "You fall."]


@pytest.mark.parametrize("hit", ["On a hit", "On a 7+"])
def test_any_hit_is_folded_into_each_outcome_it_covers(hit):
    move = read_move("Climb", f"Roll+Grit. {hit}, hold 1. On a 10+, mark XP. On a 12+, hold 4.")
    assert ranges(move) == {"12+": "critical", "10+": "success", "7-9": "mixed"}
    assert [brief(outcome.effects) for outcome in move.outcomes] == [
        [("hold", 4, "")],
        [("hold", 1, ""), ("track", 1, "XP")],
        [("hold", 1, "")],
    ]


def test_a_pool_keeps_its_faces_and_flags_a_critical():
    text = "Roll Nerve.\nCritical: you soar.\n6: you rise.\n4/5: you slip.\n1-3: you fall."
    move = read_move("Climb", text)
    assert ranges(move) == {"6": "success", "4-5": "mixed", "1-3": "miss"}
    assert "you soar" in move.warnings[0]


def test_other_dice_are_ranked_by_their_ranges():
    move = read_move("Climb", "Roll+Grit. On a 18+, rise. On a 10-17, slip. On a 9-, fall.")
    assert ranges(move) == {"18+": "success", "10-17": "mixed", "9-": "miss"}


@pytest.mark.parametrize(
    "text",
    [
        "Your sling deals 1d12+1d6 damage.",
        "At levels 6-10, your sling never breaks.",
        "When you climb, you keep your lamp, even on a 6-.",
        "When you climb, on a 10+ you also mark XP.",
        "When you climb, roll+Wits instead of roll+Grit.",
        "Add 1 to your next roll.",
    ],
)
def test_false_friends_make_no_roll(text):
    move = read_move("Con", text)
    assert (move.rolls, move.outcomes, move.effects, move.text) == ("", (), (), text)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("choose one:", ("player", 1, 1, 3)),
        ("pick up to two:", ("player", 0, 2, 3)),
        ("choose 1 or 2.", ("player", 1, 2, 3)),
        ("you may choose one:", ("player", 0, 1, 3)),
        ("the MC picks 2:", ("gm", 2, 2, 3)),
        ("the Keeper will choose one:", ("gm", 1, 1, 3)),
        ("they choose one:", ("gm", 1, 1, 3)),
        ("all three.", ("player", 3, 3, 3)),
        ("hold 2. Spend it later to choose one:", None),
    ],
)
def test_who_picks_how_many(words, expected):
    move = read_move("Climb", f"Roll+Grit. On a 7-9, {words}{OPTIONS}")
    assert picks(move.outcomes[0].choice) == expected


@pytest.mark.parametrize(
    "text",
    [
        f"On a 10+, pick 2. On a 7-9, pick 1.{OPTIONS}",
        f"On a 10+, pick 2:{OPTIONS}\n\nOn a 7-9, pick 1.",
        f"On a hit, pick 1:{OPTIONS}\n\nOn a 10+, pick one more.",
        f"On a 10+, pick 2. On a 7-9, pick 1:{OPTIONS.replace('- ', '')}",
        f"On a 10+, pick 2. On a 7-9, pick 1:{OPTIONS.replace(chr(10) + '-', ' •')}",
    ],
)
def test_outcomes_share_a_list(text):
    best, middle = read_move("Climb", f"Roll+Grit. {text}").outcomes
    assert (best.choice.most, middle.choice.most) == (2, 1)
    assert best.choice.options == middle.choice.options
    assert [brief(option.effects) for option in best.choice.options] == [
        [],
        [],
        [("track", 1, "Stress")],
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mark 1 XP.", [("track", 1, "XP")]),
        ("They laugh; mark potential.", [("track", 1, "potential")]),
        ("You slip and take 2 Stress.", [("track", 2, "Stress")]),
        ("You suffer 1-harm (ap).", [("track", 1, "harm")]),
        (
            "Clear 2 Stress and take +1 momentum.",
            [("track", -2, "Stress"), ("track", 1, "momentum")],
        ),
        ("Take **+1 forward** against them.", [("forward", 1, "")]),
        ("−1 ongoing until you rest.", [("ongoing", -1, "")]),
        ("Hold three.", [("hold", 3, "")]),
        ("You gain 2 hold.", [("hold", 2, "")]),
        ("Mark a Condition.", [("condition", 1, "")]),
        ("Clear a condition.", [("condition", -1, "")]),
        ("Mark the Weary condition.", [("condition", 1, "Weary")]),
    ],
)
def test_plain_effects(text, expected):
    assert brief(read_outcome_text(text)[1]) == expected


def test_an_amount_less_the_roll():
    (effect,) = read_outcome_text(r"Take (10 \- your roll) Stress.")[1]
    assert (effect.amount, effect.name, effect.less_total) == (10, "Stress", True)


@pytest.mark.parametrize(
    "text",
    [
        "You may mark 1 XP.",
        "If it rains, take +1 forward.",
        "Take +1 forward if it rains.",
        "Take a Condition, or 2 Stress.",
        "They take 1 harm.",
        "They trip, curse, and take 1 harm.",
        "The guard trips and takes 1 harm.",
        "Spend hold to take +1 forward.",
        "Do not mark XP.",
        "Take 1d6 harm, and mark XP for each wound.",
        "Take 2 steps back.",
        "Take +1 forward to damage.",
    ],
)
def test_other_effects_stay_as_text_with_a_warning(text):
    move = read_move("Climb", f"Roll+Grit. On a 10+, {text}")
    assert (move.outcomes[0].effects, move.outcomes[0].text) == ((), text)
    assert any("stays as text" in warning for warning in move.warnings)


def test_a_move_with_no_roll_has_its_own_effects():
    move = read_move("Nap", "When you doze by a fire, clear 1 Stress.")
    assert move.trigger == "When you doze by a fire"
    assert brief(move.effects) == [("track", -1, "Stress")]


def test_a_result_on_its_own():
    text, effects, choice = read_outcome_text(f"Mark XP, and choose 2:{OPTIONS}")
    assert text == "Mark XP, and choose 2:"
    assert (brief(effects), picks(choice)) == ([("track", 1, "XP")], ("player", 2, 2, 3))


def test_a_trigger_can_follow_its_roll():
    move = read_move("Lurk", "Roll +Grit when you hide. On a hit, you vanish.")
    assert move.trigger == "when you hide"


def test_an_option_that_opens_with_numbers_is_no_outcome():
    move = read_move("Lurk", "Roll +Grit. On a 7-9, pick 1:\n- 2-3 guards come\n- A dog barks")
    assert [picks(outcome.choice) for outcome in move.outcomes] == [("player", 1, 1, 2)]


def test_a_choice_from_two_lists_is_flagged():
    text = f"Roll +Grit. On a 7-9, pick 1 of the above, or 1 of the following:{OPTIONS}"
    assert "two lists" in read_move("Lurk", text).warnings[0]
