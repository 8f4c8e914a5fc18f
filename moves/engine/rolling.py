"""The roll, the keeping of the dice, and the outcome that follows."""

from . import contests, fallout, steps
from .base import gettext as _
from .changes import SetModifier
from .outcomes import outcomes_of, usual_miss
from .plans import opt_ins
from .situation import Situation
from .state import Act, Checkpoint, Keep, Rolled, Task
from .turn import Turn, tasks


def roll(turn: Turn, step: steps.Roll, task: Task) -> None:
    act = turn.act(task)
    if act.roll is None:
        if not _ready(turn, step, task):
            return
        act.roll = _fix_modifiers(turn, step, task)
    throw = act.roll.plan.throw
    faces = turn.faces(task, [throw.sides] * throw.count, _("What do your dice show?"))
    if faces is not None and task.act is not None:
        act.roll = act.roll.model_copy(update={"faces": faces})
        if can_be_helped(turn, act):
            ask_to_keep(turn, task.act)
        else:
            settle(turn, task.act)


def _ready(turn: Turn, step: steps.Roll, task: Task) -> bool:
    """Whether the dice can be thrown. If not, what they are waiting for has been set going."""
    act = turn.act(task)
    if act.hooks and not act.hooks_ran:
        # They run last of all, so a move that never rolls pays nothing for them.
        act.hooks_ran = True
        due = (each for hook in turn.hooks(act) for each in hook.start)
        turn.do_next([*tasks(due, task.act, act.actor), task])
        return False
    if task.answer and step.rating == "chosen":
        act.stat = task.answer.picks[0]
    elif task.answer:
        act.typed = task.answer.number
    if turn.rating(step, act) or step.rating not in ("chosen", "number"):
        return True
    if step.rating == "chosen":
        turn.ask("pick", act.actor, _("Which stat do you roll?"), task)
    else:
        turn.ask("number", act.actor, _("What do you add to the roll?"), task)
    return False


def _fix_modifiers(turn: Turn, step: steps.Roll, task: Task) -> Rolled:
    act = turn.act(task)
    plan = turn.plan(step, act)
    if not step.flat and set(act.use) - set(opt_ins(turn.means(act.actor), act.actor, act.move)):
        turn.say(task.act, _("A bonus that was ticked had been used up by then."))
    for owner, modifier in turn.modifiers(step, act):
        if modifier.once:
            turn.change(SetModifier(owner=owner, act=task.act, modifier=modifier, gained=False))
    return Rolled(plan=plan, then=turn.suspend())


def can_be_helped(situation: Situation, act: Act) -> bool:
    play = situation.play
    busy = {act.actor, play.acts[0].actor, play.against}
    others = any(sheet.id not in busy for sheet in situation.world.pcs)
    return bool(situation.game.help_moves) and others and not play.secret_with


def ask_to_keep(turn: Turn, index: int) -> None:
    actor = turn.play.acts[index].actor
    task = Task(step=Keep(kind="keep"), act=index, subject=actor)
    turn.ask("keep", actor, _("Keep these dice?"), task)


def keep(turn: Turn, step: Keep, task: Task) -> None:
    if proxy := turn.proxy_for(task.subject):
        turn.say(task.act, _("The dice were kept for %s") % turn.name(task.subject), by=proxy)
    settle(turn, task.act or 0)


def settle(turn: Turn, index: int) -> None:
    """Make the dice final, and only now let them take effect."""
    play, act = turn.play, turn.play.acts[index]
    if act.roll is None:
        raise LookupError("There are no dice to keep.")
    here = Checkpoint(
        acts=len(play.acts),
        lines=len(play.lines),
        changes=len(play.changes),
        picked=len(act.picked),
        target=act.target,
        target_name=act.target_name,
    )
    act.roll = act.roll.model_copy(update={"kept": here})
    if contests.is_side(play, index):
        contests.conclude(turn, index)
    else:
        outcome = tasks(_outcome_steps(turn, act, act.roll), index, act.actor)
        turn.do_next([*outcome, *act.roll.then, *fallout.questions(turn, index)])


def _outcome_steps(turn: Turn, act: Act, rolled: Rolled) -> list[steps.AnyStep]:
    game, move = turn.game, turn.move(act)
    outcome = outcomes_of(move, variant=act.variant).get(rolled.quality)
    own = list(outcome.steps) if outcome else []
    if rolled.quality != "miss":
        return [*own, *(step for each in (move, *turn.hooks(act)) for step in each.hit)]
    return usual_miss(game) + own if outcome is None or outcome.usual_miss else own
