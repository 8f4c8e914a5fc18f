"""Who picks, from what, and what follows from it, as an import builds and plays it."""

import pytest

from moves.engine import kinds, rules
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene

from .test_wording_provisos import BASE, RESULTS, built, mixed
from .wording import imported, picks, told

TROUBLES = "\n- The oar snaps\n- The lamp dies\n- You drift"


def labels(choice):
    return [each.text for each in choice.options]


def played(text, dice, *answers, base=BASE):
    """Ann's tracks and Bo's, after Ann has made the move."""
    assembled, move = built(f"# Try\n{text}", base)
    script = [{"Ann": each} for each in ({"move": move.key}, *answers)]
    scene = {"name": "Try", "cast": {"Ann": {}, "Bo": {}}, "dice": dice, "script": script}
    sheets = perform(assembled.game, Scene.model_validate(scene)).world.sheets
    return [{"hp": 10, "xp": 0} | sheets[name].tracks for name in ("Ann", "Bo")]


@pytest.mark.parametrize(
    ("words", "who", "options"),
    [
        ("the clerk is forced to choose one:\n- Pay\n- Run", "gm", ["Pay", "Run"]),
        ("they choose to either nod, sulk, or leave.", "gm", ["nod", "sulk", "leave"]),
        ("they must choose to kneel or lose 1 HP.", "gm", ["kneel", "lose 1 HP"]),
        ("it is wet or torn, River's choice.", "gm", ["it is wet", "it is torn"]),
        ("choose between losing 1 HP and swimming.", "player", ["losing 1 HP", "swimming"]),
        ("they choose between silence, lies, or flight.", "gm", ["silence", "lies", "flight"]),
        ("it is wet or torn, your choice.", "player", ["it is wet", "it is torn"]),
        ("either they leave, or you pay up.", "player", ["they leave", "you pay up"]),
        ("either the rope snaps or the dog wakes.", "gm", ["the rope snaps", "the dog wakes"]),
        ("choose one: either it is fast, or it is dry", "player", ["it is fast", "it is dry"]),
        ("they can either lose 1 HP or pick one:\n- Pay\n- Run", "gm", ["Pay", "Run", "lose 1 HP"]),
    ],
)
def test_who_picks_from_what(words, who, options):
    move = mixed(words)
    choice = move.outcomes[1].choice
    assert (choice.who, labels(choice), move.left) == (who, options, ())


def test_what_follows_their_choice_is_no_option():
    outcome = mixed("they either nod or leave, but your tone puts you at a Disadvantage.").outcomes[
        1
    ]
    assert labels(outcome.choice) == ["nod", "leave"]
    assert told(outcome.effects) == ["forward -1 edge=True"]


@pytest.mark.parametrize(
    ("words", "count"),
    [("avoid 2.", 2), ("ignore one of these.", 1), ("avoid 0.", 3), ("two of the three.", 2)],
)
def test_a_result_that_only_counts(words, count):
    assert picks(mixed(words + TROUBLES).outcomes[1].choice) == ("player", count, 3)


def test_what_is_avoided_does_not_happen():
    text = "When you try, you get there, but:\n- You lose 2 HP\n- The lamp dies\n\n"
    text += "But first roll+Grit. On a 10+, avoid both. On a 7-9, avoid 1. On a miss, avoid none."
    best, middle, worst = imported(text).outcomes
    assert (best.choice, middle.choice.most, worst.choice.most) == (None, 1, 2)
    assert middle.choice.heading == "What still happens?"


def test_a_price_buys_a_bigger_pick():
    choice = mixed(f"choose one, or spend 1 XP to take two:{TROUBLES}").outcomes[1].choice
    assert (choice.most, choice.dearer.choice.most) == (1, 2)
    assert told(choice.dearer.effects) == ["track XP -1 price=True"]


def test_an_option_has_a_list_of_its_own():
    move = mixed(
        "they choose one:\n- They yield\n- They balk, and you choose:\n  - Wait\n  - Mark XP"
    )
    choice = move.outcomes[1].choice
    assert (picks(choice), picks(choice.options[1].choice)) == (("gm", 1, 2), ("player", 1, 2))
    assert move.left == ()


