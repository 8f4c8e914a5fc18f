"""One outcome of a roll stands for its neighbour."""

from typing import Annotated, Literal

from ..queries import Mechanic, Situation, Teller, Walk, Ways
from ..rules import Param, Quality, Step, quality_word
from ..state import Act, Extra, Plan, Task
from ..turns import Turn
from ..wording import _

Counting = Literal["success-as-mixed", "mixed-as-success", "mixed-as-miss", "miss-as-mixed"]
_COUNTINGS = {
    "success-as-mixed": _("A success counts as mixed"),
    "mixed-as-success": _("Mixed counts as a success"),
    "mixed-as-miss": _("Mixed counts as a miss"),
    "miss-as-mixed": _("A miss counts as mixed"),
}
_PAIRS: dict[Counting, tuple[Quality, Quality]] = {
    "success-as-mixed": ("success", "mixed"),
    "mixed-as-success": ("mixed", "success"),
    "mixed-as-miss": ("mixed", "miss"),
    "miss-as-mixed": ("miss", "mixed"),
}
COUNTED_AS = Extra(Act, "counted_as", tuple[tuple[Quality, Quality], ...], ())
"""Outcomes of its roll, each with the one that it stands for."""


class CountingAs(Mechanic):
    def planned(self, situation: Situation, act: Act, plan: Plan) -> Plan:
        for old, new in COUNTED_AS[act]:
            plan = plan.counting(old, new)
        return plan


class CountAs(Step):
    """Before a roll: one outcome's range goes to the next, in the odds too."""

    kind: Literal["count_as"]
    counting: Annotated[Counting, Param(_("how it counts"), choices=_COUNTINGS)] = "mixed-as-miss"

    title = _("Count one outcome as another")

    def run(self, turn: Turn, task: Task) -> None:
        COUNTED_AS[turn.act(task)] += (_PAIRS[self.counting],)

    def _words(self, dice: str) -> str:
        old, new = (quality_word(each, dice) for each in _PAIRS[self.counting])
        return _("%(old)s counts as %(new)s") % {"old": old, "new": new}

    def cost(self, situation: Situation, act: Act) -> str:
        return self._words(situation.game.dice)

    def describe(self, teller: Teller) -> str:
        return _("On this roll, %s.") % self._words(teller.game.dice)

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        if True in ways:
            walk.fault(_("The dice are final by now. Put this before the roll."))
        return ways
