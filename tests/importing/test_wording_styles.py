"""Moves in the styles of several kinds of game: whose each effect is, and who picks."""

import pytest

from moves.engine import kinds
from moves.importing.foundry.sheet_config import quality_named
from moves.importing.text import Vocabulary, in_game, read_fields
from moves.importing.transcripts import ReadOutcome

from .test_wording_picks import labels, played
from .test_wording_provisos import built, mixed
from .wording import GAME, imported, picks, told

TRY = "When you try, roll+Grit. "
LIST = "\n- The oar snaps\n- The lamp dies\n- You drift"


def effects_by_range(move):
    return {each.range: told(each.effects) for each in move.outcomes}


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        ("you heal 1d6 damage from them.", ["damage -1 who=target dice=1d6"]),
        ("remove a Condition from them.", ["condition -1 who=target"]),
        ("they pay you 2 XP.", ["track XP +2"]),
        ("pay them 2 XP.", ["track XP -2 price=True"]),
        ("they take 1 XP from you.", ["track XP -1"]),
        ("they lose 1 HP and so do you.", ["track HP -1 who=target", "track HP -1"]),
        ("they clear a Condition, and you mark one.", ["condition -1 who=target", "condition +1"]),
        ("make them mark Soaked.", ["condition Soaked +1 who=target"]),
        ("give them the Condition Soaked.", ["condition Soaked +1 who=target"]),
        ("the GM gives you a Condition.", ["condition +1 chooser=gm"]),
        ("suffer harm (1-harm close).", ["track HP -1"]),
        ("erase 1 XP from their track.", ["track XP -1 who=target"]),
        ("each crewmate marks XP.", ["track XP +1 who=others"]),
        ("hold 1, but you can't rest.", ["hold +1"]),
        ("mark XP, and you can go home.", ["track XP +1"]),
        ("erase a Debt you owe them.", ["tie Debt -1 who=target"]),
        ("subtract 1 from their next roll.", ["forward -1 who=target"]),
        ("they shift one of your stats up and one down.", ["shift +1 chooser=gm"]),
        ("they hit the mast, taking 1d4 damage.", ["damage +1 who=target dice=1d4"]),
    ],
)
def test_whose_effect_it_is(words, effects):
    move = mixed(words)
    assert (told(move.outcomes[1].effects), move.left) == (effects, ())


@pytest.mark.parametrize(
    "words",
    [
        "the damage is passed to you",
        "they topple, dealing damage to whoever is below",
        "everyone gains a String on you",
        "reduce it by 1",
        "reduce the harm by 2",
        "inflict +1harm",
        "remove 2 harm from the cart",
        "only one of you does",
    ],
)
def test_what_is_unclear_is_left(words):
    move = mixed(f"{words}.")
    assert (move.outcomes[1].effects, move.left) == ((), (words,))


@pytest.mark.parametrize(
    ("words", "pick"),
    [
        ("your opposition chooses 1:", ("gm", 1, 3)),
        ("their captain picks two:", ("gm", 2, 3)),
        ("they will weigh it up, sigh, and then choose:", ("gm", 1, 3)),
        ("they will watch you, and then choose one:", ("player", 1, 3)),
    ],
)
def test_who_picks(words, pick):
    assert picks(mixed(words + LIST).outcomes[1].choice) == pick


def test_a_pick_of_theirs_as_well_keeps_the_rollers():
    move = imported(f"{TRY}On a hit, ask 2. On a 7-9, they ask 1 of you as well.{LIST}")
    outcome = move.outcomes[1]
    assert (picks(outcome.choice), picks(outcome.second)) == (("player", 2, 3), ("gm", 1, 3))


def test_lists_are_picked_from_by_their_headings():
    move = imported(
        f"{TRY}On a 10+, pick two boons. On a 7-9, pick a boon and one snag.\n\n"
        f"Snags:\n- Lose 1 HP\n- It leaks\n\nBoons:{LIST}"
    )
    assert [(picks(each.choice), picks(each.second)) for each in move.outcomes] == [
        (("player", 2, 3), None),
        (("player", 1, 3), ("player", 1, 2)),
    ]


