"""Whether a character can make a move: what it needs of their sheet, and limits on its use."""

from collections.abc import Iterable

from ..rules import Move, find
from ..state import MADE, TABLE, Act, Actor
from ..wording import _, about
from .menus import obstacle
from .situation import Situation


def record_of(move: Move, actor: Actor) -> tuple[Actor, str]:
    """Who remembers that a move with limited uses was made, and under which key."""
    return TABLE if move.once_a_night == "table" else actor, MADE + move.key


def unmet_need(situation: Situation, move: Move, actor: Actor) -> str:
    """What the sheet lacks for this move to be listed at all."""
    game, sheet = situation.game, situation.means(actor).sheets.get(actor)
    playbook, field = find(game.playbooks, move.playbook), find(game.fields, move.needs_field)
    if sheet and playbook and sheet.playbook != playbook.key:
        return _("it belongs to %s") % playbook.label
    if sheet and field and not sheet.entries.get(field.key):
        return about(field.label, _("none"))
    if sheet and (track := find(game.tracks, move.needs_track)):
        value = sheet.value(track)
        if move.needs_at_least is not None and value < move.needs_at_least:
            return _("it takes %(n)d %(track)s") % {"n": move.needs_at_least, "track": track.label}
        if move.needs_at_most is not None and value > move.needs_at_most:
            return _("%(track)s is above %(n)d") % {"n": move.needs_at_most, "track": track.label}
    return ""


def used_up(situation: Situation, move: Move, actor: Actor) -> str:
    owner, key = record_of(move, actor)
    limited = move.once_a_night or move.urgent
    if not (limited and find(situation.means(actor).modifiers_of(owner), key)):
        return ""
    return _("it was made once tonight already") if move.once_a_night else _("it was made already")


def hindrance(situation: Situation, move: Move, actor: Actor) -> str:
    """Why a listed move can't be made just now."""
    act = Act(move=move.key, actor=actor, actor_name="")
    return used_up(situation, move, actor) or obstacle(situation, move.start, act, actor)


def _possible(situation: Situation, moves: Iterable[Move], actor: Actor) -> list[Move]:
    listed = (move for move in moves if not unmet_need(situation, move, actor))
    return [move for move in listed if not hindrance(situation, move, actor)]


def pressing(situation: Situation, actor: Actor) -> list[Move]:
    return _possible(situation, situation.game.urgent_moves, actor)


def hooks_for(situation: Situation, move: Move, actor: Actor) -> list[Move]:
    """The ticks that this character's form for this move can offer."""
    return _possible(situation, situation.game.hooks_onto(move), actor)
