"""Ticks of one of the table's clocks."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from pydantic import Field

from ..base import RefusalError
from ..queries import Situation
from ..rules import Step
from ..state import GM, NOBODY, TABLE, Act, ClockKey, SetClock, Task
from ..turns import Turn
from ..wording import _, ngettext


def move_clock(
    turn: Turn, act: int | None, key: str, by: int, countdown: Iterable[tuple[int, str]] = ()
) -> None:
    """As far as it goes. Only the GM reads of a hidden clock."""
    before = turn.world.clocks[key]
    wanted = before.but(filled=before.filled + by)
    if not turn.change(SetClock(owner=TABLE, act=act, clock=key, before=before, after=wanted)):
        return
    after = turn.world.clocks[key]
    say = partial(turn.say, act, private_to=GM if after.secret else NOBODY)
    values = {"name": after.name, "was": before.filled, "now": after.filled, "size": after.size}
    say(_("%(name)s: %(was)d → %(now)d of %(size)d") % values, tone="effect")
    for segment, words in countdown:
        if before.filled < segment <= after.filled:
            say(words, tone="narration")
    if after.filled == after.size:
        say(_("The clock “%s” is full") % after.name, tone="ruling")


class Tick(Step):
    kind: Literal["tick"]
    clock: ClockKey
    amount: int = Field(1, ge=1)
    countdown: tuple[tuple[int, str], ...] = ()
    """What happens on reaching each segment."""

    @staticmethod
    def require_room(turn: Turn, key: str) -> None:
        dial = turn.world.clocks.get(key)
        if dial is None or (dial.secret and not turn.hand.gm):
            raise RefusalError(_("That clock isn't at this table."))
        if dial.filled >= dial.size:
            raise RefusalError(_("The clock “%s” is full already.") % dial.name)

    def cost(self, situation: Situation, act: Act) -> str:
        dial, amount = situation.world.clocks.get(self.clock), self.amount
        name = dial.name if dial and not dial.secret else _("a hidden clock")
        wording = ngettext("%(n)d tick on %(clock)s", "%(n)d ticks on %(clock)s", amount)
        return wording % {"n": amount, "clock": name}

    def run(self, turn: Turn, task: Task) -> None:
        before = turn.world.clocks.get(self.clock)
        if before is None or before.filled >= before.size:
            turn.say(task.act, _("The clock is full already, or gone."))
            return
        move_clock(turn, task.act, self.clock, self.amount, self.countdown)
