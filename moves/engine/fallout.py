"""A helper's share in what befalls the one whom they helped."""

from . import ledger
from .base import gettext as _
from .changes import Count
from .menus import IN_THE_STORY, befell
from .sheets import GM
from .situation import Situation
from .state import Share, Task
from .turn import Turn


def questions(situation: Situation, index: int) -> list[Task]:
    roll = situation.play.acts[index].roll
    if roll is None or roll.quality not in ("mixed", "miss"):
        return []
    helpers = (act for act in situation.play.helpers(index) if situation.move(act).shares_fallout)
    return [
        Task(step=Share(kind="share"), act=index, subject=helper)
        for helper in dict.fromkeys(act.actor for act in helpers)
    ]


def share(turn: Turn, step: Share, task: Task) -> None:
    helper = task.subject
    if not turn.is_pc(helper):
        return
    if task.answer is None:
        text = _("Does %s share in the fallout?") % turn.name(helper)
        turn.ask("pick", GM, text, task, holds=False)
        return
    turn.say(task.act, _("%s shares in the fallout") % turn.name(helper), tone="ruling")
    blows = befell(turn, task)
    for blow in (blows[key] for key in task.answer.picks if key != IN_THE_STORY):
        if isinstance(blow, Count):
            ledger.count(turn, task.act, helper, blow.group, blow.key, blow.by)
        elif turn.world.sheets[helper].mark(blow.condition) != "locked":
            ledger.mark(turn, task.act, helper, [blow.condition], blow.after)
