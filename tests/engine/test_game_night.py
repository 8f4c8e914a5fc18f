"""Real dice, secrets, requests, grants, the ends of things, edits by hand and the free roller."""

import pytest

from moves.engine import directing, editing, revising, tabletalk
from moves.engine.base import RefusalError
from moves.engine.contests import standing
from moves.engine.sheets import Modifier

from .table import GM, GM_HAND, TABLE, Table, hand_of, log

PAIR = "{Ann: {}, Bo: {}}"


def grant(table, owner, key, count=1, **rules):
    modifier = Modifier(**{"id": "", "key": key, "label": key, "effect": "bonus", **rules})
    return table.new(GM, directing.grant, [owner], modifier, count)


@pytest.mark.parametrize("faces", [(), (3,), (3, 3, 3), (0, 3), (3, 7)])
def test_real_dice_need_one_true_face_each(faces):
    table = Table("dungeon", PAIR)
    table.move("Ann", "sneak-past", real_dice=True)
    with pytest.raises(RefusalError, match="one face for each"):
        table.answer("Ann", faces=faces)


def test_real_dice_are_a_table_setting():
    table = Table("dungeon", PAIR)
    table.allow(real_dice=False)
    with pytest.raises(RefusalError, match="doesn't use real dice"):
        table.move("Ann", "sneak-past", real_dice=True)


def test_real_dice_roll_and_twist():
    table = Table("staff", PAIR)
    table.move("Ann", "finesse", real_dice=True)
    table.answer("Ann", faces=(1, 5))
    table.help("Bo", "twist-fate", real_dice=True)
    table.answer(GM, "approve")
    table.answer("Bo", faces=(6,))
    table.answer("Ann", "1")
    assert (table.roll.faces, table.track("Bo", "stress")) == ((6, 5), 1)
    assert any(line.real_dice for line in table.play.lines)


def test_real_dice_reroll_one_die():
    table = Table("heroes", "{Ann: {stats: {agility: 3}}, Bo: {powers: {Flame: willpower}}}")
    table.allow(help_needs_approval=False)
    table.move("Ann", "precision", 1, 2, 3)
    table.help("Bo", "team-up", variant="Flame", real_dice=True)
    for pick in ("assist", "one-die", "2"):
        table.answer("Bo", pick)
    table.answer("Bo", faces=(6,))
    assert (table.roll.faces, table.roll.earlier) == ((1, 6, 3), ((1, 2, 3),))


def test_real_dice_roll_both_sides_damage():
    table = Table("dungeon", "{Ann: {damage: d10}, Ogre: {npc: true, damage: 2d4}}")
    table.move("Ann", "trade-blows", target="Ogre", real_dice=True)
    table.answer("Ann", "str")
    table.answer("Ann", faces=(6, 6))
    table.answer("Ann", "ally")
    table.answer("Ann", faces=(9,))
    table.answer("Ann", faces=(1, 4))
    assert (table.track("Ogre", "harm"), table.track("Ann", "hp")) == (9, 3)


def test_an_opposed_roll_waits_for_real_dice():
    table = Table("staff", "{Ann: {}, Bo: {}, Cy: {}}")
    table.move("Ann", "brawn", against="Bo")
    table.answer("Bo", "finesse", real_dice=True, dice=[3, 3])
    assert (table.waiting, standing(table.game, table.play)) == (["Bo"], None)
    with pytest.raises(RefusalError, match="can't be kept"):
        table.keep("Ann")
    table.answer("Bo", faces=(6, 4))
    table.keep("Ann")
    table.keep("Bo")
    result = standing(table.game, table.play)
    assert (result.winner.actor, result.margin, result.final) == ("Bo", 4, True)


def test_a_secrets_effects_wait_until_the_gm_reveals_it():
    table = Table("dungeon", "{Ann: {modifiers: [aid]}}")
    before = table.seen
    secret = table.move("Ann", "sneak-past", 1, 1, 1, secret=True)
    assert table.seen == before
    with pytest.raises(RefusalError, match="Only the GM"):
        table.stage.reveal(secret, hand_of("Ann"))

    table.stage.reveal(secret, GM_HAND)

    assert (table.track("Ann", "xp"), table.held("Ann")) == (1, [])
    with pytest.raises(RefusalError, match="no secret"):
        table.stage.reveal(secret, GM_HAND)
    table.do(GM, revising.undo)
    assert table.seen == before


def test_a_secret_undone_never_lands():
    table = Table("dungeon", "{Ann: {tracks: {xp: 2}}}")
    secret = table.move("Ann", "sneak-past", 1, 1, secret=True)
    table.do(GM, revising.undo)
    assert table.track("Ann", "xp") == 2
    table.stage.reveal(secret, GM_HAND)
    assert table.track("Ann", "xp") == 2


def test_a_secret_asks_nothing_of_other_players():
    table = Table("staff", PAIR)
    table.move("Ann", "cater", secret=True)
    table.answer("Ann", "comfort")
    table.answer("Ann", "Bo", dice=[4, 4])
    assert sorted(table.waiting) == [GM, "Ann"]
    with pytest.raises(RefusalError, match="can't be secret"):
        table.move("Ann", "brawn", against="Bo", secret=True)


