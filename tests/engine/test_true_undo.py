"""An undo or an amendment gives nothing twice, revives nothing, and owns up to what stays."""

import pytest

from moves.engine import RefusalError, directing, editing, revising

from .table import GM, GM_HAND, TABLE, Table, log
from .test_game_night import grant
from .test_revising import ALONE, PAIR, amend, take_back


@pytest.mark.parametrize(
    ("until", "ending", "revived"),
    [
        ("scene", directing.end_scene, False),
        ("scene", directing.end_night, False),
        ("night", directing.end_night, False),
        ("night", directing.end_scene, True),
    ],
)
def test_undo_revives_a_spent_bonus_only_if_it_would_have_lasted(until, ending, revived):
    table = Table("dungeon", ALONE)
    grant(table, "Ann", "cover", until=until)
    roll = table.move("Ann", "sneak-past", 6, 6)
    table.new(GM, ending)
    table.do(GM, revising.undo, on=roll)
    assert table.held("Ann") == ["cover"] * revived
    assert ("“cover” has run out since, and stays gone" in log(table.stage, roll)) != revived


def test_an_ending_that_was_undone_ends_nothing_and_a_later_one_still_does():
    table = Table("dungeon", ALONE)
    grant(table, "Ann", "cover", until="scene")
    roll = table.move("Ann", "sneak-past", 6, 6)
    table.new(GM, directing.end_scene)
    table.do(GM, revising.undo)
    table.do(GM, revising.undo, on=roll)
    assert table.held("Ann") == ["cover"]

    first = table.new(GM, directing.end_scene)
    table.new(GM, directing.end_scene)
    table.do(GM, revising.undo, on=first)
    assert table.held("Ann") == []


def test_a_secret_revealed_after_camp_leaves_no_cost_that_camp_would_have_ended():
    table = Table("dungeon", "{Ann: {magic: int, stats: {int: 2}}}")
    secret = table.move("Ann", "cast-a-spell", secret=True)
    table.answer(GM, number=0, dice=[3, 3])
    table.answer("Ann", "source")
    table.move("Ann", "make-camp")
    table.stage.reveal(secret, GM_HAND)
    assert table.held("Ann") == []


@pytest.mark.parametrize("change", [1, "mixed"])
def test_an_amendment_does_not_grant_a_spent_bonus_again(change):
    table = Table("heroes", "{Ann: {stats: {perception: 1, agility: 1}}}")
    observed = table.move("Ann", "observe", 6)
    table.answer("Ann", "recent")
    used = table.move("Ann", "precision", 6, 6, use=("answers",))
    again = table.stage.plays.pop(used)
    amend(table, change, 1)
    table.answer("Ann", "control")
    assert table.held("Ann") == []
    assert "has had “Act on the answers” already" in log(table.stage, observed)

    table.stage.plays[used] = again
    for play_id in (used, observed):
        table.do(GM, revising.undo, on=play_id)
    assert table.held("Ann") == []


def test_an_amendment_does_not_pay_spent_xp_again():
    table = Table("dungeon", "{Ann: {tracks: {xp: 4}}}")
    table.move("Ann", "sneak-past", 1, 1)
    del table.stage.plays[table.move("Ann", "level-up")]
    amend(table, 1)
    assert table.track("Ann", "xp") == 0
    assert "Ann: XP can't go all the way back" in log(table.stage)


def test_a_choice_is_not_taken_back_once_someone_has_had_the_good_of_it():
    table = Table("staff", PAIR)
    cooked = table.move("Ann", "cook", 6, 6)
    table.keep("Ann")
    table.answer("Ann", "hearty")
    assert table.play.last_chooser == "Ann"
    table.move("Bo", "eat-a-meal")
    assert table.stage.plays[cooked].play.last_chooser == ""


def test_no_thanks_can_be_taken_back():
    table = Table("dungeon", "{Ann: {magic: int, stats: {int: 2}}, Ogre: {npc: true}}")
    table.move("Ann", "cast-a-spell", target="Ogre")
    table.answer(GM, number=0, dice=[6, 6])
    table.answer("Ann")
    assert table.play.prompts == []
    take_back(table, "Ann")
    table.answer("Ann", "damage", dice=[3])
    assert table.track("Ogre", "harm") == 3


def test_undoing_the_roll_that_met_a_request_asks_again():
    table = Table("dungeon", PAIR)
    asked = table.new(GM, directing.request, "sneak-past", ["Ann"], "")
    prompts = table.play.prompts
    table.move("Ann", "sneak-past", 6, 6)
    table.do(GM, revising.undo)
    assert table.stage.plays[asked].play.prompts == prompts


def test_a_reminder_of_a_miss_that_was_since_amended_does_not_come_back():
    table = Table("dungeon", ALONE)
    table.move("Ann", "sneak-past", 1, 1)
    night = table.new(GM, directing.end_night)
    table.stage.close_the_night(night)
    table.do(GM, revising.amend, 0, None, "success", on=0)
    table.do(GM, revising.undo)
    assert table.stage.plays[0].play.prompts == []


def test_an_edit_is_not_undone_over_later_words():
    table = Table("dungeon", ALONE)
    edit = table.new(GM, editing.rewrite, "Ann", "fields", "gear", "Rope")
    table.new("Ann", editing.rewrite, "Ann", "fields", "gear", "Rope\nA lamp")
    with pytest.raises(RefusalError, match=r"would change nothing.*words have changed"):
        table.do(GM, revising.undo, on=edit)
    assert table.sheet("Ann").fields == {"gear": "Rope\nA lamp"}


def test_a_pile_that_ends_is_told_once():
    table = Table("dungeon", ALONE)
    table.move("Ann", "make-camp")
    grant(table, TABLE, "Hold", 5, effect="token", until="night")
    night = table.new(GM, directing.end_night)
    assert log(table.stage, night) == ["The table: “Hold ×5” ends"]
