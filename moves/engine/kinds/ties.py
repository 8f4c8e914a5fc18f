"""What one character holds toward another."""

from typing import Annotated, Literal

from ..base import Key
from ..queries import Situation, Teller, limits
from ..rules import Game, Move, Param, Problems, Step, TieKind, find, parameters
from ..state import NOBODY, Act, Actor, Task
from ..turns import Turn, cannot_pay, ledger, tying
from ..wording import _, sentences

DEEDS = {"change": _("Give or take it"), "spend": _("Spend it"), "need": _("Only need it")}


class ChangeTie(Step):
    """Changes a tie that the actor holds toward the target, or the target toward the actor.

    In help that names no target, the roller stands in for one.
    """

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

    def _kind(self, game: Game) -> TieKind:
        return find(game.every_tie, self.tie) or TieKind(key=self.tie, label=self.tie)

    def run(self, turn: Turn, task: Task) -> None:
        holder, kind, act = task.subject, self._kind(turn.game), turn.act(task)
        toward = _other_party(turn, act, holder)
        if cannot_pay(turn, task):
            return
        if self.deed == "change":
            # The first character to be made has nobody to name.
            if holder != toward and ((holder and toward) or turn.move(act).use != "creation"):
                self._change(turn, task, kind, toward)
        elif not (holder and toward):
            turn.say(task.act, _("It can't be paid for: %s") % _("nobody was named"))
            turn.suspend()
        elif self.deed == "spend":
            tying.change_tie(turn, task.act, holder, kind, toward, -self.amount, price=True)

    def _change(self, turn: Turn, task: Task, kind: TieKind, toward: Actor) -> None:
        both_known = {task.subject, toward} <= turn.world.sheets.keys()
        if kind.form != "words" or self.amount < 0 or not both_known:
            tying.change_tie(turn, task.act, task.subject, kind, toward, self.amount)
        elif task.answer:
            tying.write_tie(turn, task.act, task.subject, kind, toward, task.answer.words)
        else:
            turn.ask("words", task.subject, self.text or turn.tie_label(kind.key, toward), task)

    def _measure(self, game: Game) -> str:
        return ledger.several(self._kind(game).label, abs(self.amount))

    def cost(self, situation: Situation, act: Act) -> str:
        change = _("gain %s") if self.amount > 0 else _("lose %s")
        wording = {"spend": _("spend %s"), "need": _("needs %s")}.get(self.deed, change)
        return wording % self._measure(situation.game)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        toward = _other_party(situation, act, subject)
        if self.deed == "change":
            is_new = self.amount > 0 and not situation.tie(subject, self.tie, toward)
            return limits.lack_of_room(situation.world, subject, "ties") if is_new else ""
        others = [toward] if toward else situation.world.sheets
        held = (situation.tie(subject, self.tie, other, known_by=act.actor) for other in others)
        if not subject or any(strength >= self.amount for strength in held):
            return ""
        values = {"name": situation.name(subject), "tie": self._measure(situation.game)}
        return _("%(name)s lacks %(tie)s") % values

    @property
    def needs_target(self) -> bool:
        return self.deed != "change"

    def describe(self, teller: Teller) -> str:
        deed = "lose" if self.deed == "change" and self.amount < 0 else self.deed
        toward_the_target = {
            "change": _("%(who)s gains %(tie)s toward the target."),
            "lose": _("%(who)s loses %(tie)s toward the target."),
            "spend": _("%(who)s spends %(tie)s toward the target."),
            "need": _("%(who)s needs %(tie)s toward the target."),
        }
        toward_the_actor = {
            "change": _("%(who)s gains %(tie)s toward whoever made the move."),
            "lose": _("%(who)s loses %(tie)s toward whoever made the move."),
            "spend": _("%(who)s spends %(tie)s toward whoever made the move."),
            "need": _("%(who)s needs %(tie)s toward whoever made the move."),
        }
        wording = (toward_the_actor if self.who == "target" else toward_the_target)[deed]
        does = teller.does(self.who, wording, tie=self._measure(teller.game))
        return sentences(does, teller.prompt(self.text))

    def faults(self, game: Game, move: Move) -> Problems:
        if self.amount == 0 or (self.deed != "change" and self.amount < 0):
            yield "amount", _("Give 1 or more.")
        elif self._kind(game).form != "count" and abs(self.amount) > 1:
            yield "amount", _("%s isn't counted, so give 1.") % self._kind(game).label


def _other_party(situation: Situation, act: Act, holder: Actor) -> Actor:
    other = act.other_than(holder)
    return other or (NOBODY if act.helps is None else situation.play.acts[act.helps].actor)