@pytest.mark.parametrize(
    ("results", "success", "weak", "miss"),
    [
        ("On a 10+, fine. On a 9-, mark XP.", [], ["track XP +1"], ["track XP +1"]),
        ("On a hit, lose 1 HP. On a 10+, you don't lose HP.", [], ["track HP -1"], None),
        ("On a 10+, take +1 forward to acting on it. On a 7-9, slow.", ["forward +1"], [], None),
        (
            "On a 10+, they take 1d6 damage. On a 7-9, you still hurt them, but loudly.",
            ["damage +1 who=target dice=1d6"],
            ["damage +1 who=target dice=1d6"],
            None,
        ),
    ],
)
def test_which_results_an_effect_reaches(results, success, weak, miss):
    found = effects_by_range(imported(TRY + results))
    assert (found["10+"], found["7-9"], found.get("6-")) == (success, weak, miss)


@pytest.mark.parametrize(("case", "xp"), [("for-npcs", 0), ("for-pcs", 1)])
def test_results_for_npcs_and_pcs_ask_which(case, xp):
    text = (
        f"{TRY}For NPCs: on a 10+, they agree. On a 7-9, they haggle.\n\n"
        "For PCs: on a 10+, mark XP. On a 7-9, they waver. On a miss, lose 1 HP."
    )
    success, weak, miss = imported(text).outcomes
    assert (weak.choice, weak.text) == (None, "For NPCs: They haggle.\nFor PCs: They waver.")
    assert (labels(success.choice), told(miss.effects)) == (
        ["For NPCs", "For PCs"],
        ["track HP -1"],
    )
    assert played(text, [6, 6], {"pick": [case]})[0]["xp"] == xp


def test_a_modules_result_is_split_by_case_too():
    text = "For NPCs: they agree.\n\nFor PCs: they mark XP."
    read = read_fields("Try", TRY, [ReadOutcome(low=10, quality="success", text=text)])
    move = in_game(read, Vocabulary(GAME))
    effects = [told(each.effects) for each in move.outcomes[0].choice.options]
    assert (effects, move.left) == ([[], ["track XP +1 who=target"]], ())


def test_each_item_of_a_list_may_have_results_of_its_own():
    move = imported(
        f"{TRY}\n- Mast ✴10+: As 7-9, plus your damage ✴7-9: Mark XP.\n"
        "- Hull ✴10+: It sinks. ✴7-9: It leaks."
    )
    assert {each.text: told(each.effects) for each in move.outcomes[0].choice.options} == {
        "Mast": ["track XP +1", "damage +1 who=target whole=True"],
        "Hull": [],
    }


@pytest.mark.parametrize(
    ("variant", "stat"),
    [
        ("When you Ford Rivers by night, roll. On a 10+, unseen.", "wits"),
        ("When you are chased, roll to Ford Rivers with +Heart.", "heart"),
    ],
)
def test_a_variant_takes_what_it_does_not_say(variant, stat):
    usual = "# Ford Rivers\nWhen you wade, roll+Wits. On a 10+, dry. On a 7-9, lose 1 HP."
    assembled, move = built(f"{usual}\n# Other\n{variant}")
    steps = [step for each in move.outcomes for step in each.steps]
    assert (move.roll.stat, list(assembled.moves[-1].left)) == (stat, [])
    assert [step.amount for step in steps if isinstance(step, kinds.ChangeTrack)][:1] == [-1]


def test_an_edge_picked_before_the_dice_is_for_them():
    move = imported(
        "When you try, choose one:\n- Creep, and get Disadvantage\n- Stroll\n\n"
        "Then roll+Grit. On a 10+, fine. On a 7-9, slow."
    )
    assert told(move.choice.options[0].effects) == ["bonus Try -1 edge=True"]


def test_what_buys_the_roll_is_no_mere_offer():
    text = "When you lurk, you can spend 1 XP to Haul with +Wits."
    read = read_fields("Try", text, [ReadOutcome(low=10, quality="success", text="Fine.")])
    assert told(in_game(read, Vocabulary(GAME)).effects) == ["track XP -1 price=True"]


def test_a_misspelt_result_key_keeps_its_range():
    assert [quality_named(key) for key in ("sucess", "notes")] == ["success", None]


def test_a_shift_of_stats_is_built():
    _assembled, move = built(f"# Try\n{TRY}On a 10+, shift Grit up and Wits down. On a 7-9, slow.")
    assert [(step.up, step.down) for step in move.outcomes[0].steps] == [("grit", "wits")]
