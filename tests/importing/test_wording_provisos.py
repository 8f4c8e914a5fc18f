"""Effects that hang on a condition, a pick or another move, as an import builds them."""

import pytest

from moves.engine import checks, kinds
from moves.importing.assembling import assemble
from moves.importing.sources import read_sources
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene

from .wording import GAME, imported, picks, told

RESULTS = "On a 10+, fine. On a 7-9, slow."
BASE = GAME.but(items=(), moves=())


def mixed(words):
    return imported(f"When you try, roll+Grit. On a 10+, fine. On a 7-9, {words}")


def built(text, base=BASE):
    assembled = assemble(read_sources([("notes.md", text.encode())]), "River", base)
    assert (checks.check(assembled.game), assembled.warnings) == ([], ())
    return assembled, assembled.game.moves_by_key[assembled.moves[-1].key]


@pytest.mark.parametrize(
    ("sentence", "effects"),
    [
        ("if it rains, mark XP", ["track XP +1"]),
        ("if it rains, hails, or snows, then lose 1 HP", ["track HP -1"]),
        ("if they agree, they mark XP", ["track XP +1 who=target"]),
        ("take +1 forward if you hurry", ["forward +1"]),
        ("the boat holds if you spend 1 XP", ["track XP -1 price=True"]),
        ("it floats, but you need to spend 1 XP to do so", ["track XP -1 price=True"]),
    ],
)
def test_a_conditional_effect_waits_for_a_tick(sentence, effects):
    move = mixed(f"{sentence}.")
    found = move.outcomes[1].effects
    assert {each.provided for each in found} == {sentence}
    assert (told(each.but(provided="") for each in found), move.left) == (effects, ())


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        ("you and your ally take +1 forward.", ["forward +1", "forward +1 who=target"]),
        ("you and your allies take +1 forward.", ["forward +1 who=everyone"]),
        ("+1 forward to you or an ally.", ["forward +1 who=target or_self=True"]),
        ("get a Disadvantage until you rest.", ["ongoing -1 edge=True"]),
        ("get an Advantage when you act on it.", ["forward +1 edge=True"]),
        ("they give you +1 forward.", ["forward +1"]),
        ("get an Advantage against them.", ["forward +1 edge=True"]),
        ("mark XP + River Trouble.", ["track XP +1"]),
        ("they are healed of 1d4 damage.", ["damage -1 who=target dice=1d4"]),
        ("they sulk or leave, their choice.", []),
        ("bail for an hour to take the 10+ result.", []),
    ],
)
def test_sure_effects(words, effects):
    move = mixed(words)
    assert (told(move.outcomes[1].effects), move.left) == (effects, ())


@pytest.mark.parametrize(
    "words",
    [
        "NPCs doubt you, but still take +1 forward.",
        "hold 2 + your Wits.",
        "one of these happens:\n- The oar snaps\n- The lamp dies",
        "if you mark a Condition, take +1 forward.",
        "if it rains, lose 2 HP instead.",
        "choose up to one to avoid:\n- Lose 1 HP\n- The lamp dies",
    ],
)
def test_what_would_be_wrong_is_left(words):
    move = mixed(words)
    outcome = move.outcomes[1]
    options = outcome.choice.options if outcome.choice else ()
    assert not outcome.effects
    assert not any(each.effects for each in options)
    assert move.left


def test_a_tick_after_the_roll_holds_nothing_up():
    _all, move = built(f"# Pole\nWhen you pole, roll+Grit. {RESULTS} If it rains, mark XP.")
    [ask] = move.outcomes[1].steps
    [option] = move.lists[ask.options]
    assert (ask.optional, option.label) == (True, "If it rains, mark XP")
    assert option.steps == (kinds.ChangeTrack(kind="track", track="xp"),)


@pytest.mark.parametrize(
    "words",
    [
        "If it is dark, take -1.",
        "Take -1 to the roll if it is dark.",
        "If it is dark, take -1 to Pole.",
    ],
)
def test_a_conditional_penalty_is_asked_before_the_roll(words):
    assembled, move = built(f"# Pole\nWhen you push off, roll+Grit. {words} {RESULTS}")
    ask, _roll = move.start
    [[bonus]] = (option.steps for option in move.lists[ask.options])
    assert (ask.least, bonus.kind, bonus.amount, assembled.rolled_whole) == (0, "bonus", -1, 1)


