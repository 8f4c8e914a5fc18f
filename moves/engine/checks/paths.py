"""Checks that follow every way through a move, and from one move into the next."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import product

from ..kinds import Judge
from ..queries import Walk
from ..rules import JUDGEMENTS, Fault, Game, Move, Place, option_run
from ..wording import _


def path_faults(move: Move, form: str, place: Place) -> Iterator[Fault]:
    matters = any(step.when in ("match", "no-match") for step in move.every_step())
    for holds in product(("pc-target", "no-pc-target"), ("no-match", "match")[: 1 + matters]):
        walk = Walk(move, place, holds={"always", "burned", form, *holds})
        walk.along("start", {False})
        yield from walk.faults
    # What nothing leads to is harmless, but never what its author meant.
    steps = list(move.every_step())
    if move.hit and not move.roll:
        yield place.at("hit", 0).fault(_("No step rolls the dice, so this would never run."))
    if not any(isinstance(step, Judge) for step in steps):
        message = _("No step asks the GM for a number, so this would never run.")
        yield from (place.at(run, 0).fault(message) for run in JUDGEMENTS if getattr(move, run))
    chosen = {key for step in steps for key in step.offers(move)}
    for name, options in move.lists.items():
        if options and name not in chosen:
            first = place.at(option_run(name, options[0].key))
            yield first.fault(_("No step picks from the list “%s”.") % name)


def opening_faults(game: Game) -> Iterator[Fault]:
    """Moves that could open one another for ever. An offer waits for a tap, so it is no loop."""
    opens = {
        move.key: {
            key: Place("moves", each.key, run, index)
            for each in (move, *(hook for hook in game.hooks_onto(move) if hook.always))
            for run, steps in each.runs()
            for index, step in enumerate(steps)
            for key in step.opens(game)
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
