"""What the GM makes of a miss, and how undo, amendments and secrets treat it."""

import pytest

from moves.engine import GM, RefusalError, consequences, directing, revising, rules, state

from .table import GM_HAND, Table, game_of, log

BRIDGE = state.Dial(name="The bridge burns", size=4, filled=2, secret=False)
PLOT = state.Dial(name="The traitor's plan", size=4, filled=0, secret=True)
OMENS = rules.RollTable(key="omens", title="Omens", rows="A crow lands.\nThe well is dry.")
ROPE = state.Thing(id="rope", key="rope", label="Rope", field="equipment")
TORCH = ROPE.but(id="torch", key="torch", label="Torch", uses=2)
MAIL = ROPE.but(id="mail", key="mail", label="Mail", armour=2, in_use=True)


def seated():
    table = Table("dungeon", "{Ann: {}, Bo: {}}")
    table.allow(clocks={"1": BRIDGE, "2": PLOT})
    table.stage.world = table.stage.world.with_values("Ann", things=[MAIL, ROPE, TORCH])
    return table


def missed(**options):
    table = seated()
    table.move("Ann", "sneak-past", 1, 1, **options)
    return table


def pile_on(table):
    table.do(GM, consequences.harm, 0, "Ann", "d8", "The Warden", dice=[5])
    table.do(GM, consequences.mark, 0, "Ann", "angry")
    table.do(GM, consequences.use_up, 0, "Ann", "rope")
    table.do(GM, consequences.use_up, 0, "Ann", "torch")
    table.do(GM, consequences.tick, 0, "1")
    table.do(GM, consequences.roll_on, 0, OMENS, dice=[2])
    table.do(GM, consequences.make_move, 0, "Charge a cost")
    table.do(GM, consequences.narrate, 0, "The chain finds your ankle.")


def standing(table):
    sheet, clock = table.sheet("Ann"), table.stage.world.clocks["1"]
    things = {thing.id: thing.left for thing in sheet.things}
    return table.track("Ann", "hp"), sheet.conditions, things, clock.filled


UNTOUCHED = (8, {}, {"mail": 0, "rope": 0, "torch": 2}, 2)
STRUCK = (5, {"angry": "marked"}, {"mail": 0, "torch": 1}, 3)


def test_several_consequences_land_on_the_rolls_own_card():
    table = missed()
    told = len(table.play.lines)
    pile_on(table)
    assert standing(table) == STRUCK
    assert log(table.stage, table.latest)[told:] == [
        "The Warden strikes",
        "Damage → Ann: d8 = 5, less armour 2 (Mail) = 3",
        "\N{MINUS SIGN}3 HP (8 → 5)",
        "marks Angry",
        "loses “Rope”",
        "uses “Torch” (1 left)",
        "The bridge burns: 2 → 3 of 4",
        "The well is dry.",
        "GM: Charge a cost",
        "The chain finds your ankle.",
    ]
    assert (len(table.stage.plays), table.play.prompts) == (1, [])


def test_the_reminder_stays_until_the_gm_has_spoken():
    table = missed()
    table.do(GM, consequences.mark, 0, "Bo", "angry")
    (prompt,) = table.play.prompts
    assert consequences.is_miss_reminder(table.stage.situation(table.latest), prompt)
    assert table.sheet("Bo").conditions == {"angry": "marked"}


def test_undo_takes_them_all_back():
    table = missed()
    pile_on(table)
    table.do(GM, revising.undo)
    assert standing(table) == UNTOUCHED
    with pytest.raises(RefusalError, match="that stands"):
        table.do(GM, consequences.tick, 0, "1")


def test_an_amendment_takes_them_back_with_the_outcome():
    table = missed()
    pile_on(table)
    lines = len(table.play.lines)
    table.do(GM, revising.amend, 0, None, "success")
    assert standing(table) == UNTOUCHED
    assert all(line.struck for line in table.play.lines[:lines] if line.act == 0)
    assert consequences.open_to(table.play) == []


def test_a_secret_play_holds_them_until_it_is_revealed():
    table = missed(secret=True)
    pile_on(table)
    assert standing(table) == UNTOUCHED
    table.stage.reveal(table.latest, GM_HAND)
    assert standing(table) == STRUCK


def test_no_public_line_names_a_hidden_clock():
    table = missed()
    miss = table.latest
    table.do(GM, consequences.tick, 0, "2", [f"{PLOT.name} begins."])
    assert table.stage.world.clocks["2"].filled == 1
    table.new(GM, directing.set_clock, "2", PLOT)
    table.do(GM, revising.undo, on=miss)
    naming = [line for line in table.stage.plays[miss].play.lines if PLOT.name in line.text]
    assert {line.private_to for line in naming} == {GM}


@pytest.mark.parametrize(("damage", "left"), [("3", 7), ("2", 8), ("3 piercing", 5)])
def test_fixed_harm_goes_through_armour(damage, left):
    table = missed()
    table.do(GM, consequences.harm, 0, "Ann", damage)
    assert table.track("Ann", "hp") == left


def test_a_mixed_result_can_have_one_and_a_success_cannot():
    table = seated()
    table.move("Ann", "sneak-past", 4, 4)
    table.do(GM, consequences.tick, 0, "1")
    assert table.stage.world.clocks["1"].filled == 3
    table.move("Ann", "sneak-past", 6, 6)
    with pytest.raises(RefusalError, match="Only a miss or a mixed result"):
        table.do(GM, consequences.tick, 0, "1")


