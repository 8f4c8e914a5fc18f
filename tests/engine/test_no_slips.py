"""Ways in which a rule might be slipped."""

import pytest

from moves.engine import Game, RefusalError, directing, editing, needs, queries, revising
from moves.files import parse_yaml

from .table import GAME_KEYS, GM, GM_HAND, TABLE, Table, log
from .test_game_night import grant
from .test_random_play import Night
from .test_revising import ALONE, PAIR, amend

FALLEN = "{Ann: {tracks: {hp: 0}}}"


def tap(table, who, track, by):
    return table.new(GM, editing.adjust, who, "tracks", track, by)


def open_moves(table):
    plays = (pinned.play for pinned in table.stage.plays.values())
    return [play.acts[prompt.task.act].move for play in plays for prompt in play.decisions]


def is_pressed(table, who="Ann"):
    return bool(needs.pressing(table.stage.situation(table.latest), who))


def face_death(table, *dice, **form):
    table.move("Ann", "face-death", **form)
    table.answer("Ann", "fight", dice=dice)


@pytest.mark.parametrize("secret", [False, True])
def test_there_is_one_roll_for_each_fall(secret):
    table = Table("dungeon", FALLEN)
    face_death(table, 1, 1, secret=secret)
    assert not is_pressed(table)
    with pytest.raises(RefusalError, match="made already"):
        table.move("Ann", "face-death")
    tap(table, "Ann", "hp", 2)
    assert table.held("Ann") == []
    tap(table, "Ann", "hp", -2)
    assert is_pressed(table)
    if secret:
        table.stage.reveal(0, GM_HAND)
        assert table.held("Ann") == []


def test_dying_comes_back_when_the_healing_is_undone():
    table = Table("dungeon", FALLEN)
    face_death(table, 1, 1)
    table.move("Ann", "make-camp")
    assert "“Dying” ends" in log(table.stage, table.latest)
    table.do(GM, revising.undo)
    assert "dying" in table.held("Ann")
    assert not is_pressed(table)


def test_undoing_the_blow_ends_the_fall_and_locks_nothing():
    table = Table("dungeon", ALONE)
    blow = tap(table, "Ann", "hp", -8)
    face_death(table, 1, 1)
    table.do(GM, revising.undo, on=blow)
    assert (table.held("Ann"), open_moves(table)) == ([], [])


def test_a_success_amended_to_a_miss_gives_no_second_roll():
    table = Table("dungeon", FALLEN)
    face_death(table, 6, 6)
    amend(table, "miss")
    assert (table.track("Ann", "hp"), is_pressed(table)) == (0, False)


def a_lead(count=1):
    table = Table("dungeon", PAIR)
    grant(table, TABLE, "lead", count, effect="adv", opt_in=True)
    table.move("Ann", "sneak-past", 6, 6, 6, use=("lead",), secret=True)
    return table


@pytest.mark.parametrize("secret", [False, True])
def test_what_a_secret_spends_is_gone_for_its_own_player(secret):
    table = a_lead()
    with pytest.raises(RefusalError, match="is gone"):
        table.move("Ann", "sneak-past", use=("lead",), secret=secret)
    table.do(GM, revising.undo)
    table.move("Ann", "sneak-past", 6, 6, 6, use=("lead",), secret=secret)


def test_a_penalty_that_a_secret_spent_does_not_apply_twice():
    table = Table("staff", "{Ann: {modifiers: [reckless]}}")
    table.move("Ann", "finesse", 6, 6, secret=True)
    assert table.roll.reading.total == 11
    table.move("Ann", "finesse", 6, 6)
    assert table.roll.reading.total == 12


@pytest.mark.parametrize(
    ("key", "cast", "move"),
    [("dungeon", ALONE, "make-camp"), ("dungeon", "{Ann: {tracks: {xp: 9}}}", "level-up")],
)
def test_uses_and_prices_count_as_spent(key, cast, move):
    table = Table(key, cast)
    table.move("Ann", move, secret=True)
    with pytest.raises(RefusalError, match="isn't possible"):
        table.move("Ann", move, secret=True)


