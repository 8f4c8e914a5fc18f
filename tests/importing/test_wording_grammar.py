"""Compound sentences, alternatives, groups and denials, in no one game's style."""

import pytest

from moves.engine import kinds, rules
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene

from .test_wording_picks import played
from .test_wording_provisos import BASE, built, mixed
from .wording import imported, told

TRY = "When you try, roll+Grit. "
XP, HURT = "track XP +1", "track HP -1"
ARMOURED = BASE.but(fields=[rules.SheetField(key="armour", label="Armour", kind="armour")])


def offered(choice):
    return choice.who, choice.least, [told(each.effects) for each in choice.options]


@pytest.mark.parametrize(
    ("words", "pick"),
    [
        ("they back down or lose 1 HP", ("gm", 1, [[], [f"{HURT} who=target"]])),
        ("the judge must agree or lose 1 HP", ("gm", 1, [[], [f"{HURT} who=target"]])),
        ("answer honestly or lose 1 HP", ("player", 1, [[], [HURT]])),
        ("you can back down or accept it and mark XP", ("player", 1, [[], [XP]])),
        ("lose 1 HP unless you leave at once", ("player", 1, [[HURT], []])),
        ("the GM may have you lose 1 HP", ("gm", 0, [[HURT]])),
        ("the GM will offer a deal or ask you to mark XP", ("gm", 1, [[], [XP]])),
        ("it is slow or it hurts (you lose 1 HP)", ("gm", 1, [[], [HURT]])),
        ("lose 1 HP, or mark XP if you are warded", ("player", 1, [[HURT], [XP]])),
        ("they flee, freeze or fight, GM's choice", ("gm", 1, [[], [], []])),
        (
            "they take +2 (help) or -2 (hinder) to their roll",
            ("player", 1, [["forward +2 who=target"], ["forward -2 who=target"]]),
        ),
        (
            "they mark XP or clear a Condition if they listen",
            ("gm", 0, [[f"{XP} who=target"], ["condition -1 who=target"]]),
        ),
        (
            "if they agree, they choose 1:\n- Mark XP\n- Leave",
            ("gm", 0, [[f"{XP} who=target"], []]),
        ),
    ],
)
def test_alternatives(words, pick):
    move = mixed(f"{words}.")
    outcome = move.outcomes[1]
    assert (offered(outcome.choice), outcome.effects, move.left) == (pick, (), ())


@pytest.mark.parametrize(
    "words",
    [
        "you can't heal 1 HP or mark XP",
        "they flee or fall and you mark XP",
        "the mast leans or loses 1 HP",
        "lose 1 HP, but if it rains, lose 2 HP",
        "lose 1 HP, but you may spend 1 XP to avoid it",
        "they flee, and may lose 1 HP",
        "anyone who strikes you takes 1d4 damage",
        "angry guards arrive and lose 1 HP",
        "you take half as much damage",
        "clear the morale",
    ],
)
def test_what_could_be_read_wrongly_is_left(words):
    move = mixed(f"{words}.")
    assert (move.outcomes[1].effects, move.outcomes[1].choice) == ((), None)
    assert move.left


@pytest.mark.parametrize(
    ("words", "sure", "ticked"),
    [
        ("mark XP and, if you are alone, lose 1 HP", [XP], [HURT]),
        ("you get by, and may mark XP", [], [XP]),
        ("they run or hide, but you lose 1 HP", [HURT], []),
        ("with steel or sharp words, mark XP", [XP], []),
        ("mark XP at the cost of 1 HP", [XP, f"{HURT} price=True"], []),
        ("the creature loses 1 HP, but so do you", [f"{HURT} who=target", HURT], []),
        ("duck behind a cart and mark XP", [XP], []),
        ("heal damage equal to your Grit", ["track HP +1 equal_to=Grit"], []),
        ("advance Morale by 1", ["track Morale +1"], []),
        ("lose 1 HP in their place", [HURT], []),
        ("the team gets 3 hold", ["hold +3"], []),
        ("2 hold", ["hold +2"], []),
        ("you don't lose any HP", [], []),
    ],
)
def test_each_half_of_a_sentence_stands_alone(words, sure, ticked):
    move = mixed(f"{words}.")
    effects = move.outcomes[1].effects
    assert told(each for each in effects if not each.provided) == sure
    assert told(each.but(provided="") for each in effects if each.provided) == ticked
    assert move.left == ()


