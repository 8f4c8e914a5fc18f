"""Runs a turn's threads until each has ended or is waiting in a prompt."""

from ..base import RefusalError
from ..state import Task
from ..turns import Turn
from ..wording import _

MOST_STEPS = 2000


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
        step.run(turn, task)
        return
    people = turn.people(who, turn.act(task), task.subject, getattr(step, "track", ""))
    if who == "shared" and not people[0]:
        turn.say(task.act, _("The table has no shared sheet for this."))
        return
    # Settling whom a step means here lets every kind deal with `task.subject` alone.
    aimed = [task.but(step=step.but(who="self"), subject=each) for each in people]
    if who not in ("everyone", "others"):
        turn.do_next(aimed)
        return
    # Nobody waits for anybody else's answer, and nor does the rest of the move.
    later = turn.suspend()
    turn.threads.extendleft([list(later), *([each] for each in reversed(aimed))])
