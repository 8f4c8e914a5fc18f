"""Seeded random play by characters who own moves, hold things and ties, and edit them by hand."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import pytest

from moves.engine import Play, RefusalError, directing, forecast, making, outfitting, revising
from moves.engine.queries import Situation, needs

from .fitting import FORTUNES, fitted_world, wholes
from .table import GM, GM_HAND, NPC, PCS, note, run, start
from .test_random_play import Night, plans

pytestmark = [
    pytest.mark.parametrize("key", ["dungeon", "marsh", "sparks"]),
    pytest.mark.parametrize("seed", range(6)),
]
OWNED = 20


class WholeNight(Night):
    def __init__(self, key, seed):
        super().__init__(key, seed)
        special = [m for m in self.game.moves if m.can_be_owned and (m.playbook or m.taken)]
        moves = self.random.sample(special, min(OWNED, len(special)))
        self.stage.world = fitted_world(self.game, moves, FORTUNES[seed % len(FORTUNES)])

    def new_form(self):
        situation = Situation(self.game, Play(), self.stage.world)
        made = needs.in_force(situation, (m for m in self.game.moves if m.is_made), PCS[0])
        form = self.form(made)
        move = self.game.moves_by_key[form.move]
        ticks = needs.hooks_for(situation, move, form.actor)
        return form.but(hooks=[hook.key for hook in ticks if self.random.random() < 1 / 3])

    def edits(self):
        pick, game = self.random.choice, self.game
        who, other = pick(PCS), pick([*PCS, NPC])
        yield outfitting.give_move, who, pick(game.moves).key
        yield making.take_up, who, pick(game.playbooks).key, None
        yield (pick([directing.end_scene, directing.end_night]),)
        for key in self.stage.world.sheets[who].moves[:1]:
            yield outfitting.take_move_away, who, key
        for kind in game.every_tie:
            yield outfitting.change_tie, who, kind.key, other, pick([-1, 1])
        if things := self.stage.world.sheets[who].things:
            thing = pick(things).id
            yield outfitting.add_thing, who, pick(game.items)
            yield outfitting.hand_over, who, thing, other
            yield outfitting.use_thing, who, thing
            yield outfitting.drop_thing, who, thing
            yield partial(outfitting.set_in_use, in_use=pick([True, False])), who, thing

    def start(self):
        if self.random.random() > 1 / 3:
            return super().start()
        with suppress(RefusalError):
            return note(self.stage, self.game, GM, *self.random.choice(list(self.edits())))

    def revise(self, play_id=None):
        plays = self.stage.plays
        if play_id is None and plays:
            play_id = self.random.choice(list(plays)[-4:])
        if play_id is not None and plays[play_id].play.acts:
            super().revise(play_id)
        elif play_id is not None:
            with suppress(RefusalError):
                run(self.stage, play_id, GM, revising.undo)

    def next_answer(self):
        """No two entries may have one name."""
        play_id, prompt, given = super().next_answer()
        return play_id, prompt, given.but(words=given.words and prompt.token)

    @property
    def seen(self):
        return wholes(self.game, self.stage.world)


def test_play_ends_and_no_thing_is_ever_in_two_places(key, seed):
    night = WholeNight(key, seed)
    began = night.seen
    for _turn in night.carry_on(150):
        things = [thing for sheet in night.stage.world.sheets.values() for thing in sheet.things]
        assert len({thing.id for thing in things}) == len(things)
        assert all(0 <= thing.spent <= thing.uses for thing in things)
        for sheet in night.stage.world.sheets.values():
            slots = [thing.slot for thing in sheet.things if thing.in_use and thing.slot]
            assert len(set(slots)) == len(slots)
    night.finish()

    assert night.seen != began
    for _game, play in night.stage.plays.values():
        assert play.prompts == []
        assert Play.model_validate_json(play.model_dump_json()) == play


def test_undoing_a_whole_night_in_reverse_restores_each_earlier_world(key, seed):
    night, worlds = WholeNight(key, seed), {}
    for _round in range(30):
        before = night.seen
        if (play_id := night.start()) is None:
            continue
        worlds[play_id] = before
        deeds = [night.answer, night.help, partial(night.revise, play_id), night.take_back]
        for deed in night.random.choices(deeds, weights=[6, 2, 2, 1], k=6):
            deed()
        night.finish()
        if night.stage.plays[play_id].play.secret_with:
            assert night.seen == before
            night.stage.reveal(play_id, GM_HAND)
            night.finish()
        night.stage.drop_reminders_and_offers()
    assert any(world != night.seen for world in worlds.values())

    for play_id, before in reversed(worlds.items()):
        # One that is undone already, or that changed nothing, is refused.
        with suppress(RefusalError):
            run(night.stage, play_id, GM, revising.undo)
        assert night.seen == before


def test_a_forecast_is_the_plan_of_the_roll_that_follows(key, seed):
    night, compared = WholeNight(key, seed), 0
    for _round in range(40):
        form, stage = night.new_form(), replace(night.stage, plays={})
        foreseen = forecast.of_start(night.game, stage.world, form)
        if not foreseen.refusal:
            play_id = start(stage, night.game, form, who=GM)
            play = stage.plays[play_id].play
            assert foreseen.plan == next(iter(plans(play).values()), None)
            compared += foreseen.plan is not None
    assert compared
