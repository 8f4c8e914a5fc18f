"""Settling what a roll is made with, ahead of the roll."""

from typing import Annotated, Literal

from ..queries import Situation, Teller
from ..rules import Game, Move, Problems, Rated, find, label_of, parameters
from ..state import Act, Factor, Task
from ..turns import Turn
from ..wording import _, pgettext


class Rate(Rated):
    """Says what the roll is made with: on an option, for `rating: picked`, or in a hook."""

    kind: Literal["rate"]
    field: Annotated[str, parameters.FIELD] = ""
    """In place of `rating`: the stat of the first entry on this list of the sheet."""

    title = _("Say what the roll is made with")
    steers = False
    rates = True

    def _rated(self, situation: Situation, act: Act) -> tuple[str, Factor | None]:
        entries = situation.sheet_of(act).entries.get(self.field)
        step = self.but(rating="stat", stat=entries[0].stat) if entries else self
        return situation.stat_rolled(step, act), situation.rating(step, act)

    def run(self, turn: Turn, task: Task) -> None:
        stat, rated = self._rated(turn, act := turn.act(task))
        if rated:
            act.stat, act.rated = stat, rated

    def cost(self, situation: Situation, act: Act) -> str:
        """An option's own price is the roll that it leads to."""
        rated = self._rated(situation, act)[1] if situation.move(act).use == "hook" else None
        return pgettext("a stat", "roll %s") % rated.source if rated else ""

    def describe(self, teller: Teller) -> str:
        rating = label_of(teller.game.fields, self.field) or teller.rating(self)
        return _("The roll is made with %s.") % (rating or _("no stat"))

    def faults(self, game: Game, move: Move) -> Problems:
        yield from super().faults(game, move)
        if self.rating in ("chosen", "number", "picked"):
            yield "rating", _("Only a roll can leave this to the player.")
        if (field := find(game.fields, self.field)) and field.kind != "entries":
            yield "field", _("“%s” isn't a list of entries.") % field.label
