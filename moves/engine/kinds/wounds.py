"""A blow lands, or is blocked."""

from typing import Literal

from ..queries import NO_DIE, Choice, Menu, Situation
from ..rules import Step
from ..state import Actor, Task, Thing
from ..turns import Turn, holding, ledger
from ..wording import _


class Wound(Step):
    """Damage lands, unless its taker blocks it with something. Below 0, it heals."""

    kind: Literal["wound"]
    amount: int
    can_be_stopped: bool

    def _shields(self, situation: Situation, subject: Actor) -> list[Thing]:
        sheet = situation.means(subject).sheets.get(subject) if self.can_be_stopped else None
        return [t for t in sheet.things if t.blocks and t.in_use and t.left] if sheet else []

    def run(self, turn: Turn, task: Task) -> None:
        shields = {shield.id: shield for shield in self._shields(turn, task.subject)}
        if shields and task.answer is None:
            turn.ask("pick", task.subject, _("Block this %d damage?") % self.amount, task)
        elif task.answer and (shield := shields.get(task.answer.picks[0])):
            holding.use(turn, task.act, task.subject, shield)
            ledger.tell(turn, task.act, task.subject, _("blocks the blow"))
        else:
            self._land(turn, task)

    def _land(self, turn: Turn, task: Task) -> None:
        sheet = turn.world.sheets.get(task.subject)
        tracks = (
            track for track in turn.game.tracks if track.damage and sheet and sheet.has(track)
        )
        if track := next(tracks, None):
            by = self.amount if track.damage == "raises" else -self.amount
            ledger.count(turn, task.act, task.subject, "tracks", track.key, by)

    def menu(self, situation: Situation, task: Task) -> Menu:
        shields = self._shields(situation, task.subject)
        blocks = (Choice(key=s.id, label=s.label, price=_("%d left") % s.left) for s in shields)
        return Menu.of([*blocks, Choice(key=NO_DIE, label=_("Take the blow"))])
