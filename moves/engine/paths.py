"""Checks that follow every way through a move, and from one move into the next."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from .base import gettext as _
from .faults import Fault, Place
from .rules import Game, Move, Track, option_hook, outcome_hook
from .steps import AnyStep, ChangeCondition, ChangeTrack, Choose, Damage, Judge, Roll, Stop

MOST_DEPTH = 20
JUDGEMENTS = ("above", "equal", "below")

Ways = set[bool]
"""For the ways that get this far, whether the dice have been rolled. Empty if all have stopped."""


def path_faults(move: Move, form: str, place: Place) -> Iterator[Fault]:
    for target in ("pc-target", "no-pc-target"):
        walk = _Walk(move, place, holds={"always", form, target})
        walk.run("start", {False})
        yield from walk.faults
    yield from _stray_faults(move, place)


class _Walk:
    """One form of a move, with one kind of target."""

    def __init__(self, move: Move, place: Place, holds: set[str]) -> None:
        self.move, self.place, self.holds = move, place, holds
        self.hooks = dict(move.hooks())
        self.faults: list[Fault] = []
        self.trail: list[str] = []
        self.walked: dict[tuple[str, bool], Ways] = {}

    def run(self, hook: str, ways: Ways) -> Ways:
        for rolled in ways:
            if (hook, rolled) not in self.walked:
                self.trail.append(hook)
                self.walked[hook, rolled] = self.steps(hook, {rolled})
                self.trail.pop()
        return {after for rolled in ways for after in self.walked[hook, rolled]}

    def steps(self, hook: str, ways: Ways) -> Ways:
        for index, step in enumerate(self.hooks[hook]):
            if ways and step.when in self.holds:
                after = self.step(step, ways, self.place.at(hook, index))
                ways = ways | after if step.if_picked else after
        return ways

    def step(self, step: AnyStep, ways: Ways, place: Place) -> Ways:
        match step:
            case Stop():
                return set()
            case Roll():
                return self.roll(ways, place)
            case Choose():
                return self.choose(step, ways, place)
            case Judge() if any(hook in JUDGEMENTS for hook in self.trail):
                self.faults.append(place.fault(_("The GM's number can't lead to another.")))
            case Judge():
                return {after for hook in JUDGEMENTS for after in self.run(hook, ways)}
            case ChangeTrack(change="less-total") if False in ways:
                self.faults.append(place.fault(_("There is no total before the roll."), "change"))
        return ways

    def roll(self, ways: Ways, place: Place) -> Ways:
        outcomes = [outcome for outcome in self.move.outcomes if outcome.when in self.holds]
        if True in ways:
            self.faults.append(
                place.fault(_("The dice may have been rolled by now, and a move rolls once."))
            )
            return {True}
        if not outcomes:
            self.faults.append(place.fault(_("The move rolls, so it needs outcomes.")))
            return {True}
        after = Ways()
        for outcome in outcomes:
            own = self.run(outcome_hook(outcome.key, outcome.when), {True})
            after |= own if outcome.key == "miss" else self.run("hit", own)
        return after

    def choose(self, step: Choose, ways: Ways, place: Place) -> Ways:
        hooks = [
            option_hook(step.options, option.key)
            for option in self.move.lists.get(step.options, ())
            if option.when in self.holds and (not step.only or option.key in step.only)
        ]
        if message := self.choice_problem(step, hooks):
            self.faults.append(place.fault(message, "options"))
            return ways
        several = step.most > 1 or step.up_to_number
        after = Ways()
        for hook in hooks:
            after |= self.run(hook, ways | after if several else ways)
        if step.who == "everyone":
            # The next character picks after whatever the last one set off.
            for hook in hooks:
                after |= self.run(hook, set(after))
        return after | ways if step.optional or not step.least or not hooks else after

    def choice_problem(self, step: Choose, hooks: list[str]) -> str:
        if step.options in self.move.lists and step.least > len(hooks):
            message = _("Nobody can pick %(least)d from a list that offers %(count)d.")
            return message % {"least": step.least, "count": len(hooks)}
        if any(hook in self.trail for hook in hooks):
            return _("An option of “%s” leads back to its own list, in a loop.") % step.options
        if len(self.trail) > MOST_DEPTH:
            return _("Choices can be nested %d deep at most.") % MOST_DEPTH
        return ""


def _stray_faults(move: Move, place: Place) -> Iterator[Fault]:
    """What nothing leads to is harmless, but never what its author meant."""
    steps = list(move.every_step())
    if move.hit and not move.roll:
        yield place.at("hit", 0).fault(_("No step rolls the dice, so this would never run."))
    if not any(isinstance(step, Judge) for step in steps):
        message = _("No step asks the GM for a number, so this would never run.")
        yield from (place.at(hook, 0).fault(message) for hook in JUDGEMENTS if getattr(move, hook))
    chosen = {step.options for step in steps if isinstance(step, Choose)}
    for name, options in move.lists.items():
        if options and name not in chosen:
            first = place.at(option_hook(name, options[0].key))
            yield first.fault(_("No step picks from the list “%s”.") % name)


def opening_faults(game: Game) -> Iterator[Fault]:
    """Moves that could open one another for ever. An offer waits for a tap, so it is no loop."""
    opens = {
        move.key: {
            key: Place("moves", move.key, hook, index)
            for hook, steps in move.hooks()
            for index, step in enumerate(steps)
            for key in _opened_by(game, step)
            if key in game.moves_by_key
        }
        for move in game.moves
    }
    try:
        TopologicalSorter(opens).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        names = " → ".join(game.moves_by_key[key].name for key in loop)
        yield opens[loop[0]][loop[1]].fault(_("These moves open each other in a loop: %s.") % names)


def _opened_by(game: Game, step: AnyStep) -> Iterator[str]:
    if isinstance(step, Stop):
        yield step.move
    if isinstance(step, ChangeCondition) and step.condition and step.action in ("mark", "lock"):
        yield game.conditions_full
    for track in game.tracks:
        if _may_raise(step, track):
            yield track.when_restored
            if _may_fill(step, track):
                yield track.when_full


def _may_raise(step: AnyStep, track: Track) -> bool:
    if isinstance(step, Damage):
        return track.damage == ("lowers" if step.heals else "raises")
    if not isinstance(step, ChangeTrack) or step.track != track.key:
        return False
    return step.amount > 0 or bool(step.dice) or step.change not in ("by", "to")


def _may_fill(step: AnyStep, track: Track) -> bool:
    if not isinstance(step, ChangeTrack):
        return True
    if step.change == "to":
        return track.own_most or step.amount >= (track.most or 0)
    return step.change != "half"
