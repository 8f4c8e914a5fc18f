"""What one character holds toward another."""

from typing import Annotated, Literal

from ..base import Key
from ..queries import Situation, Teller
from ..rules import Game, Move, Param, Problems, Step, find, label_of, parameters
from ..state import Act, Actor, Task
from ..turns import Turn, cannot_pay, holding
from ..wording import _, signed

DEEDS = {"change": _("Give or take it"), "spend": _("Spend it"), "need": _("Only need it")}


class ChangeTie(Step):
    """Changes a tie that the actor holds toward the target, or the target toward the actor."""

    kind: Literal["tie"]
    who: parameters.Party = "self"
    """Its holder."""
    tie: Annotated[Key, parameters.TIE]
    deed: Annotated[Literal["change", "spend", "need"], Param(_("what happens"), choices=DEEDS)] = (
        "change"
    )
    """Without enough of the tie to spend or to need, the move or option can't be taken."""
    amount: parameters.Amount = 1
    """With `change`, below 0 takes it away."""
    text: parameters.Wording = ""
    """For a tie that is a sentence: what its holder is asked."""

    title = _("Change a tie")

    def run(self, turn: Turn, task: Task) -> None:
        holder, kind = task.subject, find(turn.game.every_tie, self.tie)
        toward = turn.act(task).other_than(holder)
        if kind is None or cannot_pay(turn, task):
            return
        if self.deed != "change" and not (holder and toward):
            turn.say(task.act, _("It can't be paid for: %s") % _("nobody was named"))
            turn.suspend()
        elif self.deed == "spend":
            holding.change_tie(turn, task.act, holder, kind, toward, -self.amount, price=True)
        elif self.deed == "need" or (not toward and turn.move(turn.act(task)).use == "creation"):
            return
        elif (
            kind.form != "words" or self.amount < 0 or not {holder, toward} <= {*turn.world.sheets}
        ):
            holding.change_tie(turn, task.act, holder, kind, toward, self.amount)
        elif task.answer:
            holding.write_tie(turn, task.act, holder, kind, toward, task.answer.words)
        else:
            turn.ask("words", holder, self.text or turn.tie_label(kind.key, toward), task)

    def cost(self, situation: Situation, act: Act) -> str:
        values = {"n": self.amount, "by": signed(self.amount)}
        wording = {"spend": _("spend %(n)d %(tie)s"), "need": _("needs %(n)d %(tie)s")}
        tie = label_of(situation.game.every_tie, self.tie)
        return wording.get(self.deed, _("%(by)s %(tie)s")) % {"tie": tie, **values}

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        if self.deed == "change" or not subject:
            return ""
        known = Situation(situation.game, situation.play, situation.means(act.actor))
        others = [toward] if (toward := act.other_than(subject)) else list(known.world.sheets)
        if any(known.tie(subject, self.tie, other) >= self.amount for other in others):
            return ""
        values = {"n": self.amount, "tie": label_of(known.game.every_tie, self.tie)}
        return _("%(name)s lacks %(n)d %(tie)s") % {"name": known.name(subject), **values}

    @property
    def needs_target(self) -> bool:
        return self.deed != "change"

    def describe(self, teller: Teller) -> str:
        wording = {
            "change": _("%(who)s changes their %(tie)s toward the %(other)s by %(by)s."),
            "spend": _("%(who)s spends %(n)d %(tie)s toward the %(other)s."),
            "need": _("%(who)s needs %(n)d %(tie)s toward the %(other)s."),
        }[self.deed]
        other = teller.game.character_word if self.who == "target" else _("target")
        tie = label_of(teller.game.every_tie, self.tie)
        return teller.does(
            self.who, wording, tie=tie, other=other, n=self.amount, by=signed(self.amount)
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if self.deed != "change" and self.amount < 1:
            yield "amount", _("Give 1 or more.")
