"""The roll, the keeping of the dice, and the outcome that follows."""

from collections.abc import Callable
from typing import Annotated, ClassVar, Literal

from ..dice import dice_named, is_pool
from ..queries import Choice, Menu, Situation, Teller, Walk, Ways, contests, helping
from ..rules import FormPart, Game, Move, Param, Rated, Step, outcome_run, parameters
from ..rules.outcomes import dice_of, outcomes_of, usual_miss
from ..state import Act, Checkpoint, Factor, Rolled, SetModifier, Task, effect_label
from ..turns import Turn, tasks
from ..wording import _, sentences
from .defending import conclude
from .fallout import fallout_questions

EFFECTS = {
    "bonus": _("Add or subtract"),
    "adv": _("Give it advantage"),
    "dis": _("Give it disadvantage"),
}
LAST_OFFERS: list[Callable[[Turn, int], bool]] = []
"""Each may ask the roller something before an act's dice are final, and says whether it has.
The step that asks then calls `make_final`."""


class Roll(Rated):
    """Rolls the move's dice, and carries out the outcome."""

    kind: Literal["roll"]
    flat: Annotated[bool, Param(_("no bonus or Condition applies"))] = False
    """No modifier is spent, either."""

    title = _("Roll the dice")
    rolls = True
    form_part: ClassVar[FormPart] = "end"

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if act.roll is None:
            if not self._ready(turn, task):
                return
            act.roll = self._fix_modifiers(turn, task)
        faces = turn.faces(task, act.roll.plan.throw.dice, _("What do your dice show?"))
        if faces is not None and task.act is not None:
            act.roll = act.roll.but(faces=faces)
            (ask_to_keep if helping.can_be_helped(turn, act) else settle)(turn, task.act)

    def _ready(self, turn: Turn, task: Task) -> bool:
        """Whether the dice can be thrown. If not, what they are waiting for has been set going."""
        act = turn.act(task)
        if act.hooks and not act.hooks_ran:
            # They run last of all, so a move that never rolls pays nothing for them.
            act.hooks_ran = True
            due = (each for hook in turn.hooks(act) if not hook.early for each in hook.start)
            turn.do_next([*tasks(due, task.act, act.actor), task])
            return False
        if task.answer and self.rating == "chosen":
            act.stat = task.answer.picks[0]
        elif task.answer:
            act.typed = task.answer.number
        if turn.rating(self, act) or self.rating not in ("chosen", "number"):
            return True
        if self.rating == "chosen":
            turn.ask("pick", act.actor, _("Which stat do you roll?"), task)
        elif is_pool(dice_of(turn.game, turn.move(act))):
            turn.ask("number", act.actor, _("How many dice?"), task)
        else:
            turn.ask("number", act.actor, _("What do you add to the roll?"), task)
        return False

    def _fix_modifiers(self, turn: Turn, task: Task) -> Rolled:
        act = turn.act(task)
        plan = turn.plan(self, act)
        if not self.flat and set(act.use) - set(turn.opt_ins(act.actor, act.move)):
            turn.say(task.act, _("A bonus that was ticked had been used up by then."))
        for owner, modifier in turn.modifiers(self, act):
            if modifier.once:
                turn.change(SetModifier(owner=owner, act=task.act, modifier=modifier, gained=False))
        return Rolled(plan=plan, then=turn.suspend())

    def menu(self, situation: Situation, task: Task) -> Menu:
        return Menu.of(
            Choice(key=stat.key, label=stat.label, price=plan.summary_beside(stat.label))
            for stat in situation.game.set_stats
            for plan in [situation.plan(self, situation.act(task).but(stat=stat.key))]
        )

    def describe(self, teller: Teller) -> str:
        dice = dice_named(dice_of(teller.game, teller.move))
        flat = self.flat and _("No bonus or Condition counts.")
        return sentences(dice.describe(teller.who("actor"), teller.rating(self)), flat)

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        outcomes = [outcome for outcome in walk.move.outcomes if outcome.when in walk.holds]
        if True in ways or not outcomes:
            again = _("The dice may have been rolled by now, and a move rolls once.")
            bare = _("The move rolls, so it needs outcomes.")
            walk.fault(again if True in ways else bare)
            return {True}
        after = set[bool]()
        for outcome in outcomes:
            own = walk.along(outcome_run(outcome.key, outcome.when), {True})
            after |= own if outcome.key == "miss" else walk.along("hit", own)
        return after


class Bonus(Step):
    """Changes this move's own roll."""

    kind: Literal["bonus"]
    effect: Annotated[Literal["bonus", "adv", "dis"], Param(_("how"), choices=EFFECTS)] = "bonus"
    amount: parameters.Amount = 1
    text: parameters.Wording
    """The source, as the card shows it."""

    title = _("Change this roll")

    def run(self, turn: Turn, task: Task) -> None:
        factor = Factor(source=self.text, effect=self.effect, amount=self.amount)
        turn.act(task).factors += (factor,)

    def _label(self, game: Game, move: Move) -> str:
        return effect_label(self.effect, self.amount, pool=is_pool(dice_of(game, move)))

    def cost(self, situation: Situation, act: Act) -> str:
        return self._label(situation.game, situation.move(act))

    def describe(self, teller: Teller) -> str:
        values = {"effect": self._label(teller.game, teller.move), "text": self.text}
        return _("The roll gets %(effect)s, for “%(text)s”.") % values


class Keep(Step):
    """The roller makes the dice final."""

    kind: Literal["keep"]

    holds_dice = True

    def run(self, turn: Turn, task: Task) -> None:
        if proxy := turn.proxy_for(task.subject):
            turn.say(task.act, _("The dice were kept for %s") % turn.name(task.subject), by=proxy)
        settle(turn, task.act or 0)


def ask_to_keep(turn: Turn, index: int) -> None:
    task = Task(step=Keep(kind="keep"), act=index, subject=turn.play.acts[index].actor)
    turn.ask("keep", task.subject, _("Keep these dice?"), task)


def settle(turn: Turn, index: int) -> None:
    if not any(offer(turn, index) for offer in LAST_OFFERS):
        make_final(turn, index, checkpoint(turn, index))


def checkpoint(turn: Turn, index: int) -> Checkpoint:
    play, act = turn.play, turn.play.acts[index]
    return Checkpoint(
        acts=len(play.acts),
        lines=len(play.lines),
        changes=len(play.changes),
        picked=len(act.picked),
        target=act.target,
        target_name=act.target_name,
    )


def make_final(turn: Turn, index: int, here: Checkpoint) -> None:
    """Only now do the dice take effect."""
    play, act = turn.play, turn.play.acts[index]
    if act.roll is None:
        raise LookupError("There are no dice to keep.")
    act.roll = act.roll.but(kept=here)
    if contests.is_side(play, index):
        conclude(turn, index)
    else:
        outcome = tasks(_outcome_steps(turn, act, act.roll), index, act.actor)
        turn.do_next([*outcome, *act.roll.then, *fallout_questions(turn, index, act.roll.quality)])


def _outcome_steps(turn: Turn, act: Act, rolled: Rolled) -> list[Step]:
    game, move = turn.game, turn.move(act)
    outcome = outcomes_of(move, variant=act.variant).get(rolled.quality)
    own = list(outcome.steps) if outcome else []
    if rolled.quality != "miss":
        return [*own, *(step for each in (move, *turn.hooks(act)) for step in each.hit)]
    return usual_miss(game) + own if outcome is None or outcome.usual_miss else own
