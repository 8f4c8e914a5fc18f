"""A kind of step that the product doesn't have, written as any of its own would be."""

from typing import Annotated, Literal

from pydantic import Field

from moves.engine import Step
from moves.engine.rules import Param, label_of
from moves.engine.turns import ledger
from moves.engine.wording import _


class Wager(Step):
    """Stakes a track on the toss of a coin."""

    kind: Literal["wager"]
    purse: Annotated[str, Param(_("paid from"), names="tracks")]
    stake: Annotated[int, Param(_("stake"))] = Field(1, ge=1)
    """It is won on a right call, and lost on a wrong one."""
    calls: Annotated[Literal["heads", "tails"], Param(_("calling"), folded=True)] = "heads"

    title = _("Make a wager")

    def run(self, turn, task):
        if faces := turn.faces(task, [2], _("What does the coin show?")):
            won = ("heads", "tails")[faces[0] - 1] == self.calls
            by = self.stake if won else -self.stake
            ledger.count(turn, task.act, task.subject, "tracks", self.purse, by)

    def describe(self, teller):
        purse = label_of(teller.game.tracks, self.purse)
        wording = _("%(who)s stakes %(n)d %(purse)s on a coin.")
        return teller.does("actor", wording, n=self.stake, purse=purse)

    def faults(self, game, move):
        if self.stake > 10:
            yield "stake", _("Nobody will take so large a wager.")
