"""Walks every branch of every move to its end."""

from dataclasses import replace
from functools import partial
from itertools import chain, repeat

import pytest

from moves.engine import RefusalError, contests, find, helping, interpreter, starting, steps
from moves.engine.checks import check
from moves.engine.menus import opposable
from moves.engine.opening import opening_of
from moves.engine.outcomes import bands_of
from moves.engine.prices import candidates
from moves.engine.state import Act, Answer, Play, plays

from .fitting import FORTUNES, TEAM, TEAM_FORTUNES, fitted_world
from .table import (
    GAME_KEYS,
    GM,
    PCS,
    TICK_LISTS,
    forms_of,
    game_of,
    legal_answers,
    note,
    ready_stage,
    reply,
    run,
    start,
)

ACTOR, PARTNER, HELPER = PCS
FIRST_FACE_AND_THE_REST = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (6, 1), (1, 6)]
AGAINST_TWO = [(6, 1, 2), (6, 1, 10), (1, 10, 1), (1, 10, 9), (1, 10), (10, 10)]
"""Challenge dice also have to differ, and to be high."""
MOST_ANSWERS = 40
MOST_WAYS = 100
"""From one prompt. Past it, only the shortest answers and the fullest are tried."""
CATALOGUES = ("learn", "thing", "advance", "playbook", "entry")
"""Picks whose answers all lead on alike, and are too many to multiply together."""


class LoadedDice:
    def __init__(self, *faces):
        self.faces, self.rolled = chain(faces, repeat(faces[-1])), False

    def __call__(self, sides):
        self.rolled = True
        return min(next(self.faces), sides)


def outcomes(game, play):
    standing = contests.standing(game, play)
    if standing:
        return standing.winner and standing.winner.actor
    return tuple((act.roll.quality, act.roll.reading.matched) for act in play.acts if act.roll)


def is_far_down(play, prompt):
    """In a move that an opened move opened, which has a walk of its own."""
    parent = None if prompt.task.act is None else play.acts[prompt.task.act].parent
    return parent is not None and play.acts[parent].parent is not None


