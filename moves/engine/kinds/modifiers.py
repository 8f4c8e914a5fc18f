"""Bonuses, penalties and tokens: giving, spending and ending them."""

from typing import Annotated, Literal

from pydantic import Field

from ..base import Key
from ..dice import is_pool
from ..queries import Situation, Teller
from ..rules import Game, Move, Param, Problems, Step, find, label_of, parameters
from ..state import Act, Actor, Modifier, Task, effect_label, modifier_from
from ..turns import Turn, cannot_pay, ledger
from ..wording import _, listed, sentences, with_terms

ModifierKey = Annotated[Key, Param(_("which"), names="modifiers")]


def _priced(game: Game, wording: str, key: str) -> str:
    kind = find(game.modifiers, key)
    effect = kind and effect_label(kind.effect, kind.amount, pool=is_pool(game.dice))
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
    """Spends one of a token. Without one, the move or option can't be taken."""

    kind: Literal["spend"]
    who: Annotated[Literal["self", "actor", "target", "table"], parameters.WHO] = "self"
    modifier: ModifierKey

    title = _("Spend hold or a token")

    def run(self, turn: Turn, task: Task) -> None:
        token = find(turn.means(turn.act(task).actor).modifiers_of(task.subject), self.modifier)
        if not cannot_pay(turn, task) and token:
            ledger.remove(turn, task.act, task.subject, token, _("spends “%s”"))

    def cost(self, situation: Situation, act: Act) -> str:
        return _priced(situation.game, _("spend “%s”"), self.modifier)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        if find(situation.means(act.actor).modifiers_of(subject), self.modifier):
            return ""
        return _("there is no “%s”") % label_of(situation.game.modifiers, self.modifier)

    def describe(self, teller: Teller) -> str:
        wording = _("%(who)s spends one “%(what)s”, and can't do this without it.")
        return teller.does(self.who, wording, what=label_of(teller.game.modifiers, self.modifier))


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
        until = self.until and _("until %s") % self.until
        return listed([act.entry.cost if act.entry else "", until])

    def describe(self, teller: Teller) -> str:
        paid = teller.does("actor", _("%(who)s bears the power's cost."))
        return sentences(paid, self.until and _("It lasts until “%s”.") % self.until)

    def faults(self, game: Game, move: Move) -> Problems:
        if not move.needs_field:
            yield "", _("This needs a move that is made with an entry of the sheet.")
