"""Settling what a roll is made with, ahead of the roll."""

from typing import Literal

from ..queries import Teller
from ..rules import Game, Move, Problems, Rated
from ..state import Task
from ..turns import Turn
from ..wording import _


class Rate(Rated):
    """Says what a roll with `rating: picked` is made with. It usually hangs on an option."""

    kind: Literal["rate"]

    title = _("Say what the roll is made with")
    steers = False
    rates = True

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        act.stat, act.rated = turn.stat_rolled(self, act), turn.rating(self, act)

    def describe(self, teller: Teller) -> str:
        return _("The roll is made with %s.") % (teller.rating(self) or "0")

    def faults(self, game: Game, move: Move) -> Problems:
        yield from super().faults(game, move)
        if self.rating in ("chosen", "number", "picked"):
            yield "rating", _("Only a roll can leave this to the player.")
