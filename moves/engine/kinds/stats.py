"""Raising and lowering a stat."""

from typing import Literal

from ..queries import Choice, Menu, Situation, Teller
from ..rules import Step, parameters
from ..state import Act, Actor, Sheet, Task
from ..turns import Turn, ledger
from ..wording import _, signed


class ChangeStat(Step):
    """Raises or lowers a stat."""

    kind: Literal["stat"]
    who: parameters.Person = "self"
    stat: parameters.StatKey = ""
    """Blank lets the character pick."""
    amount: parameters.Amount = 1

    title = _("Change a stat")

    def changeable(self, situation: Situation, sheet: Sheet) -> dict[str, int]:
        stats = (stat for stat in situation.game.stats if self.stat in ("", stat.key))
        values = ((stat, sheet.stats.get(stat.key, 0)) for stat in stats)
        return {stat.key: n for stat, n in values if stat.least <= n + self.amount <= stat.most}

    def run(self, turn: Turn, task: Task) -> None:
        if key := task.answer.picks[0] if task.answer else self.stat:
            ledger.count(turn, task.act, task.subject, "stats", key, self.amount)
        elif not self.menu(turn, task).is_empty:
            turn.ask("pick", task.subject, _("Which one changes?"), task)

    def menu(self, situation: Situation, task: Task) -> Menu:
        sheet, label = situation.world.sheets.get(task.subject), situation.game.stat_label
        return Menu.of(
            Choice(key=key, label=label(key), price=f"{signed(n)} → {signed(n + self.amount)}")
            for key, n in (self.changeable(situation, sheet) if sheet else {}).items()
        )

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        sheet = situation.world.sheets.get(subject)
        is_stuck = sheet and not self.changeable(situation, sheet)
        return _("nothing left to change") if is_stuck else ""

    def describe(self, teller: Teller) -> str:
        stat = teller.game.stat_label(self.stat) or _("a stat of their choice")
        return teller.does(
            self.who, _("%(who)s changes %(stat)s by %(n)s."), stat=stat, n=signed(self.amount)
        )
