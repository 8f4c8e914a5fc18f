"""A number that the GM gives."""

from typing import Annotated, Any, ClassVar, Literal

from .. import rules
from ..queries import Situation, Teller, Walk, Ways
from ..rules import READABLE, FormPart, Game, Move, Param, Problems, Rated, Step, find, parameters
from ..state import GM, MOST_NUMBER, Act, Answer, Prompt, Task, check_number
from ..turns import Turn, tasks
from ..wording import _, sentences, signed


class Judge(Rated):
    """The GM gives a number. Compared with a rating, it runs `above`, `equal` or `below`.

    `rating`, `stat` and `track` are as in a roll, but can't be left to the player.
    """

    kind: Literal["judge"]
    text: parameters.Wording
    """What the number is called."""
    guide: parameters.GuideKey = ""
    """It is at hand while the GM decides."""
    beyond: Annotated[str, Param(_("a number with no roll is called")), READABLE] = ""
    """The button for a number that leads to no roll."""
    propose: parameters.Proposable = False

    title = _("The GM gives a number")
    form_part: ClassVar[FormPart] = "ruling"

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if task.answer:
            act.number, note = task.answer.number, _("%(what)s %(number)d · set by the %(gm)s")
            if act.proposal == str(act.number):
                note = _("%(what)s %(number)d · approved by the %(gm)s")
            values = {"what": self.text, "number": act.number, "gm": turn.name(GM)}
            if turn.world.no_gm:
                note, values["name"] = _("%(what)s %(number)d · set by %(name)s"), turn.hand.name
            act.number_note = note % values
            if not turn.world.no_gm and (proxy := turn.proxy_for(GM)):
                turn.say(task.act, act.number_note, tone="ruling", by=proxy)
        if act.number is None:
            turn.ask("number", GM, self.text, task)
        elif rating := turn.rating(self, act):
            lead, move = act.number - act.eased - rating.amount, turn.move(act)
            branch = move.equal if lead == 0 else move.above if lead > 0 else move.below
            turn.do_next(tasks(branch, task.act, task.subject))

    def vet(self, turn: Turn, task: Task, given: Answer) -> None:
        check_number(given.number, signed=False)

    def proposal(self, situation: Situation, act: Act, typed: str) -> str:
        is_number = typed.isdecimal() and len(typed) <= len(str(MOST_NUMBER))
        return str(int(typed)) if self.propose and is_number else ""

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        game, act = situation.game, situation.act(prompt.task)
        rating = situation.rating(self, act)
        field = find(game.fields, situation.move(act).needs_field)
        limit = rating and f"{(field and field.stat_label) or rating.source} {rating.amount}"
        return {"guide": find(game.guides, self.guide), "limit": limit or ""}

    def describe(self, teller: Teller) -> str:
        rating, guide = teller.rating(self), rules.label_of(teller.game.guides, self.guide)
        return sentences(
            teller.does("gm", _("%(who)s gives a number for “%(text)s”."), text=self.text),
            rating and _("It is compared with %s.") % rating,
            guide and _("The guide “%s” is at hand.") % guide,
            self.propose and _("The player may propose an answer."),
            self.beyond and _("A number that leads to no roll reads “%s”.") % self.beyond,
        )

    def faults(self, game: Game, move: Move) -> Problems:
        yield from super().faults(game, move)
        if self.rating in ("chosen", "number"):
            yield "rating", _("Only a roll can leave this to the player.")

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        if any(run in rules.JUDGEMENTS for run in walk.trail):
            walk.fault(_("The GM's number can't lead to another."))
            return ways
        return {after for run in rules.JUDGEMENTS for after in walk.along(run, ways)}


class Ease(Step):
    """The GM's number counts as lower when it is compared. It keeps its size for all else."""

    kind: Literal["ease"]
    amount: parameters.Amount = 1

    title = _("The GM's number counts as lower")

    def run(self, turn: Turn, task: Task) -> None:
        turn.act(task).eased += self.amount

    def cost(self, situation: Situation, act: Act) -> str:
        return _("the number counts %s") % signed(-self.amount)

    def describe(self, teller: Teller) -> str:
        return _("The GM's number counts %s when it is compared.") % signed(-self.amount)

    def faults(self, game: Game, move: Move) -> Problems:
        if move.use == "hook" and not move.early:
            yield "", _("In a hook, this comes too late unless the hook runs first.")
