"""Undo, take-back, amendments, reopening and rulings."""

import pytest

from moves.engine import directing, editing, revising
from moves.engine.base import RefusalError
from moves.engine.contests import standing
from moves.engine.plans import Factor

from .table import GM, TABLE, Table, log

PAIR = "{Ann: {}, Bo: {}}"
ALONE = "{Ann: {}}"


def amend(table, change, *dice, index=0):
    factor = quality = None
    if change in ("success", "mixed", "miss"):
        quality = change
    elif isinstance(change, int):
        factor = Factor(source="Luck", effect="bonus", amount=change)
    else:
        factor = Factor(source="Luck", effect=change)
    table.do(GM, revising.amend, index, factor, quality, dice=dice)


def take_back(table, who):
    table.do(who, revising.take_back, table.play)


def twist(table, face, die="1"):
    table.help("Bo", "twist-fate")
    table.answer(GM, "approve", dice=[face])
    table.answer("Ann", die)


def test_undo_returns_every_cost_and_keeps_later_edits():
    table = Table("staff", "{Ann: {modifiers: [reckless, insight]}, Bo: {tracks: {stress: 2}}}")
    roll = table.move("Ann", "attune", 1, 3, use=("insight",))
    twist(table, 5)
    table.keep("Ann")
    table.answer("Ann", "strain")
    assert (table.track("Ann", "stress"), table.track("Bo", "stress")) == (2, 3)
    assert table.held("Ann") == []
    table.new("Bo", editing.adjust, "Bo", "tracks", "stress", 3)

    table.do(GM, revising.undo, on=roll)

    assert (table.track("Ann", "stress"), table.track("Bo", "stress")) == (0, 5)
    assert sorted(table.held("Ann")) == ["insight", "reckless"]
    with pytest.raises(RefusalError, match="undone already"):
        table.do(GM, revising.undo, on=roll)


def test_undo_takes_in_the_moves_that_a_play_opened():
    table = Table("dungeon", "{Ann: {conditions: [angry, distracted, exhausted, insecure]}}")
    before = table.seen
    table.move("Ann", "sneak-past", 4, 4)
    table.answer(GM, "close-call")
    table.answer("Ann", "frightened")
    table.answer("Ann", "angry")
    assert table.sheet("Ann").conditions == {"angry": "locked"}
    table.do(GM, revising.undo)
    assert table.seen == before


def test_undo_says_that_a_granted_token_was_spent():
    table = Table("staff", ALONE)
    cooked = table.move("Ann", "cook", 6, 6)
    table.answer("Ann", "hearty")
    table.move("Ann", "eat-a-meal")
    table.do(GM, revising.undo, on=cooked)
    assert log(table.stage, cooked)[-1] == "“Meal” was already spent, or gone"
    assert table.held(TABLE) == []


def test_only_the_chooser_takes_back_and_only_the_last_choice():
    table = Table("dungeon", PAIR)
    table.move("Ann", "aid-a-pc", target="Bo")
    table.answer("Ann", "stressful")
    table.answer("Ann", "angry")
    with pytest.raises(RefusalError, match="your own last choice"):
        take_back(table, "Bo")

    take_back(table, "Ann")

    assert (table.sheet("Ann").conditions, table.held("Bo")) == ({}, ["aid"])
    with pytest.raises(RefusalError, match="your own last choice"):
        take_back(table, "Ann")
    table.answer("Ann", "insecure")
    assert table.sheet("Ann").conditions == {"insecure": "marked"}


def test_a_move_can_be_taken_back_until_its_dice_are_thrown():
    table = Table("dungeon", ALONE)
    table.move("Ann", "pull-strings")
    take_back(table, "Ann")
    assert (table.play.ended, table.play.prompts) == ("undone", [])

    table.move("Ann", "pull-strings")
    table.answer("Ann", "deceive", dice=[1, 1])
    with pytest.raises(RefusalError, match="never a roll"):
        take_back(table, "Ann")