@pytest.mark.parametrize("leads", [1, 2])
def test_the_gm_is_told_if_an_ally_had_to_use_the_same_one(leads):
    table = a_lead(leads)
    table.move("Bo", "sneak-past", 6, 6, 6, use=("lead",))
    told = [(prompt.who, prompt.text) for prompt in table.play.prompts]
    assert told == [(GM, "Ann had already used “lead”, in secret")] * (leads == 1)
    table.stage.reveal(1, GM_HAND)
    assert table.held(TABLE) == []


@pytest.mark.parametrize("rep", [1, 2])
def test_the_gm_is_told_if_an_ally_spends_the_last_of_a_shared_track(rep):
    spent = "{tracks: {activities: 0}}"
    table = Table(
        "crew",
        f"{{Ann: {spent}, Bo: {spent}, Gang: {{playbook: lifters, tracks: {{rep: {rep}}}}}}}",
    )
    for who in ("Ann", "Bo"):
        table.move(who, "reduce-heat", stat="sway", secret=who == "Ann")
        table.answer(who, "rep", dice=[6, 6])
    told = [prompt.text for prompt in table.play.prompts if prompt.kind == "reminder"]
    assert told == ["Ann had already used “Rep”, in secret"] * (rep == 1)


def test_a_secret_has_no_claim_on_a_track_that_has_been_refilled_since():
    table = Table("crew", "{Ann: {tracks: {activities: 2}}, Gang: {playbook: lifters}}")
    table.move("Ann", "reduce-heat", secret=True)
    table.allow(endings=("downtime",))
    table.move("Ann", "reduce-heat")
    assert table.track("Ann", "activities") == 1
    assert [prompt for prompt in table.play.prompts if prompt.kind == "reminder"] == []


@pytest.mark.parametrize("picks", [("resupply", "train"), ("shop", "train")])
def test_picks_that_cost_too_much_together_are_refused(picks):
    table = Table("dungeon", "{Ann: {tracks: {treasure: 1}}}")
    table.move("Ann", "enjoy-downtime")
    with pytest.raises(RefusalError, match="“Train” can't be picked with the rest: not enough"):
        table.answer("Ann", *picks, all_or_none=True)
    table.answer("Ann", "train")
    assert (table.track("Ann", "treasure"), table.track("Ann", "xp")) == (0, 1)


def at_a_stall(least, *steps):
    """Ann has one token, and is to pick from an option for each step."""
    table = Table("dungeon", "{Ann: {modifiers: [dying]}}")
    wares = [
        {"key": f"o{n}", "label": f"Option {n}", "steps": [each]} for n, each in enumerate(steps)
    ]
    choose = {"kind": "choose", "options": "wares", "least": least, "most": len(steps)}
    stall = {"key": "stall", "name": "Stall", "start": [choose], "lists": {"wares": wares}}
    table.game = table.game.but(moves=[*table.game.moves, stall])
    table.move("Ann", "stall")
    return table


SPEND, GAIN = ({"kind": kind, "modifier": "dying"} for kind in ("spend", "modifier"))


@pytest.mark.parametrize(("least", "steps"), [(2, [SPEND, SPEND]), (1, [SPEND, GAIN, SPEND])])
def test_picks_stand_if_they_are_required_or_pay_for_each_other(least, steps):
    table = at_a_stall(least, *steps)
    table.answer("Ann", *(f"o{n}" for n in range(len(steps))), all_or_none=True)
    assert (table.waiting, table.held("Ann")) == ([], [])


def end_the_night(table):
    table.stage.close_the_night(table.new(GM, directing.end_night))


@pytest.mark.parametrize(
    ("then", "xp", "held"),
    [
        (lambda table: None, 1, []),
        (end_the_night, 1, []),
        (lambda table: table.stage.reveal(0, GM_HAND), 1, []),
        (lambda table: table.do(GM, revising.undo), 0, ["aid"]),
        (lambda table: table.do(GM, revising.undo, on=0), 0, ["aid"]),
        (lambda table: table.do(GM, revising.amend, 0, None, "success", on=0), 0, []),
    ],
)
def test_a_secret_miss_is_paid_once_by_the_end_of_the_night(then, xp, held):
    table = Table("dungeon", "{Ann: {modifiers: [aid]}}")
    table.move("Ann", "sneak-past", 1, 1, 1, secret=True)
    end_the_night(table)
    assert table.stage.plays[0].play.secret_with == "Ann"
    then(table)
    assert (table.track("Ann", "xp"), table.held("Ann")) == (xp, held)


