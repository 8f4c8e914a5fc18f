"""Help after the dice: who may give it, and the steps of a helper's move."""

from . import steps
from .base import gettext as _
from .formulas import Die
from .menus import NO_DIE
from .needs import give_back_for_tonight, used_up
from .prices import obstacle
from .rules import Move
from .sheets import GM
from .situation import Situation
from .state import Act, Play, Task
from .turn import Turn


def open_rolls(play: Play) -> list[int]:
    """The acts whose dice have landed and aren't kept yet."""
    keeps = (prompt.task.act for prompt in play.prompts if prompt.kind == "keep")
    return [] if play.awaits_faces else sorted(index for index in keeps if index is not None)


def next_helper(situation: Situation, index: int, move: Move, helper: str) -> Act:
    return Act(
        move=move.key,
        actor=helper,
        actor_name=situation.name(helper),
        helps=index,
        place=len(situation.play.helpers(index)) + 1,
    )


def ineligibility(situation: Situation, act: Act) -> str:
    """Why this help could not be given even once the roll is free."""
    play, move, index = situation.play, situation.move(act), act.helps or 0
    if index not in open_rolls(play):
        return _("those dice are final")
    if act.actor in (play.acts[index].actor, play.acts[0].actor, play.against):
        return _("you are the one who is rolling")
    earlier = [helper for helper in play.helpers(index) if helper.move == move.key]
    if move.once_per_helper and any(helper.actor == act.actor for helper in earlier):
        return _("you have helped with this roll already")
    if move.most_helpers and len(earlier) >= move.most_helpers:
        return _("this roll can take no more help")
    backed = {each.helps for each in play.acts if each.actor == act.actor and not each.void}
    if play.against and situation.game.helpers_take_sides and backed - {index, None}:
        return _("you have backed the other side")
    return used_up(situation, move, act.actor) or obstacle(situation, move.start, act, act.actor)


def withdraw(turn: Turn, task: Task) -> None:
    """Help that wasn't given takes no place in line, and isn't used up."""
    turn.act(task).void = True
    give_back_for_tonight(turn, task.act)
    turn.suspend()


def approve(turn: Turn, step: steps.Approve, task: Task) -> None:
    if task.answer is None:
        if turn.world.help_needs_approval:
            turn.ask("approve", GM, _("Allow this help?"), task)
        return
    approved = task.answer.picks == ("approve",)
    wording = _("Approved by the %s") if approved else _("Declined by the %s")
    turn.say(task.act, wording % turn.game.gm_word, tone="ruling", by=turn.proxy_for(GM))
    if not approved:
        withdraw(turn, task)


def swap_die(turn: Turn, step: steps.SwapDie, task: Task) -> None:
    act = turn.act(task)
    helped, roll = turn.helped_roll(act)
    sides = roll.plan.throw.sides
    if task.answer is None:
        faces = turn.faces(task, [sides], _("What does your die show?"))
        if faces:
            dice = (Die(face=faces[0], sides=sides),)
            turn.say(task.act, _("Rolls a %d") % faces[0], dice=dice, real_dice=act.real_dice)
            text = _("%(name)s rolled you a %(face)d") % {"name": act.actor_name, "face": faces[0]}
            turn.ask("die", helped.actor, text, task.model_copy(update={"faces": faces}))
        return
    text = _("%s swaps neither die") % helped.actor_name
    if task.answer.picks != (NO_DIE,):
        place = int(task.answer.picks[0]) - 1
        helped.roll = roll.with_faces({place: task.faces[0]})
        text = _("%(name)s swaps %(old)d → %(new)d") % {
            "name": helped.actor_name,
            "old": roll.faces[place],
            "new": task.faces[0],
        }
    turn.say(task.act, text, tone="help", by=turn.proxy_for(helped.actor))


def reroll(turn: Turn, step: steps.Reroll, task: Task) -> None:
    act = turn.act(task)
    helped, roll = turn.helped_roll(act)
    if step.one_die and task.answer is None:
        turn.ask("die", act.actor, _("Which die do you roll again?"), task)
        return
    places = [int(task.answer.picks[0]) - 1] if task.answer else range(len(roll.faces))
    faces = turn.faces(task, [roll.plan.throw.sides] * len(places), _("What do your dice show?"))
    if faces:
        helped.roll = roll.with_faces(dict(zip(places, faces, strict=True)))
        text = _("Rerolls %(old)s → %(new)s") % {
            "old": " ".join(str(roll.faces[place]) for place in places),
            "new": " ".join(map(str, faces)),
        }
        turn.say(task.act, text, tone="help", real_dice=act.real_dice)
