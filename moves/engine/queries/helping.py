"""Help after the dice: who may give it."""

from ..rules import Move
from ..state import Act, Actor, Play, Sheet
from ..wording import _
from .menus import obstacle
from .needs import unmet_need, used_up
from .owning import has_move
from .situation import Situation


def open_rolls(play: Play) -> list[int]:
    """The acts whose dice have landed and aren't kept yet."""
    keeps = (prompt.task.act for prompt in play.prompts if prompt.kind == "keep")
    return [] if play.awaits_faces else sorted(index for index in keeps if index is not None)


def next_helper(situation: Situation, index: int, move: Move, helper: Actor) -> Act:
    name, place = situation.name(helper), len(situation.play.helpers(index)) + 1
    return Act(move=move.key, actor=helper, actor_name=name, helps=index, place=place)


def _wrong_roller(play: Play, move: Move, helped: Act, helper: Actor) -> str:
    if move.hooks_onto and helped.move not in move.hooks_onto:
        return _("it is for other rolls")
    if helper == helped.actor and move.helps != "others":
        return ""
    if helper in (helped.actor, play.acts[0].actor, play.against):
        return _("you are the one who is rolling")
    return _("it is only for your own rolls") if move.helps == "self" else ""


def ineligibility(situation: Situation, act: Act) -> str:
    """Why this help could not be given even once the roll is free."""
    play, move, index = situation.play, situation.move(act), act.helps or 0
    if index not in open_rolls(play):
        return _("those dice are final")
    if reason := _wrong_roller(play, move, play.acts[index], act.actor):
        return reason
    earlier = [helper for helper in play.helpers(index) if helper.move == move.key]
    if move.once_per_helper and any(helper.actor == act.actor for helper in earlier):
        return _("you have helped with this roll already")
    if move.most_helpers and len(earlier) >= move.most_helpers:
        return _("this roll can take no more help")
    backed = {each.helps for each in play.acts if each.actor == act.actor and not each.void}
    if play.against and situation.game.helpers_take_sides and backed - {index, None}:
        return _("you have backed the other side")
    return used_up(situation, move, act.actor) or obstacle(situation, move.start, act, act.actor)


def can_be_helped(situation: Situation, act: Act) -> bool:
    """Dice wait for help that everyone has for any roll. For other help, only if it is of use."""

    def could(move: Move, sheet: Sheet) -> bool:
        helper, has_it = sheet.id, has_move(situation.game, situation.world, sheet, move)
        if not has_it or _wrong_roller(situation.play, move, act, helper):
            return False
        if not (move.taken or move.playbook or move.hooks_onto):
            return True
        offer = next_helper(situation, index, move, helper)
        unmet = unmet_need(situation, move, helper) or used_up(situation, move, helper)
        return not (unmet or obstacle(situation, move.start, offer, helper))

    index = next(place for place, each in enumerate(situation.play.acts) if each is act)
    pcs = situation.world.pcs
    sheets = (*pcs, *situation.world.shared)
    held = {"", *(key for sheet in sheets for key in (sheet.playbook, *sheet.moves))}
    # A big game's are nearly all for playbooks that nobody here has.
    moves = [
        move
        for move in situation.game.help_moves
        if move.comes_with
        or (move.key if move.taken else move.playbook) in held
        or move.key in held
    ]
    return not situation.play.secret_with and any(could(m, pc) for m in moves for pc in pcs)