def test_real_dice_cannot_be_taken_back():
    table = Table("dungeon", ALONE)
    table.move("Ann", "sneak-past", real_dice=True)
    table.answer("Ann", faces=(1, 1))
    with pytest.raises(RefusalError, match="never a roll"):
        take_back(table, "Ann")


def test_taking_back_a_pass_leaves_the_request_standing():
    table = Table("dungeon", PAIR)
    table.new(GM, directing.request, "sneak-past", ["Ann", "Bo"], "")
    table.answer("Ann")
    take_back(table, "Ann")
    assert (table.play.ended, table.waiting) == ("", ["Ann", "Bo"])


def test_amendments_add_up_and_undo_reverses_only_what_stands():
    table = Table("dungeon", "{Ann: {tracks: {xp: 3}, modifiers: [aid]}}")
    before = table.seen
    table.move("Ann", "sneak-past", 3, 3, 1)
    assert table.track("Ann", "xp") == 4

    amend(table, 1)
    table.answer(GM, "suspicious")
    assert (table.track("Ann", "xp"), table.held("Ann")) == (3, ["suspicion"])

    amend(table, -2)
    assert (table.roll.reading.total, table.track("Ann", "xp"), table.held("Ann")) == (5, 4, [])

    table.do(GM, revising.undo)
    assert table.seen == before
    with pytest.raises(RefusalError, match="no roll here"):
        amend(table, 1)


def test_adv_rolls_only_the_extra_die_and_dis_cancels_it():
    table = Table("dungeon", ALONE)
    table.move("Ann", "sneak-past", 1, 4)
    amend(table, "adv", 6)
    assert (table.roll.faces, table.roll.quality) == ((1, 4, 6), "success")
    amend(table, "dis")
    assert (table.roll.faces, table.track("Ann", "xp")) == ((1, 4), 1)


def test_a_pool_that_shrinks_and_grows_gets_its_own_die_back():
    table = Table("heroes", "{Ann: {stats: {agility: 2}}, Ogre: {npc: true}}")
    table.move("Ann", "precision", 2, 6, target="Ogre")
    amend(table, -1)
    assert (table.roll.faces, table.track("Ogre", "harm")) == ((2,), 0)
    amend(table, 1)
    assert (table.roll.faces, table.track("Ogre", "harm")) == ((2, 6), 1)
    amend(table, 1, 3)
    assert (table.roll.faces, table.track("Ogre", "harm")) == ((2, 6, 3), 1)


def test_an_outcome_that_the_move_lacks_cannot_be_ruled():
    table = Table("dungeon", ALONE)
    table.move("Ann", "sneak-past", 1, 1)
    with pytest.raises(RefusalError, match="no such outcome"):
        table.do(GM, revising.amend, 0, None, "critical")
    with pytest.raises(RefusalError, match="Only the GM"):
        table.do("Ann", revising.amend, 0, None, "success")
    assert table.track("Ann", "xp") == 1


def test_amending_an_opposed_side_settles_a_tie():
    table = Table("staff", PAIR)
    table.move("Ann", "brawn", against="Bo")
    table.answer("Bo", "finesse", dice=[3, 4, 4, 3])
    assert [prompt.kind for prompt in table.play.prompts] == ["reminder"]
    with pytest.raises(RefusalError, match="no such outcome"):
        amend(table, "success")

    amend(table, 1, index=1)

    result = standing(table.game, table.play)
    assert (result.winner.actor, result.margin, table.play.prompts) == ("Bo", 1, [])


def test_an_amendment_leaves_a_helpers_burn_out_alone():
    table = Table("staff", "{Ann: {}, Bo: {tracks: {stress: 8}}}")
    before = table.seen
    table.move("Ann", "study", 1, 5)
    twist(table, 6)
    table.keep("Ann")
    table.answer(GM, "out")
    assert (table.held("Ann"), table.track("Bo", "stress")) == (["insight"], 0)

    amend(table, "miss")

    assert (table.held("Ann"), table.track("Bo", "stress")) == ([], 0)
    assert not any(act.void for act in table.play.acts)
    table.do(GM, revising.undo)
    assert table.seen == before


