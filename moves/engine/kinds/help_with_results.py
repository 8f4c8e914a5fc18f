"""Help that changes what the dice come to."""

from typing import Literal

from ..queries import Situation, Teller
from ..rules import parameters, quality_word
from ..state import Act, Actor, Factor, Rolled, Task
from ..turns import Turn
from ..wording import _, signed
from .help import HelpStep


class AddToRoll(HelpStep):
    """Adds to the total of the roll that is helped."""

    kind: Literal["add_to_roll"]
    amount: parameters.Amount = 1

    title = _("Add to the helped roll")

    def run(self, turn: Turn, task: Task) -> None:
        helped, roll = turn.helped_roll(act := turn.act(task))
        roll = roll.with_factor(
            Factor(source=turn.move(act).name, effect="bonus", amount=self.amount)
        )
        # A pool grows by so many dice.
        faces = roll.faces_that_stay()
        sides = roll.plan.throw.dice[len(faces) :]
        if (extra := sides and turn.faces(task, sides, _("What do your dice show?"))) is None:
            return
        helped.roll = roll.showing(faces + extra)
        values = {"by": signed(self.amount), "name": helped.actor_name}
        turn.say(task.act, _("%(by)s to %(name)s's roll") % values, tone="help")

    def cost(self, situation: Situation, act: Act) -> str:
        return _("%s to the roll") % signed(self.amount)

    def describe(self, teller: Teller) -> str:
        return _("The roll that is helped gets %s.") % signed(self.amount)


class ShiftResult(HelpStep):
    """Moves the result of the roll that is helped up or down its move's outcomes."""

    kind: Literal["shift_result"]
    amount: parameters.Amount = 1

    title = _("Shift the helped roll's result")

    def _shifted(self, roll: Rolled) -> Rolled:
        return roll.but(shifted=roll.shifted + self.amount, ruled=None)

    def run(self, turn: Turn, task: Task) -> None:
        helped, roll = turn.helped_roll(turn.act(task))
        helped.roll = self._shifted(roll)
        words = {"old": quality_word(roll.quality), "new": quality_word(helped.roll.quality)}
        turn.say(task.act, _("%(old)s → %(new)s") % words, tone="help")

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        roll = situation.play.acts[act.helps].roll if act.helps is not None else None
        if roll and situation.play.compared:
            return _("an opposed roll has no result to shift")
        stays = roll and self._shifted(roll).quality == roll.quality
        return _("the result can't shift that way") if stays else ""

    def cost(self, situation: Situation, act: Act) -> str:
        return _("a better result") if self.amount > 0 else _("a worse result")

    def describe(self, teller: Teller) -> str:
        return _("The result of the roll that is helped moves by %s.") % signed(self.amount)