@pytest.mark.parametrize(
    ("better", "hurt"),
    [
        ("you take no damage", ["target"]),
        ("they deal no damage", ["target"]),
        ("you deal no damage", ["self"]),
        ("ignore the damage or run", ["target", "self"]),
    ],
)
def test_a_better_result_waives_only_what_it_denies(better, hurt):
    move = imported(f"{TRY}On a hit, deal 1d6 damage and take 1d4 damage. On a 10+, {better}.")
    assert [each.who for each in move.outcomes[0].effects] == hurt


def test_a_better_result_adds_to_the_blow_of_any_hit():
    move = imported(f"{TRY}On a hit, deal 1d6 damage. On a 10+, you also deal +2 damage.")
    assert ([each.effects[0].plus for each in move.outcomes], move.left) == (["+2", ""], ())


def test_a_foe_who_picks_from_your_list_changes_places_with_you():
    listed = "\n- Mark XP\n- They lose 1 HP"
    move = imported(f"{TRY}On a hit, choose one. On a 7-9, your foe also chooses one:{listed}")
    assert offered(move.outcomes[1].second) == ("gm", 1, [[f"{XP} who=target"], [HURT]])


def test_a_12_builds_on_the_10_wherever_it_stands():
    move = imported(f"{TRY}On a 10+, mark XP. On a 7-9, lose 1 HP. On a 12+, as above.")
    assert told(move.outcomes[0].effects) == [XP]


def test_each_player_says_whether_they_are_among_some():
    _assembled, move = built(f"# Try\n{TRY}On a 10+, everyone aboard marks XP. On a 7-9, slow.")
    (step,) = move.outcomes[0].steps
    assert (step.who, step.optional) == ("everyone", True)
    assert move.lists[step.options][0].steps == (kinds.ChangeTrack(kind="track", track="xp"),)


def test_each_player_picks_their_own_cost():
    text = f"# Try\n{TRY}On a 10+, each of you marks XP or loses 1 HP. On a 7-9, slow."
    _assembled, move = built(text)
    (step,) = move.outcomes[0].steps
    whose = {each.who for option in move.lists[step.options] for each in option.steps}
    assert (step.who, whose) == ("everyone", {"self"})


def test_a_blow_waits_for_the_picks_that_change_it():
    listed = "\n- Deal +2 damage\n- Shout\n- Wave"
    text = f"{TRY}On a hit, deal 1d4 damage and choose two:{listed}"
    answers = ({"pick": ["Bo"]}, {"pick": ["deal-2-damage", "shout"]})
    assert played(text, [6, 6, 1], *answers)[1]["hp"] == 7


def test_a_blow_to_everyone_is_dealt_to_each():
    text = f"{TRY}On a 10+, everyone takes 2 damage. On a 7-9, slow."
    _assembled, move = built(f"# Try\n{text}", ARMOURED)
    assert kinds.Damage(kind="damage", who="self", dice="2") in list(move.every_step())
    assert [each["hp"] for each in played(text, [6, 6], base=ARMOURED)] == [8, 8]


@pytest.mark.parametrize(("struck", "hp"), [("Bo", 7), ("Cy", 9)])
def test_a_boost_against_them_is_for_that_target_alone(struck, hp):
    naming = f"# Name\n{TRY}On a 10+, take +2 damage ongoing against them. On a 7-9, slow.\n\n"
    striking = "# Strike\nWhen you strike, roll+Grit. On a 10+, deal 1d4 damage. On a 7-9, slow."
    assembled, _move = built(naming + striking)
    answers = ({"move": "name"}, {"pick": ["Bo"]}, {"move": "strike"}, {"pick": [struck]})
    scene = {"name": "Try", "cast": {"Ann": {}, "Bo": {}, "Cy": {}}, "dice": [6, 6, 6, 6, 1]}
    scene["script"] = [{"Ann": each} for each in answers]
    sheets = perform(assembled.game, Scene.model_validate(scene)).world.sheets
    assert sheets[struck].tracks["hp"] == hp


def test_an_amount_equal_to_a_track_is_read_from_the_sheet():
    text = f"{TRY}On a 10+, mark 3 XP and lose HP equal to your XP. On a 7-9, slow."
    assert played(text, [6, 6])[0] == {"hp": 7, "xp": 3}