def test_an_amendment_takes_away_a_move_that_the_outcome_opened():
    table = Table("staff", "{Ann: {tracks: {stress: 8}}}")
    table.move("Ann", "attune", 4, 4)
    table.answer("Ann", "strain")
    assert table.waiting == [GM]
    amend(table, "success")
    assert (table.waiting, table.track("Ann", "stress")) == ([], 8)
    assert table.play.acts[1].void


def test_an_amendment_forgets_a_target_that_the_outcome_named():
    table = Table("staff", PAIR)
    table.move("Ann", "power-through-it", 4, 4)
    table.keep("Ann")
    table.answer("Ann", "lash-out")
    table.answer("Ann", "Bo")
    amend(table, "success")
    assert (table.play.acts[0].target_name, table.track("Bo", "stress")) == ("", 0)


def test_an_amendment_keeps_the_reminder_of_an_ill_suited_roll():
    table = Table("staff", ALONE)
    table.move("Ann", "finesse", 6, 6)
    table.do(GM, directing.flag_ill_suited, 0)
    amend(table, 1)
    assert [prompt.kind for prompt in table.play.prompts] == ["reminder"]
    table.do(GM, directing.flag_ill_suited, 0)
    assert table.play.prompts == []


def test_amending_dice_that_are_not_kept_leaves_them_open():
    table = Table("staff", PAIR)
    table.move("Ann", "study", 4, 5)
    amend(table, 1)
    assert (table.held("Ann"), [p.kind for p in table.play.prompts]) == ([], ["keep"])
    table.help("Bo", "twist-fate")
    with pytest.raises(RefusalError, match="open offer"):
        amend(table, 1)
    table.answer(GM, "decline")
    table.keep("Ann")
    assert table.held("Ann") == ["insight"]


def test_a_reopened_roll_takes_late_help():
    table = Table("staff", PAIR)
    table.move("Ann", "attune", 2, 5)
    table.keep("Ann")
    table.answer("Ann", "strain")
    table.do(GM, revising.reopen, 0)
    assert table.track("Ann", "stress") == 0
    twist(table, 6)
    table.keep("Ann")
    assert (table.roll.quality, table.track("Bo", "stress"), table.waiting) == ("success", 1, [])


def test_a_roll_that_nobody_could_help_stays_closed():
    table = Table("dungeon", PAIR)
    table.move("Ann", "sneak-past", 1, 1)
    with pytest.raises(RefusalError, match="Nobody could help"):
        table.do(GM, revising.reopen, 0)
    assert table.track("Ann", "xp") == 1


def test_overruling_skips_a_choice_and_the_move_goes_on():
    table = Table("dungeon", "{Ann: {}, Ogre: {npc: true, damage: d6}}")
    table.move("Ann", "trade-blows", target="Ogre")
    table.answer("Ann", "str", dice=[4, 4])
    with pytest.raises(RefusalError, match="Only the GM"):
        table.answer("Ann", overrule=True)
    table.answer("Ann", by=GM, overrule=True, words="The rope snaps", dice=[3, 2])
    assert "The rope snaps" in [line.words for line in table.play.lines]
    assert (table.track("Ogre", "harm"), table.track("Ann", "hp"), table.waiting) == (3, 6, [])


def test_a_defenders_action_cannot_be_overruled():
    table = Table("staff", PAIR)
    table.move("Ann", "brawn", against="Bo")
    with pytest.raises(RefusalError, match="can't be set aside"):
        table.answer("Bo", by=GM, overrule=True)


def test_the_actor_enters_a_spoken_ruling_where_the_table_allows_it():
    table = Table("dungeon", PAIR)
    table.move("Ann", "defy-danger")
    with pytest.raises(RefusalError, match="for GM to answer"):
        table.answer(GM, "str", by="Ann")
    table.allow(players_enter_rulings=True)
    with pytest.raises(RefusalError, match="for GM to answer"):
        table.answer(GM, "str", by="Bo")
    table.answer(GM, "str", by="Ann", dice=[6, 6])
    assert [(line.tone, line.by) for line in table.play.lines] == [("ruling", "Ann")]
