"""Checks on a move that hooks onto others."""

from collections.abc import Iterator

from .base import gettext as _
from .faults import Fault, Place
from .references import unknown
from .rules import Game, Move, option_hook
from .steps import Choose, Judge, Roll, Stop


def hook_faults(game: Game, hook: Move, place: Place) -> Iterator[Fault]:
    for key in hook.hooks_onto:
        if key not in game.moves_by_key:
            yield place.fault(unknown("moves", key), "hooks_onto")
    if hook.outcomes or hook.above or hook.equal or hook.below:
        yield place.fault(_("A hook has no outcomes: it uses those of the move that it joins."))
    for name, steps in hook.hooks():
        for index, step in enumerate(steps):
            if isinstance(step, Choose | Judge | Roll | Stop):
                message = _(
                    "A hook can't steer the move that it joins, so it can't have this step."
                )
                yield place.at(name, index).fault(message)
    hosts = [move for move in game.moves if hook.key in (h.key for h in game.hooks_onto(move))]
    for name, options in hook.lists.items():
        if options and not any(name in host.lists for host in hosts):
            message = _("None of the moves that this joins has a list “%s”.") % name
            yield place.at(option_hook(name, options[0].key)).fault(message)
