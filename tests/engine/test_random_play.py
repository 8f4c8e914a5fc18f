"""Seeded random play, with several plays open at once."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from moves.engine import forecast, helping, revising, starting
from moves.engine.base import RefusalError
from moves.engine.menus import opposable
from moves.engine.opening import opening_of
from moves.engine.plans import Factor, opt_ins
from moves.engine.prices import candidates
from moves.engine.state import Act, Defend, Play

from .fitting import with_team
from .table import (
    GAME_KEYS,
    GM,
    GM_HAND,
    PCS,
    as_seen,
    counters,
    forms_of,
    game_of,
    legal_answers,
    note,
    ready_stage,
    reply,
    run,
    start,
)

pytestmark = pytest.mark.parametrize("key", GAME_KEYS)
SEEDS = range(8)
MOST_ANSWERS = 400
RUSH = 20
"""Moves begun before anyone answers. In a game that asks little, plays seldom overlap by chance."""


class Night:
    def __init__(self, key, seed):
        self.game, self.random = game_of(key), Random(seed)
        self.stage = ready_stage(self.game, lambda sides: self.random.randint(1, sides))
        self.stage.world = with_team(self.game, self.stage.world)

    def form(self, moves):
        pick, move = self.random.choice, self.random.choice(moves)
        form = pick(forms_of(self.game, move, pick(PCS)))
        act = Act(move=move.key, actor=form.actor, actor_name="", variant=bool(form.variant))
        step = opening_of(move, act).target
        targets = [sheet.id for sheet in candidates(self.stage, step, act)] if step else []
        held = opt_ins(self.stage.world, form.actor, move.key)
        rivals = [name for name in PCS if name != form.actor and opposable(self.game, move)]
        details = {
            "target": pick(["", *targets]),
            "against": pick(["", "", "", *rivals]),
            "use": tuple(key for key in held if pick([True, False])),
            "real_dice": pick([True, False, False, False]),
        }
        return form.model_copy(update=details)

    def new_form(self):
        return self.form([m for m in self.game.moves if m.is_made and not (m.playbook or m.taken)])

    def start(self):
        form = self.new_form()
        secret_with = self.random.choice(["", "", "", "", form.actor])
        with suppress(RefusalError):
            return note(
                self.stage, self.game, form.actor, starting.start, form, secret_with=secret_with
            )

    def reveal(self):
        if secrets := [n for n, (_game, play) in self.stage.plays.items() if play.secret_with]:
            self.stage.reveal(self.random.choice(secrets), GM_HAND)

    def take_back(self):
        if plays := [(n, p) for n, (_game, p) in self.stage.plays.items() if p.last_chooser]:
            play_id, play = self.random.choice(plays)
            run(self.stage, play_id, play.last_chooser, revising.take_back, play)

    def open_prompts(self):
        plays = self.stage.plays.items()
        return [(n, p) for n, (_game, play) in plays for p in play.prompts if not play.blocks(p)]

    def next_answer(self):
        play_id, prompt = self.random.choice(self.open_prompts())
        return play_id, prompt, self.random.choice(legal_answers(self.stage, play_id, prompt))

    def answer(self):
        if self.open_prompts():
            reply(self.stage, *self.next_answer())

    def help(self):
        plays = self.stage.plays.items()
        if rolls := [(n, i) for n, (_game, play) in plays for i in helping.open_rolls(play)]:
            (play_id, index), form = self.random.choice(rolls), self.form(self.game.help_moves)
            with suppress(RefusalError):
                run(self.stage, play_id, form.actor, starting.offer_help, form, index, None)

    def revise(self, play_id=None):
        if not self.stage.plays:
            return
        pick = self.random.choice
        play_id = pick(list(self.stage.plays)[-4:]) if play_id is None else play_id
        play = self.stage.plays[play_id].play
        index = self.random.randrange(len(play.acts))
        factor = Factor(source="Luck", effect=pick(["bonus", "adv", "dis"]), amount=pick([-2, 2]))
        commands = [
            (GM, revising.cancel),
            (GM, revising.undo),
            (GM, revising.reopen, index),
            (GM, revising.amend, index, factor, None),
            (GM, revising.amend, index, None, pick(["success", "mixed", "miss"])),
        ]
        with suppress(RefusalError):
            run(self.stage, play_id, *pick(commands))

    def carry_on(self, turns):
        deeds = [self.start, self.answer, self.help, self.revise, self.take_back, self.reveal]
        later = self.random.choices(deeds, weights=[6, 12, 4, 3, 1, 1], k=turns)
        for deed in [self.start] * RUSH + later:
            deed()
            yield

    def finish(self):
        for _answer in range(MOST_ANSWERS):
            if not self.open_prompts():
                return
            self.answer()


@pytest.mark.parametrize("seed", SEEDS)
def test_play_always_ends_and_keeps_sheets_within_limits(key, seed):
    night, most_open = Night(key, seed), 0
    for _turn in night.carry_on(200):
        for value, least, most in counters(night.game, night.stage.world).values():
            assert least <= value <= (value if most is None else most)
        for sheet in night.stage.world.sheets.values():
            for track in night.game.tracks:
                assert sheet.tracks.get(track.key, sheet.value(track)) == sheet.value(track)
        most_open = max(most_open, len({play_id for play_id, _prompt in night.open_prompts()}))
    night.finish()

    assert most_open > 1
    for _game, play in night.stage.plays.values():
        assert play.prompts == []
        assert Play.model_validate_json(play.model_dump_json()) == play


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_the_latest_play_restores_the_world(key, seed):
    night, changed = Night(key, seed), 0
    for _round in range(40):
        night.start()
        night.finish()
        before = as_seen(night.game, night.stage.world)
        if (play_id := night.start()) is None:
            continue
        deeds = [night.answer, night.help, lambda n=play_id: night.revise(n)]
        for deed in night.random.choices(deeds, weights=[6, 2, 1], k=night.random.randint(0, 10)):
            deed()
        changed += as_seen(night.game, night.stage.world) != before
        if night.stage.plays[play_id].play.ended != "undone":
            run(night.stage, play_id, GM, revising.undo)

        assert as_seen(night.game, night.stage.world) == before
        assert night.open_prompts() == []
    assert changed


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_a_whole_night_in_reverse_restores_each_earlier_world(key, seed):
    night, worlds = Night(key, seed), {}
    for _round in range(25):
        before = as_seen(night.game, night.stage.world)
        if (play_id := night.start()) is None:
            continue
        worlds[play_id] = before
        deeds = [night.answer, night.help, partial(night.revise, play_id), night.take_back]
        for deed in night.random.choices(deeds, weights=[6, 2, 2, 1], k=6):
            deed()
        night.finish()
        if night.stage.plays[play_id].play.secret_with:
            assert as_seen(night.game, night.stage.world) == before
            night.stage.reveal(play_id, GM_HAND)
            night.finish()
        night.stage.drop_reminders_and_offers()
    assert as_seen(night.game, night.stage.world) != worlds[0]

    for play_id, before in reversed(worlds.items()):
        if night.stage.plays[play_id].play.ended != "undone":
            run(night.stage, play_id, GM, revising.undo)
        assert as_seen(night.game, night.stage.world) == before


def plans(play):
    """A group throws no dice of its own."""
    groups = {act.part_of for act in play.acts}
    return {at: act.roll.plan for at, act in enumerate(play.acts) if act.roll and at not in groups}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_forecast_is_the_plan_of_the_roll_that_follows(key, seed):
    night, compared = Night(key, seed), 0
    stage = night.stage
    for _round in range(30):
        form = night.new_form()
        foreseen = forecast.of_start(night.game, stage.world, form)
        if foreseen.refusal:
            with pytest.raises(RefusalError):
                start(stage, night.game, form)
            continue
        play_id = start(stage, night.game, form, who=GM)
        assert foreseen.plan == next(iter(plans(stage.plays[play_id].play).values()), None)
        compared += foreseen.plan is not None
        while night.open_prompts():
            _play_id, prompt, given = night.next_answer()
            foreseen = forecast.of_answer(stage.situation(play_id), prompt, given)
            earlier = plans(stage.plays[play_id].play)
            reply(stage, play_id, prompt, given)
            new = {n: p for n, p in plans(stage.plays[play_id].play).items() if n not in earlier}
            if isinstance(prompt.task.step, Defend):
                new.pop(0, None)
            assert not foreseen.refusal
            assert foreseen.plan == next(iter(new.values()), None)
            compared += foreseen.plan is not None
    assert compared
