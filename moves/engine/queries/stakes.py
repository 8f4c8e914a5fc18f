"""Where a roll's position and effect stand, after all that has shifted them."""

from typing import TYPE_CHECKING, cast

from ..rules import Move, Option
from ..state import Dial, Scale, Shift
from ..wording import _
from .situation import Situation

if TYPE_CHECKING:
    from ..kinds import SetStakes


def setting_of(move: Move) -> "SetStakes | None":
    found = (step for step in move.every_step() if step.kind == "stakes")
    return cast("SetStakes | None", next(found, None))


def shifts(situation: Situation, index: int, scale: Scale) -> list[Shift]:
    standing = (line for line in situation.play.lines if line.act == index and not line.struck)
    return [line.shift for line in standing if line.shift and line.shift.scale == scale]


def ladder(situation: Situation, index: int, scale: Scale) -> tuple[Option, ...]:
    """Worst first. It is empty for an act with no stakes."""
    act = situation.play.acts[index]
    move = situation.move(act)
    setting = act.stakes and setting_of(move)
    return setting.ladder(move, scale) if setting else ()


def rung(situation: Situation, index: int, scale: Scale, more: int = 0) -> int:
    """Shifts are added up before the ends stop them, so their order doesn't matter."""
    keys = [option.key for option in ladder(situation, index, scale)]
    if not keys:
        return 0
    ruled = keys.index(getattr(situation.play.acts[index].stakes, scale))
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
    stakes = situation.play.acts[index].stakes
    return situation.world.clocks.get(stakes.clock) if stakes else None
