"""One stat goes up as another goes down, unless a cap or a lock prevents it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from ..queries import Choice, Menu, Situation, Teller
from ..rules import Game, Move, Param, Problems, Stat, Step, find, label_of, parameters
from ..state import GM, Act, Actor, Modifier, Sheet, Task
from ..turns import Turn, ledger
from ..wording import _, sentences, signed

LOCK = "lock:"
"""Begins the key of the modifier that locks a stat."""
CHOOSERS = {"self": _("Whoever shifts"), "actor": _("Whoever made the move"), "gm": _("The GM")}


def _is_locked(sheet: Sheet, stat: Stat) -> bool:
    return find(sheet.modifiers, LOCK + stat.key) is not None


def _stuck(sheet: Sheet, stat: Stat, by: int) -> str:
    if _is_locked(sheet, stat):
        return _("%s is locked") % stat.label
    if not stat.least <= sheet.stats.get(stat.key, 0) + by <= stat.most:
        return (_("%s can go no higher") if by > 0 else _("%s can go no lower")) % stat.label
    return ""


class Shift(Step):
    """Raises one stat by 1 and lowers another by 1. If either can't move, neither does."""

    kind: Literal["shift"]
    who: parameters.Person = "self"
    up: Annotated[str, Param(_("the stat that rises"), names="stats")] = ""
    down: Annotated[str, Param(_("the stat that falls"), names="stats")] = ""
    """Either can be left blank, to be picked."""
    chooser: Annotated[Literal["self", "actor", "gm"], Param(_("who picks"), choices=CHOOSERS)] = (
        "self"
    )
    move: Annotated[str, parameters.MOVE] = ""
    """What it costs when it can't be done. With none, only shifts that work can be picked."""

    title = _("Shift two stats")

    def run(self, turn: Turn, task: Task) -> None:
        sheet = turn.world.sheets.get(task.subject)
        up, down = find(turn.game.set_stats, self.up), find(turn.game.set_stats, self.down)
        if sheet is None:
            ledger.tell(turn, task.act, task.subject, self.cost(turn, turn.act(task)))
        elif task.answer:
            picked = self.but(**{"down" if up else "up": task.answer.picks[0]})
            turn.do_next([task.but(step=picked, answer=None)])
        elif up is None or down is None:
            who = {"self": sheet.id, "actor": turn.act(task).actor, "gm": GM}[self.chooser]
            wording = _("Which of %s's falls?") if up else _("Which of %s's rises?")
            if not self.menu(turn, task).is_empty:
                turn.ask("pick", who, wording % sheet.name, task)
        elif reason := _stuck(sheet, up, 1) or _stuck(sheet, down, -1):
            ledger.tell(turn, task.act, sheet.id, _("can't shift: %s") % reason)
            if cost := turn.game.moves_by_key.get(self.move):
                turn.do_next(turn.begin(cost, sheet.id, task.act))
        else:
            ledger.count(turn, task.act, sheet.id, "stats", up.key, 1)
            ledger.count(turn, task.act, sheet.id, "stats", down.key, -1)

    def menu(self, situation: Situation, task: Task) -> Menu:
        sheet, by = situation.world.sheets.get(task.subject), -1 if self.up else 1
        cost = label_of(situation.game.moves, self.move)

        def choice(stat: Stat, sheet: Sheet) -> Choice:
            value, stuck = sheet.stats.get(stat.key, 0), _stuck(sheet, stat, by)
            price = f"{signed(value)} → {signed(value + by)}"
            if stuck and cost:
                price, stuck = _("%(reason)s, so: %(cost)s") % {"reason": stuck, "cost": cost}, ""
            return Choice(key=stat.key, label=stat.label, price=price, disabled=stuck)

        free = (stat for stat in situation.game.set_stats if stat.key not in (self.up, self.down))
        return Menu.of(choice(stat, sheet) for stat in free if sheet)

    def _ends(self, game: Game) -> dict[str, str]:
        return {
            "up": game.stat_label(self.up) or _("one stat"),
            "down": game.stat_label(self.down) or _("another"),
        }

    def cost(self, situation: Situation, act: Act) -> str:
        return _("%(up)s up, %(down)s down") % self._ends(situation.game)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        if self.move or (sheet := situation.world.sheets.get(subject)) is None:
            return ""
        for key, by in ((self.up, 1), (self.down, -1)):
            stats = (s for s in situation.game.set_stats if s.key == key or not key)
            other = self.down if by > 0 else self.up
            reasons = [_stuck(sheet, stat, by) for stat in stats if stat.key != other]
            if all(reasons):
                return reasons[0] if key and reasons else _("nothing left to change")
        return ""

    def describe(self, teller: Teller) -> str:
        wording = _("%(who)s shifts %(up)s up and %(down)s down.")
        move = label_of(teller.game.moves, self.move)
        cost = move and _("If that can't be, %s begins.") % move
        choosers = {
            "self": _("They pick whichever is left open."),
            "actor": _("Whoever made the move picks whichever is left open."),
            "gm": _("The %s picks whichever is left open.") % teller.game.gm_word,
        }
        picks = "" if self.up and self.down and self.chooser == "self" else choosers[self.chooser]
        return sentences(teller.does(self.who, wording, **self._ends(teller.game)), picks, cost)

    def faults(self, game: Game, move: Move) -> Problems:
        if self.up and self.up == self.down:
            yield "down", _("Name two different stats.")
        if not game.set_stats[1:]:
            yield "", _("A shift needs a game with two stats or more.")

    def opens(self, game: Game) -> Iterator[str]:
        yield self.move


class LockStat(Step):
    """Keeps a stat from being shifted."""

    kind: Literal["lock_stat"]
    who: parameters.Person = "self"
    stat: parameters.StatKey = ""
    """Blank lets the character pick."""
    until: parameters.Event = ""

    title = _("Lock a stat")

    def run(self, turn: Turn, task: Task) -> None:
        if key := task.answer.picks[0] if task.answer else self.stat:
            label = _("%s is locked") % turn.game.stat_label(key)
            lock = Modifier(
                id="", key=LOCK + key, label=label, effect="note", stacks=False, until=self.until
            )
            ledger.grant(turn, task.act, task.subject, lock)
        elif not self.menu(turn, task).is_empty:
            turn.ask("pick", task.subject, _("Which one is locked?"), task)

    def _free(self, situation: Situation, subject: Actor) -> dict[str, str]:
        sheet, stats = situation.world.sheets.get(subject), situation.game.set_stats
        return {
            s.key: s.label
            for s in stats
            if sheet and self.stat in ("", s.key) and not _is_locked(sheet, s)
        }

    def menu(self, situation: Situation, task: Task) -> Menu:
        return Menu.plain(self._free(situation, task.subject))

    def cost(self, situation: Situation, act: Act) -> str:
        return (
            _("lock %s") % situation.game.stat_label(self.stat) if self.stat else _("lock a stat")
        )

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        is_spent = situation.is_pc(subject) and not self._free(situation, subject)
        return _("nothing left to change") if is_spent else ""

    def describe(self, teller: Teller) -> str:
        stat = teller.game.stat_label(self.stat) or _("a stat of their choice")
        locks = teller.does(self.who, _("%(who)s locks %(stat)s."), stat=stat)
        return sentences(locks, self.until and _("It lasts until “%s”.") % self.until)
