"""Bonuses, penalties and tokens: giving, spending and ending them."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from ..base import Key
from ..dice import is_pool
from ..queries import Situation, Teller
from ..rules import Game, Move, Param, Problems, Step, find, label_of, parameters
from ..state import (
    Act,
    Actor,
    Modifier,
    SetModifier,
    Task,
    modifier_from,
    unsaid_effect,
    until_label,
)
from ..turns import Turn, cannot_pay, ledger
from ..wording import _, listed, sentences, with_terms

_WHICH = Param(_("which"), names="modifiers")
ModifierKey = Annotated[Key, _WHICH]
_TAKINGS = {
    "price": _("The amount, as a price that has to be there"),
    "up-to": _("The amount, or as much as there is"),
    "all": _("All that there is"),
}


def _priced(game: Game, wording: str, key: str) -> str:
    kind = find(game.modifiers, key)
    effect = kind and unsaid_effect(kind, pool=is_pool(game.dice))
    return with_terms(wording % kind.label, effect or "") if kind else ""


class Grant(Step):
    """Leaves one of the game's modifiers or tokens with a character or the table."""

    kind: Literal["modifier"]
    who: parameters.Holder = "self"
    modifier: ModifierKey
    amount: parameters.Amount = Field(1, ge=1, le=20)
    """How many of it."""

    title = _("Give a bonus, penalty or hold")

    def run(self, turn: Turn, task: Task) -> None:
        if kind := find(turn.game.modifiers, self.modifier):
            modifier = modifier_from(kind, "", turn.move(turn.act(task)).name)
            ledger.grant(turn, task.act, task.subject, modifier, self.amount)

    def cost(self, situation: Situation, act: Act) -> str:
        return _priced(situation.game, _("gain “%s”"), self.modifier)

    def describe(self, teller: Teller) -> str:
        what = label_of(teller.game.modifiers, self.modifier)
        wording = _("%(who)s gains %(n)d × “%(what)s”.")
        return teller.does(self.who, wording, n=self.amount, what=what)


class Spend(Step):
    """Spends a token, or takes it away. Without its price, a move or option can't be taken."""

    kind: Literal["spend"]
    who: Annotated[
        Literal["self", "actor", "target", "everyone", "others", "table"], parameters.WHO
    ] = "self"
    modifier: Annotated[str, _WHICH] = ""
    """Unless it is a price, blank means any hold: a token with the word `hold` in its key."""
    amount: parameters.Amount = Field(1, ge=1, le=20)
    takes: Annotated[
        Literal["price", "up-to", "all"], Param(_("how much goes"), choices=_TAKINGS)
    ] = "price"
    """`up-to` and `all` take what there is, and say nothing if there is none."""

    title = _("Spend hold or a token")

    def _held(self, situation: Situation, act: Act, subject: Actor) -> list[Modifier]:
        held = situation.means(act.actor).modifiers_of(subject)
        if self.modifier:
            return [each for each in held if each.key == self.modifier]
        return [each for each in held if each.effect == "token" and "hold" in each.key.split("-")]

    def run(self, turn: Turn, task: Task) -> None:
        held = self._held(turn, turn.act(task), task.subject)
        tokens = held if self.takes == "all" else held[: self.amount]
        if self.takes != "price":
            _lose(turn, task, tokens)
        elif not cannot_pay(turn, task):
            for token in tokens:
                ledger.remove(turn, task.act, task.subject, token, _("spends “%s”"))

    def _what(self, game: Game) -> str:
        return label_of(game.modifiers, self.modifier) if self.modifier else _("hold")

    def cost(self, situation: Situation, act: Act) -> str:
        what = self._what(situation.game)
        if self.takes == "all":
            return _("lose all “%s”") % what
        if self.takes == "up-to":
            return _("lose “%s”") % ledger.several(what, self.amount)
        if self.amount > 1:
            return _("spend “%s”") % ledger.several(what, self.amount)
        return _priced(situation.game, _("spend “%s”"), self.modifier)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        if self.takes != "price" or len(held := self._held(situation, act, subject)) >= self.amount:
            return ""
        wording = _("not enough %s") if held else _("there is no “%s”")
        return wording % self._what(situation.game)

    def describe(self, teller: Teller) -> str:
        wording = {
            "price": _("%(who)s spends %(n)d × “%(what)s”, and can't do this with less."),
            "up-to": _("%(who)s loses %(n)d × “%(what)s”, or as much as they have."),
            "all": _("%(who)s loses any “%(what)s” that they have."),
        }[self.takes]
        if (self.takes, self.amount) == ("price", 1):
            wording = _("%(who)s spends one “%(what)s”, and can't do this without it.")
        return teller.does(self.who, wording, n=self.amount, what=self._what(teller.game))

    def faults(self, game: Game, move: Move) -> Problems:
        if self.takes == "price" and not self.modifier:
            yield "modifier", _("Say which is spent.")


def _lose(turn: Turn, task: Task, tokens: list[Modifier]) -> None:
    """A pile is told once."""
    for token in tokens:
        turn.change(
            SetModifier(owner=task.subject, act=task.act, modifier=token, gained=False, ended=True)
        )
    for label, amount in Counter(token.label for token in tokens).items():
        ledger.tell(turn, task.act, task.subject, _("loses “%s”") % ledger.several(label, amount))


class PayEntryCost(Step):
    """Puts the cost of the entry that the move was made with on the actor's sheet."""

    kind: Literal["entry_cost"]
    until: parameters.Event = ""

    title = _("Pay the power's cost")

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if entry := act.entry:
            label, key = entry.cost or _("The cost of %s") % entry.name, f"cost:{entry.name}"
            cost = Modifier(id="", key=key, label=label, effect="note", source=entry.name)
            ledger.grant(turn, task.act, act.actor, cost.but(moves=(act.move,), until=self.until))

    def cost(self, situation: Situation, act: Act) -> str:
        return listed([act.entry.cost if act.entry else "", until_label(self.until)])

    def describe(self, teller: Teller) -> str:
        paid = teller.does("actor", _("%(who)s bears the power's cost."))
        return sentences(paid, self.until and _("It lasts until “%s”.") % self.until)

    def faults(self, game: Game, move: Move) -> Problems:
        if not move.needs_field:
            yield "", _("This needs a move that is made with an entry of the sheet.")
