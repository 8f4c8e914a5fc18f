"""What an act uses up, and what becomes of that if it comes to nothing."""

from ..queries import obstacle
from ..state import SetModifier, Task
from ..wording import _
from .turn import Turn


def record_use(turn: Turn, index: int) -> None:
    """Of a move that someone chose to make, and the hooks that they ticked."""
    act = turn.play.acts[index]
    for move in (turn.move(act), *(hook for hook in turn.hooks(act) if not hook.always)):
        turn.use_up(move, index)


def give_back_use(turn: Turn, index: int | None) -> None:
    """For an act that came to nothing."""
    for change in list(turn.play.changes):
        marks = isinstance(change, SetModifier) and change.modifier.is_record
        if marks and change.act == index:
            turn.change(change.reverse())


def withdraw_help(turn: Turn, task: Task) -> None:
    """Help that wasn't given takes no place in line, and isn't used up."""
    turn.act(task).void = True
    give_back_use(turn, task.act)
    turn.suspend()


def cannot_pay(turn: Turn, task: Task) -> bool:
    """A price that could be paid when it was offered may have been overtaken by another play."""
    act = turn.act(task)
    reason = obstacle(turn, [task.step], act, task.subject)
    if reason:
        turn.say(task.act, _("It can't be paid for: %s") % reason)
        turn.suspend()
        if act.helps is not None:
            withdraw_help(turn, task)
    return bool(reason)