class Walk:
    """One play, followed through each legal answer and each outcome of each roll."""

    def __init__(self, game):
        self.game, self.reached, self.ends = game, set(), []
        self.crossroads, self.rejoined = set(), []
        self.rejoins = False
        """Ways that meet again are followed on only once."""

    def branches(self, stage, command):
        """What a command can lead to: one stage, or one for each way that the dice can fall."""
        found = {}
        for faces in FIRST_FACE_AND_THE_REST + AGAINST_TWO * (" vs " in self.game.dice):
            branch = replace(stage, plays=dict(stage.plays), roller=LoadedDice(*faces))
            command(branch)
            play = branch.plays[0].play
            # A roll on a table has no outcome, and shows only in what is picked from next.
            picks = tuple(prompt.task.step.inner_pick for prompt in play.prompts)
            found.setdefault((outcomes(self.game, play), picks), branch)
            if not branch.roller.rolled:
                break
        return found.values()

    def been_here(self, play):
        """Each side of an opposed roll is walked in full, but not once per path of the other."""
        ahead = [(prompt.task, prompt.then) for prompt in play.prompts]
        acts = [(act.move, act.variant, act.target) for act in play.acts]
        awaited = {task.step.if_picked for prompt in play.prompts for task in prompt.then}
        for act in play.acts:
            awaited |= {step.if_picked for step in plays.move_of(self.game, act).every_step()}
        picked = [sorted(filter(act.has_picked, awaited)) for act in play.acts]
        here = repr((ahead, acts, picked, outcomes(self.game, play)))
        known = here in self.crossroads
        self.crossroads.add(here)
        return known

    def follow(self, stage, command, depth=0):
        assert depth < MOST_ANSWERS
        for branch in self.branches(stage, command):
            play = branch.plays[0].play
            if (play.against or self.rejoins) and play.prompts and self.been_here(play):
                self.rejoined.append(play)
                continue
            assert Play.model_validate_json(play.model_dump_json()) == play
            if not play.prompts:
                self.ends.append(play)
                continue
            prompt = next(prompt for prompt in play.prompts if not play.blocks(prompt))
            if all(is_far_down(play, each) for each in play.prompts):
                self.ends.append(play)
                continue
            answers = legal_answers(branch, 0, prompt)[: 1 if is_far_down(play, prompt) else None]
            assert answers
            if (prompt.task.step.kind, prompt.kind) == ("entry", "words"):
                answers = [Answer(words=f"Name {depth}")]
            elif prompt.task.step.kind in CATALOGUES:
                answers = answers[:: max(len(answers) - 1, 1)]
            elif prompt.task.step.kind in (*TICK_LISTS, "name_stat"):
                answers = self.untried(prompt, answers)
            elif len(answers) > MOST_WAYS:
                answers = [*answers[: MOST_WAYS // 5], answers[-1]]
                self.rejoins = True
            for given in answers:
                self.follow(branch, lambda s, p=prompt, a=given: reply(s, 0, p, a), depth + 1)

    def untried(self, prompt, answers):
        """Questions that follow one another before a roll are each tried whole, but only once."""
        question = (prompt.task.step.kind, repr(answers))
        known = question in self.crossroads
        self.crossroads.add(question)
        return answers[:1] if known else answers

    def begin(self, stage, declared):
        self.follow(stage, lambda branch: start(branch, self.game, declared, who=GM))

    def stage_for(self, move):
        stage = ready_stage(self.game, None)
        if move.needs_track:
            value = move.needs_at_least or move.needs_at_most or 0
            for name in PCS:
                stage.world = stage.world.with_values(name, tracks={move.needs_track: value})
        return stage

    def filled_forms(self, stage, move, actor):
        """The form asks for words and a target, so those steps never run as prompts."""
        for form in forms_of(self.game, move, actor):
            yield form
            act = Act(move=move.key, actor=form.actor, actor_name="", variant=bool(form.variant))
            opening = opening_of(move, act)
            if opening.words:
                self.reached.add(id(opening.words))
                yield form.model_copy(update={"words": "Like this"})
            for sheet in candidates(stage, opening.target, act) if opening.target else ():
                self.reached.add(id(opening.target))
                yield form.model_copy(update={"target": sheet.id})

    def stages_for(self, move):
        """The plain one, and then fitted ones. Each comes with the move to make, a hook's host."""
        if (move.is_made or move.use == "help") and not (move.playbook or move.taken):
            yield self.stage_for(move), move
        self.rejoins = True
        hosts = [host for host in self.game.moves if move.use == "hook" and move.joins(host)]
        for host in hosts or [move]:
            for fortune in (*FORTUNES, *TEAM_FORTUNES):
                self.crossroads.clear()
                world = fitted_world(self.game, [move, host], fortune)
                yield replace(ready_stage(self.game, None), world=world), host

    def commands(self, stage, move, host):
        """Every way to set the move going."""
        if move.use in ("trait", "advance", "creation"):
            playbook = find(self.game.playbooks, move.playbook)
            who = TEAM if playbook and playbook.shared else ACTOR
            yield (
                stage,
                lambda s: note(s, self.game, GM, lambda t: t.fork(t.begin(move, who, None))),
            )
            return
        extra = {"hooks": (move.key,) if host is not move and not move.always else ()}
        extra |= {"entry": move.hook_entry or "Gift"} if host.needs_field else {}
        if host.use != "help":
            for form in self.filled_forms(stage, host, ACTOR):
                yield stage, partial(start, game=self.game, declared=form.but(**extra), who=GM)
            return
        helper = ACTOR if host.helps == "self" else HELPER
        for form in self.filled_forms(stage, host, helper):
            offer = (0, helper, starting.offer_help, form.but(**extra), 0, None)
            if rolled := self.with_open_roll(stage, host):
                yield rolled, lambda s, o=offer: run(s, *o)

    def move(self, move):
        """A way that is refused is left out, and so shows as steps that were missed."""
        for stage, host in self.stages_for(move):
            for ready, command in self.commands(stage, move, host):
                if is_allowed(ready, command):
                    self.follow(ready, command)
            if self.ends and not self.missed(move) and self.picks(move) >= options_of(move):
                return

    def with_open_roll(self, stage, help_move):
        plain = (m for m in self.game.moves if m.use == "player" and m.start[:1] == (m.roll,))
        stage = replace(stage, plays={}, roller=LoadedDice(1, 1))
        helped = self.game.hosts_of(help_move)[0] if help_move.hooks_onto else next(plain)
        form = forms_of(self.game, helped, ACTOR)[0]
        if not is_allowed(stage, partial(start, game=self.game, declared=form)):
            return None
        start(stage, self.game, form)
        while (due := stage.plays[0].play.decisions) and due[0].kind != "keep":
            reply(stage, 0, due[0], legal_answers(stage, 0, due[0])[0])
        return stage if helping.open_rolls(stage.plays[0].play) == [0] else None

    def missed(self, move):
        return [
            f"{hook}, step {place + 1}"
            for hook, due in move.hooks()
            for place, step in enumerate(due)
            if id(step) not in self.reached
        ]

    def acts(self, move):
        every = (act for play in (*self.ends, *self.rejoined) for act in play.acts)
        return [act for act in every if move.key in (act.move, *act.hooks)]

    def picks(self, move):
        picked = {key for act in self.acts(move) for key in act.picked}
        return picked & options_of(move) if move.use == "hook" else picked


def options_of(move):
    return {option.key for options in move.lists.values() for option in options}


def is_allowed(stage, command):
    try:
        command(replace(stage, plays=dict(stage.plays), roller=LoadedDice(1, 1)))
    except RefusalError:
        return False
    return True


@pytest.fixture
def walk(key, monkeypatch):
    walk, carry_out = Walk(game_of(key)), interpreter._carry_out

    def watched(turn, task):
        if task.act is None or turn.applies(task.step, turn.act(task)):
            walk.reached.add(id(task.step))
        carry_out(turn, task)

    # Steps are known here by identity, and an equal game may have left its own in the cache.
    plays._changed.cache_clear()
    monkeypatch.setattr(interpreter, "_carry_out", watched)
    return walk


def moves_where(wanted):
    return [
        pytest.param(key, move, id=f"{key}-{move.key}")
        for key in GAME_KEYS
        for move in game_of(key).moves
        if wanted(game_of(key), move)
    ]


@pytest.mark.parametrize(("key", "move"), moves_where(lambda game, move: True))
def test_every_branch_of_a_move_ends(walk, move):
    walk.move(move)

    assert walk.missed(move) == []
    assert walk.acts(move)
    assert walk.picks(move) == options_of(move)
    acts = [act for act in walk.acts(move) if act.move == move.key]
    assert {(act.variant, act.roll.quality) for act in acts if act.roll} == {
        (variant, band.key)
        for variant in {act.variant for act in acts}
        for band in bands_of(walk.game, move, variant=variant)
    }


@pytest.mark.parametrize(("key", "move"), moves_where(opposable))
def test_every_opposed_roll_ends(walk, move):
    for form in forms_of(walk.game, move, ACTOR):
        walk.begin(walk.stage_for(move), form.model_copy(update={"against": PARTNER}))

    compared = [play for play in walk.ends if play.compared]
    assert {outcomes(walk.game, play) for play in compared} >= {ACTOR, PARTNER}
    assert all(contests.standing(walk.game, play).final for play in compared)
    assert not any(act.picked for play in compared for act in play.acts)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_games_walked_could_be_published(key):
    assert check(game_of(key)) == []


def test_the_games_walked_use_every_kind_of_step():
    moves = [move for key in GAME_KEYS for move in game_of(key).moves]
    used = {type(step) for move in moves for step in move.every_step()}
    assert used == set(steps.AnyStep.__args__)