@pytest.mark.parametrize(("at_first", "meanwhile"), [(5, 3), (7, 0)])
def test_a_revealed_secret_that_fills_a_track_opens_its_move_once(at_first, meanwhile):
    table = Table("staff", f"{{Ann: {{tracks: {{stress: {at_first}}}}}}}")
    secret = table.move("Ann", "attune", 4, 4, secret=True)
    table.answer("Ann", "strain")
    table.new("Ann", editing.adjust, "Ann", "tracks", "stress", meanwhile)
    table.stage.reveal(secret, GM_HAND)
    play = table.stage.plays[secret].play
    assert [act.move for act in play.acts] == ["attune", "burn-out"]
    assert (table.track("Ann", "stress"), len(play.decisions)) == (9, 1)


def test_a_request_is_met_by_the_move_or_by_a_pass():
    table = Table("dungeon", PAIR)
    asked = table.new(GM, directing.request, "sneak-past", ["Ann", "Bo"], "Guards")
    table.answer("Bo")
    assert (table.waiting, log(table.stage)[-1]) == (["Ann"], "Bo passes")
    table.move("Ann", "sense-motive", 6, 6)
    assert len(table.stage.plays[asked].play.prompts) == 1
    table.move("Ann", "sneak-past", 6, 6)
    assert table.stage.plays[asked].play.prompts == []


def test_a_request_leaves_out_those_who_lack_the_move():
    table = Table("dungeon", "{Ann: {magic: int}, Bo: {}}")
    table.new(GM, directing.request, "cast-a-spell", ["Ann", "Bo"], "")
    assert table.waiting == ["Ann"]
    with pytest.raises(RefusalError, match="Nobody whom you asked"):
        table.new(GM, directing.request, "cast-a-spell", ["Bo"], "")


def test_a_grant_bears_only_on_its_own_moves():
    table = Table("dungeon", PAIR)
    grant(table, "Ann", "shadows", amount=2, moves=("sneak-past",))
    table.move("Ann", "sense-motive", 5, 5)
    assert (table.roll.reading.total, table.held("Ann")) == (10, ["shadows"])
    table.move("Ann", "sneak-past", 5, 5)
    assert (table.roll.reading.total, table.held("Ann")) == (12, [])
    with pytest.raises(RefusalError, match="no move “fly”"):
        grant(table, "Ann", "wings", moves=("fly",))


def test_scenes_and_nights_end_what_lasts_that_long():
    table = Table("dungeon", PAIR)
    for owner, until in [(TABLE, "scene"), ("Ann", "scene"), ("Ann", "night"), ("Ann", "camp")]:
        grant(table, owner, until, until=until, once=False)
    table.move("Ann", "sneak-past", 4, 4)
    assert table.roll.reading.total == 12
    table.new(GM, directing.end_scene)
    assert (table.held(TABLE), table.held("Ann")) == ([], ["night", "camp"])
    table.do(GM, revising.undo)
    assert table.held(TABLE) == ["scene"]
    table.new(GM, directing.end_night)
    assert (table.held(TABLE), table.held("Ann")) == ([], ["camp"])
    table.move("Bo", "make-camp")
    assert table.held("Ann") == []


def test_a_once_a_night_move_comes_back_with_the_next_night():
    table = Table("dungeon", PAIR)
    table.move("Ann", "make-camp")
    table.new(GM, directing.end_scene)
    with pytest.raises(RefusalError, match="once tonight"):
        table.move("Bo", "make-camp")
    table.new(GM, directing.end_night)
    table.move("Bo", "make-camp")
    assert table.play.acts[0].actor == "Bo"


def test_a_player_spends_their_own_hold_but_clears_no_penalty():
    table = Table("dungeon", PAIR)
    grant(table, "Ann", "hold", 2, effect="token")
    grant(table, "Ann", "curse", amount=-1)
    hold, _other, curse = table.sheet("Ann").modifiers
    with pytest.raises(RefusalError, match="don't play Ann"):
        table.new("Bo", editing.clear_modifier, "Ann", hold.id)
    with pytest.raises(RefusalError, match="Only the GM"):
        table.new("Ann", editing.clear_modifier, "Ann", curse.id)
    table.new("Ann", editing.clear_modifier, "Ann", hold.id)
    assert table.held("Ann") == ["hold", "curse"]


def test_a_run_of_taps_is_one_change():
    table = Table("dungeon", PAIR)
    table.new("Ann", editing.adjust, "Ann", "tracks", "hp", -1)
    table.do("Ann", editing.adjust, "Ann", "tracks", "hp", -1)
    assert (len(table.play.lines), table.track("Ann", "hp")) == (1, 6)
    table.do(GM, revising.undo)
    assert table.track("Ann", "hp") == 8


def test_a_free_roll_shows_its_dice_and_changes_no_sheet():
    table = Table("dungeon", PAIR)
    before = table.seen
    table.new("Ann", tabletalk.roll_formula, "3d6kh2 + 1", "Loot", dice=[2, 6, 5])
    [line] = table.play.lines
    assert (line.text, line.words, table.seen) == ("3d6kh2+1 = 12", "Loot", before)
    assert [die.kept for die in line.dice] == [False, True, True]
    with pytest.raises(RefusalError, match="1 to 40 dice"):
        table.new("Ann", tabletalk.roll_formula, "41d6", "")
