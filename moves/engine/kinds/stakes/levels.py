"""Where a roll's position and effect stand, after all that has shifted them."""

from typing import TYPE_CHECKING, Literal, cast

from ...base import Frozen
from ...queries import Mechanic, Situation
from ...rules import Move, Option
from ...state import Act, ClockKey, Dial, Extra, Line
from ...wording import _

if TYPE_CHECKING:
    from .steps import SetStakes

Scale = Literal["position", "effect"]


class Stakes(Frozen):
    """As the GM set them: the keys of two options, and of a clock."""

    position: str
    effect: str
    clock: ClockKey = ""


class Shift(Frozen):
    """It rides on the line that tells of it, so whatever strikes the line takes it away."""

    scale: Scale
    by: int = 0
    lands: bool = False
    """The effect has been had, so a later shift has ticks to put right."""


STAKES = Extra(Act, "stakes", Stakes | None, None)
SHIFT = Extra(Line, "shift", Shift | None, None)


def setting_of(move: Move) -> "SetStakes | None":
    found = (step for step in move.every_step() if step.kind == "stakes")
    return cast("SetStakes | None", next(found, None))


def shifts(situation: Situation, index: int, scale: Scale) -> list[Shift]:
    standing = (line for line in situation.play.lines if line.act == index and not line.struck)
    return [shift for line in standing if (shift := SHIFT[line]) and shift.scale == scale]


def ladder(situation: Situation, index: int, scale: Scale) -> tuple[Option, ...]:
    """Worst first. It is empty for an act with no stakes."""
    act = situation.play.acts[index]
    move = situation.move(act)
    setting = STAKES[act] and setting_of(move)
    return setting.ladder(move, scale) if setting else ()


def rung(situation: Situation, index: int, scale: Scale, more: int = 0) -> int:
    """Shifts are added up before the ends stop them, so their order doesn't matter."""
    keys = [option.key for option in ladder(situation, index, scale)]
    if not keys:
        return 0
    ruled = keys.index(getattr(STAKES[situation.play.acts[index]], scale))
    moved = sum(shift.by for shift in shifts(situation, index, scale))
    return min(max(ruled + moved + more, 0), len(keys) - 1)


def level(situation: Situation, index: int, scale: Scale) -> Option | None:
    levels = ladder(situation, index, scale)
    return levels[rung(situation, index, scale)] if levels else None


def labels(situation: Situation, index: int) -> list[str]:
    position, effect = level(situation, index, "position"), level(situation, index, "effect")
    if not (position and effect):
        return []
    return [_("%s position") % position.label, _("%s effect") % effect.label]


def ticks(situation: Situation, index: int) -> int:
    """What the effect is worth on a clock."""
    setting = setting_of(situation.move(situation.play.acts[index]))
    return rung(situation, index, "effect") + setting.least_ticks if setting else 0


def clock(situation: Situation, index: int) -> Dial | None:
    stakes = STAKES[situation.play.acts[index]]
    return situation.world.clocks.get(stakes.clock) if stakes else None


class Staking(Mechanic):
    def tags(self, situation: Situation, index: int) -> list[str]:
        """One of a group shows only where they differ from the group."""
        group = situation.play.acts[index].part_of
        shared = [] if group is None else labels(situation, group)
        return [label for label in labels(situation, index) if label not in shared]