def test_dice_that_are_not_yet_kept_have_none():
    table = Table("staff", "{Ann: {}, Bo: {}}")
    table.move("Ann", "attune", 1, 1)
    assert consequences.open_to(table.play) == []
    table.keep("Ann")
    table.do(GM, consequences.burden, 0, "Ann", "stress", 2)
    table.do(GM, consequences.name_condition, 0, "Ann", "Glowing")
    assert (table.track("Ann", "stress"), table.sheet("Ann").special) == (2, ("Glowing",))


@pytest.mark.parametrize(
    ("who", "command", "arguments", "reason"),
    [
        ("Ann", consequences.tick, (0, "1"), "Only the GM"),
        (GM, consequences.tick, (1, "1"), "Only a miss"),
        (GM, consequences.tick, (0, "9"), "isn't at this table"),
        (GM, consequences.harm, (0, "Ann", "lots"), "names no dice"),
        (GM, consequences.harm, (0, "Nobody", "d6"), "isn't at this table"),
        (GM, consequences.mark, (0, "Ann", "itchy"), "no clear"),
        (GM, consequences.use_up, (0, "Bo", "rope"), "no longer has"),
        (GM, consequences.burden, (0, "Ann", "xp", 1), "has no"),
        (GM, consequences.name_condition, (0, "Ann", "Glowing"), "no such rule"),
        (GM, consequences.roll_on, (0, OMENS.but(rows="")), "no result"),
    ],
)
def test_what_cannot_be_is_refused(who, command, arguments, reason):
    with pytest.raises(RefusalError, match=reason):
        missed().do(who, command, *arguments)


def test_a_full_clock_takes_no_tick():
    table = missed()
    table.allow(clocks={"1": BRIDGE.but(filled=4)})
    with pytest.raises(RefusalError, match="full already"):
        table.do(GM, consequences.tick, 0, "1")


def test_a_skill_is_no_item_to_lose():
    table = seated()
    sheet = table.sheet("Ann").but(things=[ROPE, ROPE.but(id="locks", field="skills")])
    assert consequences.gear(table.game, sheet) == [ROPE]


def test_a_game_with_no_gm_moves_gets_the_general_ones():
    game = game_of("heroes")
    assert "Endanger a bystander" in consequences.gm_moves(game)
    assert "Charge a cost" in consequences.gm_moves(game.but(gm_moves=()))


def take_back(table):
    table.do(GM, consequences.take_back, 0, consequences.latest(table.play, 0))


def told(table):
    return [line.text for line in table.play.lines if not line.struck]


def test_each_is_taken_back_alone_and_the_roll_stands():
    table = missed()
    lines, xp = told(table), table.track("Ann", "xp")
    pile_on(table)
    for _words_and_tick in range(4):
        assert standing(table) == STRUCK
        take_back(table)
    assert standing(table) == (*STRUCK[:3], 2)
    for _thing_mark_and_harm in range(4):
        assert standing(table) != UNTOUCHED
        take_back(table)
    assert (standing(table), told(table)) == (UNTOUCHED, lines)
    assert (consequences.latest(table.play, 0), table.track("Ann", "xp"), xp) == (0, 1, 1)


@pytest.mark.parametrize("arguments", [(), (0, None, "success")], ids=["undo", "amend"])
def test_what_was_taken_back_is_not_reversed_again(arguments):
    table = missed()
    table.do(GM, consequences.tick, 0, "1")
    take_back(table)
    table.do(GM, revising.amend if arguments else revising.undo, *arguments)
    assert standing(table) == UNTOUCHED


@pytest.mark.parametrize(
    ("who", "number", "reason"),
    [("Ann", 2, "Only the GM"), *((GM, number, "no longer") for number in (0, 1, 3))],
)
def test_only_the_gm_takes_back_and_only_the_last(who, number, reason):
    table = missed()
    table.do(GM, consequences.tick, 0, "1")
    table.do(GM, consequences.mark, 0, "Ann", "angry")
    with pytest.raises(RefusalError, match=reason):
        table.do(who, consequences.take_back, 0, number)


def test_a_move_that_it_opened_goes_with_it():
    table = Table("staff", "{Ann: {}, Bo: {}}")
    table.move("Ann", "attune", 1, 1)
    table.keep("Ann")
    before = table.sheet("Ann").conditions, table.play.prompts, told(table)
    table.do(GM, consequences.burden, 0, "Ann", "stress", 20)
    assert [act.void for act in table.play.acts] == [False, False]
    take_back(table)
    assert [act.void for act in table.play.acts] == [False, True]
    assert (table.sheet("Ann").conditions, table.play.prompts, told(table)) == before
    assert table.track("Ann", "stress") == 0


@pytest.mark.parametrize("thrown", [False, True])
def test_harm_by_real_dice_is_taken_back_before_or_after_they_fall(thrown):
    table = seated()
    table.allow(real_dice=True)
    table.move("Ann", "sneak-past", real_dice=True)
    table.answer("Ann", faces=(1, 1))
    table.do(GM, consequences.harm, 0, "Ann", "d8")
    assert table.waiting == ["Ann"]
    if thrown:
        table.answer("Ann", faces=(5,))
        assert table.track("Ann", "hp") == 5
    take_back(table)
    assert (standing(table), table.waiting) == (UNTOUCHED, [])


def test_one_taken_back_in_secret_never_lands():
    table = missed(secret=True)
    table.do(GM, consequences.mark, 0, "Ann", "angry")
    table.do(GM, consequences.harm, 0, "Ann", "5")
    take_back(table)
    table.stage.reveal(table.latest, GM_HAND)
    assert standing(table) == (8, {"angry": "marked"}, *UNTOUCHED[2:])