def test_a_condition_in_what_hold_buys_keeps_the_rest_of_the_list():
    assembled, _move = built(
        "# Pole\nWhen you pole, roll+Grit. On a 10+, hold 2. On a 7-9, hold 1. Spend hold to:\n"
        "- Heal 1 HP\n- If it rains, mark XP"
    )
    [options] = assembled.game.moves[-1].lists.values()
    assert [len(each.steps) for each in options] == [1, 0]
    assert assembled.moves[0].left == ("If it rains, mark XP",)


@pytest.mark.parametrize(
    ("words", "pluses"),
    [
        ("deal your damage and choose one:\n- You slip\n- A graze: -1d4 damage", ["", "-1d4"]),
        ("deal your damage. You may deal +2 damage but drop the oar.", ["", "+2"]),
        ("deal 2 damage. If they are asleep, deal 1d4 extra damage.", ["", "+1d4"]),
    ],
)
def test_a_changed_blow_is_still_one_blow(words, pluses):
    move = mixed(words)
    outcome = move.outcomes[1]
    assert (outcome.effects, move.left) == ((), ())
    assert [blow.plus for each in outcome.choice.options for blow in each.effects] == pluses


def test_also_builds_on_the_better_result():
    move = imported("When you try, roll+Grit. On a 10+, mark XP. On a 7-9, you also lose 1 HP.")
    assert told(move.outcomes[1].effects) == ["track XP +1", "track HP -1"]


def test_the_opening_may_pick_from_a_list_that_comes_last():
    move = imported(
        f"When you pry, ask two from the list below and roll+Wits. {RESULTS}\n- A?\n- B?\n- C?"
    )
    assert picks(move.choice) == ("player", 2, 3)


def test_a_benefit_picked_before_the_roll_is_not_given_before_it():
    move = imported(
        "When you hum, choose one:\n- Heal 2 HP\n- The fog lifts\n\n"
        "Then roll+Heart. On a 10+, it works. On a 7-9, it works at half strength."
    )
    assert ([each.effects for each in move.choice.options], move.left) == ([(), ()], ("Heal 2 HP",))


def test_a_variant_has_the_results_that_it_leaves_out():
    _all, move = built(
        "# Shoot Rapids\nWhen you dare, roll+Grit. On a 10+, through. On a 7-9, lose 1 HP.\n\n"
        "# Old Hand\nWhen you Shoot Rapids by night, roll+Wits. On a 10+, you are unseen."
    )
    assert [each.text for each in move.outcomes[:2]] == ["You are unseen.", "Lose 1 HP."]
    assert (move.roll.stat, move.outcomes[1].steps[0].amount) == ("wits", -1)


def test_only_the_stats_that_are_named_are_offered():
    _all, move = built(f"# Pole\nWhen you pole, roll+Grit upstream or roll+Wits down. {RESULTS}")
    assert [each.stat for each in move.lists[move.start[0].options]] == ["grit", "wits"]
    assert move.roll.rating == "picked"


def test_a_tie_is_no_stat_and_abbreviations_share_a_case():
    rolls = {"Lift": "Mig", "Dodge": "AGI", "Help": "Trust with them"}
    text = "\n\n".join(f"# {n}\nWhen you go, roll+{stat}. {RESULTS}" for n, stat in rolls.items())
    assembled, move = built(text, None)
    assert [each.label for each in assembled.game.stats] == ["MIG", "AGI"]
    assert move.roll.rating == "number"


@pytest.mark.parametrize(
    ("who", "picker"),
    [
        ("the River will pick", "gm"),
        ("your target picks", "gm"),
        ("let them pick", "gm"),
        ("the player picks", "player"),
        ("at the weir pick", "player"),
    ],
)
def test_who_picks(who, picker):
    assert picks(mixed(f"{who} one:\n- The oar snaps\n- The lamp dies").outcomes[1].choice) == (
        picker,
        1,
        2,
    )


BOONS, COSTS = "\n- It is quick\n- It is dry\n- It is quiet\n\n", "\n- Lose 1 HP\n- The lamp dies"


