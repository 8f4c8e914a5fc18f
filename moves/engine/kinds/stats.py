"""Raising and lowering a stat."""

from typing import Annotated, Literal

from ..queries import Choice, Menu, Situation, Teller
from ..rules import Game, Move, Param, Problems, Stat, Step, find, parameters
from ..state import Act, Actor, Sheet, Task
from ..turns import Turn, ledger
from ..wording import _, sentences, signed


class ChangeStat(Step):
    """Raises or lowers a stat."""

    kind: Literal["stat"]
    who: parameters.Person = "self"
    stat: parameters.StatKey = ""
    """Blank lets the character pick."""
    amount: parameters.Amount = 1
    cap: Annotated[int | None, Param(_("up to"))] = None
    """It can't take the stat above this."""

    title = _("Change a stat")

    def changeable(self, situation: Situation, sheet: Sheet) -> dict[str, int]:
        stats = (stat for stat in situation.game.set_stats if self.stat in ("", stat.key))
        values = ((stat, sheet.stats.get(stat.key, 0)) for stat in stats)
        return {s.key: n for s, n in values if s.least <= n + self.amount <= self._most(s)}

    def _most(self, stat: Stat) -> int:
        return stat.most if self.cap is None else min(stat.most, self.cap)

    def run(self, turn: Turn, task: Task) -> None:
        if self.cap is not None and self.menu(turn, task).is_empty:
            return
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

    def cost(self, situation: Situation, act: Act) -> str:
        stat = situation.game.stat_label(self.stat) or _("to a stat")
        return _("%(by)s %(stat)s") % {"by": signed(self.amount), "stat": stat}

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        sheet = situation.world.sheets.get(subject)
        is_stuck = sheet and not self.changeable(situation, sheet)
        return _("nothing left to change") if is_stuck else ""

    def describe(self, teller: Teller) -> str:
        stat = teller.game.stat_label(self.stat) or _("a stat of their choice")
        wording = _("%(who)s changes %(stat)s by %(n)s.")
        return sentences(
            teller.does(self.who, wording, stat=stat, n=signed(self.amount)),
            self.cap is not None and _("It can reach %s at most.") % signed(self.cap),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if (stat := find(game.stats, self.stat)) and stat.counts:
            yield "stat", _("%s is worked out from other stats. Change one of those.") % stat.label