def test_a_secret_whose_night_was_undone_is_still_owed():
    table = Table("dungeon", ALONE)
    table.move("Ann", "sneak-past", 1, 1, secret=True)
    end_the_night(table)
    table.do(GM, revising.undo)
    end_the_night(table)
    assert table.track("Ann", "xp") == 1


def holding_on():
    table = Table("staff", "{Ann: {tracks: {stress: 8}}}")
    tap(table, "Ann", "stress", 1)
    table.answer(GM, "hold-on")
    return table


def test_stress_that_does_not_fit_opens_the_move_again():
    table = holding_on()
    table.move("Ann", "attune", 4, 4)
    table.answer("Ann", "strain")
    assert open_moves(table) == ["burn-out"]
    table.answer(GM, "hold-on")
    tap(table, "Ann", "stress", 1)
    assert open_moves(table) == ["burn-out"]


def test_dropping_withdraws_the_move_and_undoing_that_opens_it():
    table = Table("staff", "{Ann: {tracks: {stress: 8}}}")
    filled = tap(table, "Ann", "stress", 1)
    tap(table, "Ann", "stress", -1)
    assert open_moves(table) == []
    assert log(table.stage, filled)[-1] == "Withdrawn, since Stress is no longer full"
    table.do(GM, revising.undo)
    assert open_moves(table) == ["burn-out"]
    table.answer(GM, "out")
    assert table.track("Ann", "stress") == 0


def test_taking_back_relief_opens_the_move_on_the_same_card():
    table = holding_on()
    table.move("Ann", "cater")
    table.answer("Ann", "socialize", dice=[6, 6])
    table.answer("Ann", "joy")
    table.do("Ann", revising.take_back, table.play)
    assert open_moves(table) == ["cater", "burn-out"]
    table.answer("Ann", "joy")
    assert open_moves(table) == []


def test_a_burn_out_that_was_picked_is_not_withdrawn():
    table = Table("staff", ALONE)
    table.move("Ann", "power-through-it", 6, 6)
    table.answer("Ann", "burn-out")
    tap(table, "Ann", "stress", 1)
    assert open_moves(table) == ["burn-out"]


def test_a_move_against_an_npc_who_leaves_keeps_its_costs():
    table = Table("heroes", "{Ann: {stats: {prowess: 1}}, Ogre: {npc: true}}")
    table.move("Ann", "aggression", 4, target="Ogre")
    table.stage.dismiss("Ogre", GM_HAND)
    table.answer("Ann", "harm")
    table.answer(GM, "hits-back")
    table.answer(GM, "harm")
    assert (table.play.ended, table.track("Ann", "harm")) == ("", 1)


def test_a_blow_still_lands_on_the_roller_when_the_foe_has_left():
    table = Table("dungeon", "{Ann: {}, Ogre: {npc: true, damage: d6}}")
    table.move("Ann", "trade-blows", target="Ogre", real_dice=True)
    table.answer("Ann", "str")
    table.answer("Ann", faces=(6, 6))
    table.answer("Ann", "ally")
    table.stage.dismiss("Ogre", GM_HAND)
    table.answer("Ann", faces=(2,))
    table.answer(GM, "d6")
    table.answer("Ann", faces=(3,))
    assert table.track("Ann", "hp") == 5


def test_a_roll_goes_on_when_its_helper_leaves():
    table = Table("staff", PAIR)
    table.move("Ann", "study", 6, 6)
    table.help("Bo", "twist-fate")
    table.stage.dismiss("Bo", GM_HAND)
    table.keep("Ann")
    assert (table.play.ended, table.held("Ann")) == ("", ["insight"])


@pytest.mark.parametrize("key", GAME_KEYS)
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("leaver", ["Bo", "Ogre"])
def test_whoever_leaves_cancels_only_their_own_plays_and_the_rest_end(key, seed, leaver):
    night = Night(key, seed)
    list(night.carry_on(40))
    running = [number for number, (_game, play) in night.stage.plays.items() if not play.ended]
    night.stage.dismiss(leaver, GM_HAND)
    night.finish()
    assert night.open_prompts() == []
    for _game, play in map(night.stage.plays.get, running):
        assert not play.ended or leaver in (play.acts[0].actor, play.against)


