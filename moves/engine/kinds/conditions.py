"""Conditions: the game's own, and those that the GM names."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ..queries import Choice, Menu, Situation, Teller
from ..rules import Game, Move, Param, Problems, Step, parameters
from ..state import GM, Act, Actor, Mark, Task, condition_terms
from ..turns import Turn, ledger
from ..wording import _, about, ngettext, sentences

ACTIONS = {
    "mark": _("Mark"),
    "clear": _("Clear"),
    "lock": _("Lock"),
    "unlock": _("Clear a locked one"),
    "clear-all": _("Clear all"),
}
CONDITION_ACTIONS: dict[str, tuple[tuple[Mark, ...], Mark]] = {
    "mark": (("clear",), "marked"),
    "clear": (("marked",), "clear"),
    "clear-all": (("marked",), "clear"),
    "lock": (("clear", "marked"), "locked"),
    "unlock": (("locked",), "clear"),
}
"""For each action: the Conditions that it can take, and what it makes of them."""
_ACTION = Param(_("action"), choices=ACTIONS)
_CONDITION = Param(_("Condition"), names="conditions", hint=_("Blank lets them pick."))


class ChangeCondition(Step):
    """Marks, clears or locks Conditions."""

    kind: Literal["condition"]
    who: parameters.Person = "self"
    action: Annotated[Literal["mark", "clear", "lock", "unlock", "clear-all"], _ACTION] = "mark"
    condition: Annotated[str, _CONDITION] = ""
    amount: parameters.Amount = Field(1, ge=1)
    """How many they pick."""
    optional: parameters.Skippable = False
    """A mark is passed over if it is there already. Otherwise it is a price, and bars its move."""
    text: parameters.Wording = ""
    """The question, if they pick. Blank asks which Condition."""

    title = _("Change Conditions")

    def _eligible(self, situation: Situation, subject: Actor) -> list[str]:
        sheet, takes = situation.world.sheets.get(subject), CONDITION_ACTIONS[self.action][0]
        return sheet.conditions_that_are(situation.game, *takes) if sheet else []

    def run(self, turn: Turn, task: Task) -> None:
        name, keys = turn.name(task.subject), self._eligible(turn, task.subject)
        if task.subject not in turn.world.sheets:
            turn.say(task.act, about(name, self.cost(turn, turn.act(task))), tone="effect")
            return
        if task.answer:
            keys = list(task.answer.picks)
            if proxy := turn.proxy_for(turn.speaker("self", task)):
                turn.say(task.act, _("Picked for %s") % name, by=proxy)
        elif self.condition:
            keys = [key for key in keys if key == self.condition]
        elif keys and self.action != "clear-all":
            wording = {
                "mark": _("Which Condition does %s mark?"),
                "clear": _("Which Condition does %s clear?"),
                "lock": _("Which Condition does %s lock?"),
                "unlock": _("Which locked Condition does %s clear?"),
            }
            turn.ask("pick", task.subject, self.text or wording[self.action] % name, task)
            return
        if not keys and self.action == "mark":
            ledger.tell(turn, task.act, task.subject, self._why_unmarked(turn, task.subject))
        ledger.mark(turn, task.act, task.subject, keys, CONDITION_ACTIONS[self.action][1])

    def _why_unmarked(self, situation: Situation, subject: Actor) -> str:
        if not self.condition:
            return _("has no Condition left to mark")
        is_clear = situation.world.sheets[subject].mark(self.condition) == "clear"
        wording = _("has no %s to mark") if is_clear else _("has %s marked already")
        return wording % self._which(situation.game)

    def menu(self, situation: Situation, task: Task) -> Menu:
        game, keys = situation.game, self._eligible(situation, task.subject)
        # A hint tells how to play a Condition out, which is what the move for a full sheet asks.
        by_hint = self.action == "lock" and situation.act(task).move == game.conditions_full
        choices = (
            Choice(key=each.key, label=each.label, price=terms or each.hint)
            for each in game.conditions
            if each.key in keys
            for terms in ["" if by_hint else condition_terms(game, each)]
        )
        return Menu.of(choices, self.amount, self.amount)

    def _which(self, game: Game) -> str:
        some = ngettext("a Condition", "%d Conditions", self.amount) % self.amount
        return game.condition_label(self.condition) or some

    def cost(self, situation: Situation, act: Act) -> str:
        wording = {
            "mark": _("mark %s"),
            "clear": _("clear %s"),
            "lock": _("lock %s"),
            "unlock": _("unlock %s"),
        }
        return wording.get(self.action, _("clear all Conditions")) % self._which(situation.game)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        if self.action != "mark" or self.optional or not situation.is_pc(subject):
            return ""
        free = self._eligible(situation, subject)
        if self.condition and self.condition not in free:
            return _("already %s") % self._which(situation.game)
        return _("too few clear Conditions") if len(free) < self.amount else ""

    def describe(self, teller: Teller) -> str:
        wording = {
            "mark": _("%(who)s marks %(what)s."),
            "clear": _("%(who)s clears %(what)s."),
            "lock": _("%(who)s locks %(what)s."),
            "unlock": _("%(who)s clears %(what)s from among the locked."),
            "clear-all": _("%(who)s clears every marked Condition."),
        }[self.action]
        what = self._which(teller.game)
        what = what if self.condition else _("%s of their choice") % what
        return sentences(
            teller.does(self.who, wording, what=what),
            self.optional and self.action == "mark" and _("If it is marked already, it stays so."),
            teller.prompt(self.text),
            teller.prompt(self.text),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if not game.conditions:
            yield "", _("The game has no Conditions.")

    def opens(self, game: Game) -> Iterator[str]:
        if self.condition and self.action in ("mark", "lock"):
            yield game.conditions_full


class NameSpecial(Step):
    """The GM names a Condition for `who` that the game doesn't list."""

    kind: Literal["special"]
    who: parameters.Person = "self"
    text: parameters.Wording = ""
    """What the GM is asked."""

    title = _("The GM names a Condition")

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer:
            ledger.special(turn, task.act, task.subject, task.answer.words)
        else:
            turn.ask("words", GM, self.text or _("Name the %s") % turn.game.special_label, task)

    def describe(self, teller: Teller) -> str:
        values = {"what": teller.game.special_label or _("Condition"), "gm": teller.game.gm_word}
        wording = _("%(who)s takes a %(what)s, which the %(gm)s names.")
        return sentences(teller.does(self.who, wording, **values), teller.prompt(self.text))

    def faults(self, game: Game, move: Move) -> Problems:
        if not game.special_label:
            yield "", _("The game has no word for Conditions that the GM names.")
