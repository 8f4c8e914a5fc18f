"""A helper's share in what befalls the one whom they helped."""

from typing import Literal

from ..queries import Menu, Situation
from ..rules import Quality, Step, label_of
from ..state import GM, Count, SetMark, Task
from ..turns import Turn, ledger
from ..wording import _, amount_of

IN_THE_STORY = "story"


class Share(Step):
    """The GM may bring on the helper any of what the outcome did to the roller."""

    kind: Literal["share"]

    def run(self, turn: Turn, task: Task) -> None:
        helper, name, blows = task.subject, turn.name(task.subject), _befell(turn, task)
        if not turn.is_pc(helper):
            return
        if task.answer is None:
            turn.ask("pick", GM, _("Does %s share in the fallout?") % name, task, holds=False)
            return
        turn.say(task.act, _("%s shares in the fallout") % name, tone="ruling")
        for blow in (blows[key] for key in task.answer.picks if key != IN_THE_STORY):
            if isinstance(blow, Count):
                ledger.count(turn, task.act, helper, blow.group, blow.key, blow.by)
            elif turn.world.sheets[helper].mark(blow.condition) != "locked":
                ledger.mark(turn, task.act, helper, [blow.condition], blow.after)

    def menu(self, situation: Situation, task: Task) -> Menu:
        labels = {
            key: amount_of(blow.by, label_of(situation.game.tracks, blow.key))
            if isinstance(blow, Count)
            else situation.game.condition_label(blow.condition)
            for key, blow in _befell(situation, task).items()
        }
        return Menu.plain(labels | {IN_THE_STORY: _("Caught up in what happens")}, len(labels) + 1)


def _befell(situation: Situation, task: Task) -> dict[str, Count | SetMark]:
    """By their places among the play's changes."""
    act, miss_track = situation.act(task), situation.game.miss_track
    since = act.roll.kept.changes if act.roll and act.roll.kept else 0
    return {
        str(place): change
        for place, change in enumerate(situation.play.changes[since:], since)
        if (change.owner, change.act, change.reversed) == (act.actor, task.act, False)
        if (isinstance(change, SetMark) and change.after != "clear")
        or (isinstance(change, Count) and change.group == "tracks" and change.key != miss_track)
    }


def fallout_questions(situation: Situation, index: int, quality: Quality) -> list[Task]:
    helpers = situation.play.helpers(index) if quality in ("mixed", "miss") else []
    sharing = dict.fromkeys(act.actor for act in helpers if situation.move(act).shares_fallout)
    return [Task(step=Share(kind="share"), act=index, subject=helper) for helper in sharing]