def test_an_option_leads_to_another_results_list():
    move = imported(
        "When you try, roll+Grit. On a 10+, choose one:\n- Sink\n- Two options from the 7-9 list"
        f"\n\nOn a 7-9, choose one:{TROUBLES}"
    )
    assert (picks(move.outcomes[0].choice.options[1].choice), move.left) == (("player", 2, 3), ())


def test_an_option_asks_only_what_picking_it_leaves_open():
    said, open_, either = (
        mixed(
            "choose one:\n- Mark XP if you say why\n- If you are ashore, mark XP\n"
            "- Hold fast. Lose 1 HP or mark Soaked."
        )
        .outcomes[1]
        .choice.options
    )
    assert [bool(each.effects[0].provided) for each in (said, open_)] == [False, True]
    assert (either.effects, labels(either.choice)) == ((), ["Lose 1 HP", "mark Soaked"])


FORK = (
    "When you try, first choose one:\n- If you give in, take the 6- result but mark XP.\n"
    f"- If you fight it, roll+Grit.\n\n{RESULTS} On a 6-, lose 2 HP."
)


def test_an_option_in_place_of_the_roll_throws_no_dice():
    ann, _bo = played(FORK, [], {"pick": ["if-you-give-in"]})
    assert (ann["hp"], ann["xp"]) == (8, 1)


def test_the_other_option_rolls():
    ann, _bo = played(FORK, [6, 6], {"pick": ["if-you-fight-it"]})
    assert (ann["hp"], ann["xp"]) == (10, 0)


def test_an_option_before_the_roll_gives_its_stat_and_its_bonus():
    text = "When you try, choose one:\n- Roll+Wits. Take +1 to the roll.\n- Roll+Grit, loudly."
    assembled, move = built(f"# Try\n{text}\n\n{RESULTS}")
    (options,) = move.lists.values()
    assert [(each.stat, len(each.steps)) for each in options] == [("wits", 1), ("grit", 0)]
    assert (move.roll.rating, assembled.moves[0].left) == ("picked", ())


@pytest.mark.parametrize(
    "words",
    [
        "you either swim or wade, and mark XP.",
        f"pick one, and your foe picks one against you.{TROUBLES}",
        "they ask for a gift of their choice, or 1 XP.",
    ],
)
def test_an_unclear_pick_is_left(words):
    move = mixed(words)
    outcome = move.outcomes[1]
    options = outcome.choice.options if outcome.choice else ()
    assert (outcome.effects, outcome.second) == ((), None)
    assert not any(each.effects for each in options)
    assert move.left


def test_a_deed_or_the_roll():
    move = imported(f"When you try, you can choose to lose 1 HP or roll+Grit. {RESULTS}")
    assert ([each.stops for each in move.choice.options], move.left) == ([True, False], ())


@pytest.mark.parametrize(("dice", "hp"), [([6, 6], 8), ([4, 4], 8), ([1, 1], 10)])
def test_what_is_picked_beforehand_comes_on_a_hit(dice, hp):
    text = "When you try, choose an ally and an effect:\n- Lose 2 HP\n- The fog lifts\n\n"
    text += "Then roll+Heart. On a 10+, they get the effect. On a 7-9, it still works, slowly."
    ann, bo = played(text, dice, {"pick": ["Bo"]}, {"pick": ["lose-2-hp"]})
    assert (ann["hp"], bo["hp"]) == (10, hp)


