"""Runs a turn's threads until each has ended or is waiting in a prompt."""

from collections.abc import Callable
from typing import Any

from . import asking, contests, damage, effects, fallout, helping, rolling
from .base import RefusalError
from .base import gettext as _
from .state import Task
from .turn import Turn

MOST_STEPS = 2000

HANDLERS: dict[str, Callable[[Turn, Any, Task], None]] = {
    "write": asking.write,
    "choose": asking.choose,
    "pick_character": asking.pick_character,
    "judge": asking.judge,
    "special": asking.name_special,
    "remind": asking.remind,
    "offer": asking.offer,
    "stop": asking.stop,
    "roll": rolling.roll,
    "keep": rolling.keep,
    "defend": contests.defend,
    "share": fallout.share,
    "note": effects.note,
    "bonus": effects.bonus,
    "condition": effects.condition,
    "track": effects.track,
    "stat": effects.stat,
    "bond": effects.bond,
    "modifier": effects.grant,
    "spend": effects.spend,
    "entry_cost": effects.entry_cost,
    "expire": effects.expire,
    "damage": damage.damage,
    "approve": helping.approve,
    "swap_die": helping.swap_die,
    "reroll": helping.reroll,
}


def run(turn: Turn) -> None:
    for _step in range(MOST_STEPS):
        while not turn.todo:
            if not turn.threads:
                return
            turn.todo = turn.threads.popleft()
        _carry_out(turn, turn.todo.pop(0))
    raise RefusalError(_("These moves keep opening each other, so nothing was done."))


def _carry_out(turn: Turn, task: Task) -> None:
    step = task.step
    if task.act is not None and not turn.applies(step, turn.act(task)):
        return
    who = getattr(step, "who", "self")
    if who in ("self", "gm"):
        HANDLERS[step.kind](turn, step, task)
        return
    # Settling whom a step means here lets every handler deal with `task.subject` alone.
    aimed = [
        task.model_copy(update={"step": step.model_copy(update={"who": "self"}), "subject": each})
        for each in turn.people(who, turn.act(task), task.subject)
    ]
    if who != "everyone":
        turn.do_next(aimed)
        return
    # Nobody waits for anybody else's answer, and nor does the rest of the move.
    later = turn.suspend()
    turn.threads.extendleft([list(later), *([each] for each in reversed(aimed))])
