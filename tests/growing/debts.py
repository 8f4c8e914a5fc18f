"""A feature of the sheet in one file, as it would lie in `moves/engine/kinds`."""

from typing import Literal

from moves.engine import queries, rules, state
from moves.engine.wording import _


class Debt(state.Held):
    creditor: state.Actor


DEBTS = state.Extra(state.Sheet, "debts", tuple[Debt, ...], ())
queries.limits.limit(DEBTS.name, 50, _("a sheet holds %d debts at most"))


class SetDebt(state.SetHeld):
    kind: Literal["debt"] = "debt"
    before: Debt | None
    after: Debt | None

    place = DEBTS
    recapped = _("came to owe %s"), _("paid off %s")


class Debts(queries.Feature):
    place = DEBTS
    title = _("Debts owed")

    def chips(self, game, sheet):
        return [_("owes %s") % debt.name for debt in DEBTS[sheet]]

    def factors(self, situation, act):
        for debt in DEBTS[situation.sheet_of(act)]:
            yield state.Factor(source=debt.name, effect="bonus", amount=-1)


class Borrow(rules.Step):
    """Puts a debt to the move's target on a sheet."""

    kind: Literal["borrow"]
    text: rules.parameters.Wording = ""

    title = _("Run up a debt")

    def run(self, turn, task):
        debt = Debt(id=next(turn.serials), name=self.text, creditor=turn.act(task).target)
        turn.change(SetDebt(owner=task.subject, act=task.act, before=None, after=debt))
        turn.say(task.act, _("Now owes %s") % debt.name, tone="effect")

    def describe(self, teller):
        return _("They owe %s.") % self.text
