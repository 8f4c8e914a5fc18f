"""Whether a character can make a move: what it needs of their sheet, and limits on its use."""

from .base import gettext as _
from .changes import SetModifier
from .prices import obstacle
from .rules import Move, find
from .sheets import MADE, TABLE, Modifier
from .situation import Situation
from .state import Act
from .turn import Turn


def _record(move: Move, actor: str) -> tuple[str, str]:
    """Who remembers that a move with limited uses was made, and under which key."""
    return TABLE if move.once_a_night == "table" else actor, MADE + move.key


def unmet_need(situation: Situation, move: Move, actor: str) -> str:
    """What the sheet lacks for this move to be listed at all."""
    game, sheet = situation.game, situation.means(actor).sheets.get(actor)
    if (
        sheet
        and (playbook := find(game.playbooks, move.playbook))
        and sheet.playbook != playbook.key
    ):
        return _("it belongs to %s") % playbook.label
    if (
        sheet
        and (field := find(game.fields, move.needs_field))
        and not sheet.entries.get(field.key)
    ):
        return f"{field.label}: {_('none')}"
    if sheet and (track := find(game.tracks, move.needs_track)):
        value = sheet.value(track)
        if move.needs_at_least is not None and value < move.needs_at_least:
            return _("it takes %(n)d %(track)s") % {"n": move.needs_at_least, "track": track.label}
        if move.needs_at_most is not None and value > move.needs_at_most:
            return _("%(track)s is above %(n)d") % {"n": move.needs_at_most, "track": track.label}
    return ""


def used_up(situation: Situation, move: Move, actor: str) -> str:
    owner, key = _record(move, actor)
    limited = move.once_a_night or move.urgent
    if not (limited and find(situation.means(actor).modifiers_of(owner), key)):
        return ""
    return _("it was made once tonight already") if move.once_a_night else _("it was made already")


def hindrance(situation: Situation, move: Move, actor: str) -> str:
    """Why a listed move can't be made just now."""
    act = Act(move=move.key, actor=actor, actor_name="")
    return used_up(situation, move, actor) or obstacle(situation, move.start, act, actor)


def pressing(situation: Situation, actor: str) -> list[Move]:
    return [
        move
        for move in situation.game.urgent_moves
        if not (unmet_need(situation, move, actor) or hindrance(situation, move, actor))
    ]


def hooks_for(situation: Situation, move: Move, actor: str) -> list[Move]:
    """The ticks that this character's form for this move can offer."""
    return [
        hook
        for hook in situation.game.hooks_onto(move)
        if not (unmet_need(situation, hook, actor) or hindrance(situation, hook, actor))
    ]


def count_for_tonight(turn: Turn, index: int) -> None:
    act = turn.play.acts[index]
    for move in (turn.move(act), *turn.hooks(act)):
        if move.once_a_night or move in turn.game.urgent_moves:
            owner, key = _record(move, act.actor)
            record = Modifier(
                id=next(turn.serials),
                key=key,
                label=_("%s made") % move.name,
                effect="note",
                until="night" if move.once_a_night else "",
                while_needs="" if move.once_a_night else move.key,
            )
            turn.change(SetModifier(owner=owner, act=index, modifier=record))


def give_back_for_tonight(turn: Turn, index: int | None) -> None:
    """For an act that came to nothing."""
    for change in list(turn.play.changes):
        marks = isinstance(change, SetModifier) and change.modifier.is_record
        if marks and change.act == index:
            turn.change(change.reverse())
