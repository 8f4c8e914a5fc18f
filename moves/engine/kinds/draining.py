"""A loss that one track can't cover, and another must."""

from typing import Annotated, Literal

from pydantic import Field

from ..base import Key
from ..queries import Situation, Teller
from ..rules import Param, Step, find, label_of, parameters
from ..state import Act, Task
from ..turns import Turn, ledger
from ..wording import _, amount_of


class Drain(Step):
    """Lowers a track as far as it goes, and takes the rest from another."""

    kind: Literal["drain"]
    who: parameters.Person = "self"
    track: Annotated[Key, parameters.TRACK]
    amount: parameters.Amount = Field(1, ge=1)
    rest_from: Annotated[Key, Param(_("the rest comes off"), names="tracks")]

    title = _("Lower a track, and then another")

    def run(self, turn: Turn, task: Task) -> None:
        sheet, track = turn.world.sheets.get(task.subject), find(turn.game.tracks, self.track)
        room = sheet.value(track) - track.least if sheet and track else self.amount
        covered = min(self.amount, room)
        for key, loss in ((self.track, covered), (self.rest_from, self.amount - covered)):
            if loss:
                ledger.count(turn, task.act, task.subject, "tracks", key, -loss)

    def cost(self, situation: Situation, act: Act) -> str:
        return amount_of(-self.amount, label_of(situation.game.tracks, self.track))

    def describe(self, teller: Teller) -> str:
        track, other = (label_of(teller.game.tracks, key) for key in (self.track, self.rest_from))
        wording = _("%(who)s loses %(n)d %(track)s, and %(other)s for any of it that is lacking.")
        return teller.does(self.who, wording, n=self.amount, track=track, other=other)