@pytest.mark.parametrize(
    "opening",
    [
        "roll and add +1 for each that is true:\n- It is day\n- It is dry",
        "pick up to 2:\n- Shout\n- Wave\n\nThen roll, and add the number of options you picked.",
        "roll. If you let on...\n- ...that you pay, take +1\n- ...that you row, take +1",
    ],
)
def test_a_roll_that_adds_what_is_ticked(opening):
    assembled, move = built(f"# Try\nWhen you try, {opening}\n\n{RESULTS}")
    (options,) = move.lists.values()
    assert [[step.amount for step in each.steps] for each in options] == [[1], [1]]
    assert (move.roll, assembled.moves[0].left) == (kinds.Roll(kind="roll"), ())


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        ("Spend 1 XP to reach further.", ["track XP -1 price=True"]),
        ("You may spend 1 XP to take +1 to the roll.", ["track XP -1 price=True", "bonus Try +1"]),
    ],
)
def test_an_offer_before_the_roll_is_no_price_of_the_move(words, effects):
    move = imported(f"When you try, say how. {words} Then roll+Grit. {RESULTS}")
    assert all(each.provided for each in move.effects)
    assert (told(each.but(provided="") for each in move.effects), move.left) == (effects, ())


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        ("the camp takes +1 forward.", ["forward +1 who=everyone"]),
        ("you flinch and therefore take -1 ongoing throughout the fight.", ["ongoing -1"]),
        ("your calm grants you Advantage.", ["forward +1 edge=True"]),
        ("you're at -1 forward.", ["forward -1"]),
        ("shift 1 point to a different stat (min. -1, max. +2).", ["shift +1"]),
        ("you owe them a Favour.", ["tie Favour +1 who=target"]),
        ("each of you gains 1 Hook on the other.", ["tie Hook +1", "tie Hook +1 who=target"]),
        ("you mark XP and so do they.", ["track XP +1", "track XP +1 who=target"]),
        ("mark a Condition of the GM's choice.", ["condition +1 chooser=gm"]),
        ("add 1 to the Morale pool.", ["track Morale +1 shared=True"]),
        ("they heal 2 damage.", ["damage -1 who=target dice=2"]),
        ("take +1 armour forward.", ["boost armour +1 plus=+1"]),
        ("they take +1d4 forward to damage.", ["boost damage +1 who=target plus=+1d4"]),
        ("you suffer grievous harm.", ["ruling suffer grievous harm +1"]),
    ],
)
def test_more_ways_of_saying_an_effect(words, effects):
    move = mixed(words)
    assert (told(move.outcomes[1].effects), move.left) == (effects, ())


def test_options_change_both_sides_of_an_exchange():
    move = mixed(
        "you and the beast inflict harm on each other. Choose one:\n"
        "- You inflict dreadful harm (+1 harm).\n- You suffer less harm (-1 harm)."
    )
    sides = [{e.who: e.plus for e in each.effects} for each in move.outcomes[1].choice.options]
    assert sides == [{"self": "", "target": "+1"}, {"self": "-1", "target": ""}]


def test_a_bonus_for_the_answers_comes_with_every_result_that_asks():
    move = imported(
        "When you look, roll+Wits. If you act on the answers, you get an Advantage.\n\n"
        "On a 10+, ask 2. On a 7-9, ask 1.\n- Who?\n- Where?"
    )
    assert [told(each.effects) for each in move.outcomes] == [["forward +1 edge=True"]] * 2


STRAINED = BASE.but(
    tracks=(),
    conditions=[
        rules.Condition(key=s.key, label=f"Low {s.label}", dis_on=s.key) for s in BASE.stats
    ],
)


@pytest.mark.parametrize(
    ("words", "step"),
    [
        ("take 2 damage", {"amount": 2}),
        ("they heal 1 damage", {"who": "target", "action": "clear"}),
        ("damage your Wits stat", {"condition": "wits"}),
    ],
)
def test_harm_marks_the_conditions_of_a_game_that_has_one_for_each_stat(words, step):
    text = f"# Try\nWhen you try, roll+Grit. On a 10+, fine. On a 7-9, {words}."
    assembled, move = built(text, STRAINED)
    assert move.outcomes[1].steps[-1] == kinds.ChangeCondition(kind="condition", **step)
    assert assembled.moves[0].left == ()


def test_a_forgotten_thing_is_put_out_of_use():
    base = BASE.but(fields=[rules.SheetField(key="charms", label="Charms", kind="things")])
    _all, move = built(f"# Try\nWhen you try, roll+Grit. {RESULTS} You forget the charm.", base)
    assert move.outcomes[1].steps == (
        kinds.HandleThing(kind="thing", handling="aside", tag="charms"),
    )


def test_what_is_about_having_the_move_is_a_note():
    text = f"# Try\nWhen you take this move, mark 2 XP.\n\nWhen you try, roll+Grit. {RESULTS}"
    report = built(text)[0].moves[0]
    assert report.left == ()
    assert "mark 2 XP" in report.notes[0]


def test_stray_full_stops_are_left_off_the_card():
    text = (
        f"# Try\nWhen you try, roll+Grit. On a 10+, fine.. On a 7-9, slow. Choose one...{TROUBLES}"
    )
    assert [each.text for each in built(text)[1].outcomes[:2]] == ["Fine.", "Slow."]
