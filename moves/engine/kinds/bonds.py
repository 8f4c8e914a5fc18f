"""What one player's character feels toward another."""

from typing import Literal

from ..queries import Situation, Teller
from ..rules import BOND, Game, Move, Problems, Step, find, parameters
from ..state import Act, Task
from ..turns import Turn, ledger
from ..wording import _, signed


class ChangeBond(Step):
    """Changes the bond of `who` toward the other party: the target, or else the actor."""

    kind: Literal["bond"]
    who: parameters.Party = "self"
    amount: parameters.Amount = 1

    title = _("Change a bond")

    def run(self, turn: Turn, task: Task) -> None:
        toward = turn.act(task).other_than(task.subject)
        if turn.is_pc(task.subject) and turn.is_pc(toward):
            ledger.count(turn, task.act, task.subject, "bonds", toward, self.amount)

    def cost(self, situation: Situation, act: Act) -> str:
        return _("%s bond") % signed(self.amount)

    def describe(self, teller: Teller) -> str:
        other = teller.game.character_word if self.who == "target" else _("target")
        wording = _("%(who)s changes their bond with the %(other)s by %(n)s.")
        return teller.does(self.who, wording, other=other, n=signed(self.amount))

    def faults(self, game: Game, move: Move) -> Problems:
        if not find(game.every_tie, BOND):
            yield "", _("The game has no bonds.")