@pytest.mark.parametrize(
    ("words", "first", "second"),
    [
        (
            f"On a hit, pick 2:{BOONS}On a 7-9, also pick 1:{COSTS}",
            ("player", 2, 3),
            ("player", 1, 2),
        ),
        (
            f"On a 10+, fine. On a 7-9, pick 2:{BOONS}The GM picks 1:{COSTS}",
            ("player", 2, 3),
            ("gm", 1, 2),
        ),
        (
            f"On a 10+, fine. On a 7-9, pick 1 and the GM picks 1:{BOONS}",
            ("player", 1, 3),
            ("gm", 1, 3),
        ),
        (f"On a hit, pick 2:{BOONS}On a 7-9, instead pick 1:{COSTS}", ("player", 1, 2), None),
        (f"On a hit, pick 2:{BOONS}On a 7-9, pick 1.", ("player", 1, 3), None),
    ],
)
def test_a_second_pick(words, first, second):
    text = f"When you try, roll+Grit. {words}"
    outcome = imported(text).outcomes[1]
    assert (picks(outcome.choice), picks(outcome.second)) == (first, second)
    assembled, move = built(f"# Try\n{text}")
    assert (len(move.outcomes[1].steps), assembled.moves[0].left) == (1 + bool(second), ())


def test_what_is_told_between_the_roll_and_its_results_is_asked_about():
    move = imported(f"When you try, roll+Grit. If you use the bow, lose 1 HP. {RESULTS}")
    asked = [[each.provided for each in outcome.effects] for outcome in move.outcomes]
    assert (move.effects, move.left, asked) == ((), (), [["If you use the bow, lose 1 HP"]] * 2)


@pytest.mark.parametrize(
    ("words", "picker"),
    [
        ("pick two (GM's choice)", "gm"),
        ("the GM will tell you two of these", "gm"),
        ("two of the following happen, your choice", "player"),
        ("they answer two questions", "player"),
    ],
)
def test_a_picker_that_is_told_in_passing(words, picker):
    assert picks(mixed(f"{words}:{BOONS}").outcomes[1].choice) == (picker, 2, 3)


def test_a_foes_blow_falls_on_the_roller_even_on_a_success():
    move = imported("When you try, roll+Grit. On a 10+, the foe deals 2 damage. On a 7-9, run.")
    assert told(move.outcomes[0].effects) == ["damage +1 dice=2"]


def test_ticks_and_a_picked_stat_are_played():
    assembled, _move = built(
        "# Pole\nWhen you pole, roll+Grit upstream or roll+Wits down. If it is dark, take -1.\n"
        f"{RESULTS} If it rains, mark XP."
    )
    script = [
        {"Ann": {"move": "pole"}},
        {"Ann": {"pick": ["if-it-is-dark"]}},
        {"Ann": {"pick": ["wits"]}},
        {"expect": {"total": 9, "outcome": "mixed", "sheets": {"Ann": {"tracks": {"xp": 0}}}}},
        {"Ann": {"pick": ["if-it-rains-mark"]}},
    ]
    cast = {"Ann": {"stats": {"grit": 0, "wits": 2}}}
    scene = Scene.model_validate({"name": "Dark", "cast": cast, "dice": [4, 4], "script": script})
    assert perform(assembled.game, scene).world.sheets["Ann"].tracks["xp"] == 1


def test_a_trigger_that_trails_off():
    assert imported(f"When you dive...\n\nRoll+Grit. {RESULTS}").trigger == "When you dive"


def test_a_roll_that_adds_nothing():
    assert imported(f"When you sink, roll (luck alone, +nothing). {RESULTS}").rolls == "nothing"


def test_a_name_with_a_rare_numeral_gets_a_key():
    _all, move = built(f"# Pole \N{TAMIL NUMBER TEN}\nWhen you pole, roll+Grit. {RESULTS}")
    assert move.key == "pole"


def test_a_condition_in_an_option_has_a_list_of_its_own():
    assembled, move = built(
        "# Pole\nWhen you pole, roll+Grit. On a 10+, fine. On a 7-9, pick 1:\n"
        "- You drift. If it rains, mark XP.\n- The lamp dies"
    )
    [ask] = move.lists[move.outcomes[1].steps[0].options][0].steps
    assert [each.label for each in move.lists[ask.options]] == ["If it rains, mark XP"]
    assert assembled.rolled_whole == 1