def test_a_player_spends_the_tables_hold_but_clears_nothing_else_of_its():
    table = Table("dungeon", PAIR)
    grant(table, TABLE, "hold", effect="token")
    grant(table, TABLE, "gloom", amount=-1)
    hold, gloom = table.stage.world.modifiers
    table.new("Ann", editing.clear_modifier, TABLE, hold.id)
    with pytest.raises(RefusalError, match="Only the GM"):
        table.new("Ann", editing.clear_modifier, TABLE, gloom.id)
    assert table.held(TABLE) == ["gloom"]


def test_a_request_ends_with_the_night():
    table = Table("dungeon", PAIR)
    table.new(GM, directing.request, "sneak-past", ["Ann", "Bo"], "")
    end_the_night(table)
    assert table.stage.plays[0].play.prompts == []


def teamed_up(face):
    table = Table("heroes", "{Ann: {stats: {prowess: 1}}, Bo: {}}")
    table.allow(help_needs_approval=False)
    table.move("Ann", "aggression", 1)
    table.help("Bo", "team-up")
    table.answer("Bo", "assist", dice=[face])
    table.keep("Ann")
    return table


@pytest.mark.parametrize("shared", [["+1 Harm"], ["Impeded"], ["+1 Harm", "Impeded"]])
def test_the_gm_includes_a_helper_in_the_fallout_wholly_or_in_part(shared):
    table = teamed_up(4)
    table.answer("Ann", "harm")
    table.answer(GM, "hits-back")
    table.answer(GM, "harm", "impede")
    [prompt] = table.play.prompts
    offered = {c.label: c.key for c in queries.menu(table.stage.situation(0), prompt.task).choices}
    assert table.waiting == []

    table.answer(GM, *map(offered.get, shared))

    assert table.track("Bo", "harm") == ("+1 Harm" in shared)
    assert ("impeded" in table.sheet("Bo").conditions) == ("Impeded" in shared)
    amend(table, "success")
    table.answer("Ann", "harm")
    assert (table.track("Bo", "harm"), table.sheet("Bo").conditions) == (0, {})
    assert table.play.prompts == []


TWO_LISTS = b"""
key: twice
name: Twice
moves:
- key: ask
  name: Ask
  start:
  - {kind: choose, options: first}
  - {kind: choose, options: second}
  - {kind: note, if_picked: first/go, text: First}
  - {kind: note, if_picked: second/go, text: Second}
  - {kind: note, if_picked: go, text: Either}
  lists:
    first: [{key: go, label: Go in}, {key: stay, label: Stay out}]
    second: [{key: go, label: Go up}, {key: stay, label: Stay down}]
"""


@pytest.mark.parametrize(
    ("picks", "notes"),
    [("go stay", ["First", "Either"]), ("stay go", ["Second", "Either"]), ("stay stay", [])],
)
def test_options_that_share_a_key_are_told_apart_by_their_lists(picks, notes):
    table = Table("dungeon", ALONE)
    table.game = game = Game.model_validate(parse_yaml(TWO_LISTS, "twice").data)
    table.move("Ann", "ask")
    for pick in picks.split():
        table.answer("Ann", pick)
    assert log(table.stage)[2:] == notes
    guards = [
        each.split(" was")[0] for each in queries.read_back(game, game.moves[0])[1].sentences[2:]
    ]
    assert guards == ["If “Go in”", "If “Go up”", "If “Go in / Go up”"]


def test_only_the_move_for_a_full_sheet_shows_how_a_condition_plays_out():
    table = Table("dungeon", "{Ann: {tracks: {hp: 0}}}")

    def first_price():
        return (
            queries.menu(table.stage.situation(table.latest), table.play.prompts[0].task)
            .choices[0]
            .price
        )

    tap(table, "Ann", "hp", 1)
    assert first_price() == "dis on INT"
    table.new(GM, lambda turn: turn.open("reach-your-limit", "Ann", None))
    assert first_price().startswith("Outburst")
