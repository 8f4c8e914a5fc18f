"""Whether a character can make a move: what it needs of their sheet, and limits on its use."""

from collections.abc import Iterable

from ..rules import Move, Track, find
from ..state import MADE, TABLE, Act, Actor, Modifier, Sheet, until_label
from ..wording import _, about, listed
from .menus import obstacle
from .owning import has_move
from .situation import Situation


def record_of(move: Move, actor: Actor) -> tuple[Actor, str]:
    """Who remembers that a move with limited uses was made, and under which key."""
    return TABLE if move.once_a_night == "table" else actor, MADE + move.key


def use_record(move: Move, record_id: str) -> Modifier:
    return Modifier(
        id=record_id,
        key=MADE + move.key,
        label=_("%s made") % move.name,
        effect="note",
        until="night" if move.once_a_night else move.uses_return,
        while_needs="" if move.once_a_night or move.uses else move.key,
    )


def _lacks(situation: Situation, move: Move, actor: Actor) -> bool:
    game, sheet = situation.game, situation.world.sheets.get(actor)
    is_the_games = move.can_be_owned and move.key in game.moves_by_key
    return is_the_games and sheet is not None and not has_move(game, situation.world, sheet, move)


def in_force(situation: Situation, moves: Iterable[Move], actor: Actor) -> list[Move]:
    """Those whose needs are met. Most are other playbooks', for which no reason is worded."""
    theirs = (move for move in moves if not _lacks(situation, move, actor))
    return [move for move in theirs if not unmet_need(situation, move, actor)]


def unmet_need(situation: Situation, move: Move, actor: Actor) -> str:
    """What the sheet lacks for this move to be listed at all."""
    game, sheet = situation.game, situation.world.sheets.get(actor)
    if sheet is None:
        return ""
    if _lacks(situation, move, actor):
        playbook = None if move.playbook == sheet.playbook else find(game.playbooks, move.playbook)
        return _("it belongs to %s") % playbook.label if playbook else _("it isn't on the sheet")
    field, track = find(game.fields, move.needs_field), find(game.tracks, move.needs_track)
    if field and not sheet.entries.get(field.key):
        return about(field.label, _("none"))
    if track:
        known = situation.means(actor)
        return _shortfall(move, track, known.keeper_of(track, known.sheets[actor]))
    return ""


def _shortfall(move: Move, track: Track, sheet: Sheet) -> str:
    value = sheet.value(track)
    if move.needs_at_least is not None and value < move.needs_at_least:
        return _("it takes %(n)d %(track)s") % {"n": move.needs_at_least, "track": track.label}
    if move.needs_at_most is not None and value > move.needs_at_most:
        return _("%(track)s is above %(n)d") % {"n": move.needs_at_most, "track": track.label}
    if move.needs_below_half and 2 * value >= (sheet.most(track) or 0):
        return _("%s isn't under half") % track.label
    return ""


def uses_left(situation: Situation, move: Move, actor: Actor) -> int | None:
    """`None` if it has no limit."""
    if not (most := move.uses or int(bool(move.once_a_night or move.urgent))):
        return None
    owner, key = record_of(move, actor)
    return max(most - sum(m.key == key for m in situation.means(actor).modifiers_of(owner)), 0)


def used_up(situation: Situation, move: Move, actor: Actor) -> str:
    if uses_left(situation, move, actor) != 0:
        return ""
    if move.uses:
        return listed([_("no use is left"), until_label(move.uses_return)])
    return _("it was made once tonight already") if move.once_a_night else _("it was made already")


def blank_act(situation: Situation, move: Move, actor: Actor) -> Act:
    rule = None if move.key in situation.game.moves_by_key else move
    return Act(move=move.key, actor=actor, actor_name=situation.name(actor), rule=rule)


def hindrance(situation: Situation, move: Move, actor: Actor) -> str:
    """Why a listed move can't be made just now."""
    act = blank_act(situation, move, actor)
    return used_up(situation, move, actor) or obstacle(situation, move.start, act, actor)


def _possible(situation: Situation, moves: Iterable[Move], actor: Actor) -> list[Move]:
    theirs = in_force(situation, moves, actor)
    return [move for move in theirs if not hindrance(situation, move, actor)]


def pressing(situation: Situation, actor: Actor) -> list[Move]:
    return _possible(situation, situation.game.urgent_moves, actor)


def hooks_for(situation: Situation, move: Move, actor: Actor) -> list[Move]:
    """The ticks that this character's form for this move can offer."""
    ticks = (hook for hook in situation.game.hooks_onto(move) if not hook.always)
    return _possible(situation, ticks, actor)


def standing_hooks(situation: Situation, act: Act) -> tuple[str, ...]:
    """The keys of those that apply to this act by themselves."""
    if not situation.is_pc(act.actor):
        return ()
    entry = act.entry.name if act.entry else ""
    hooks = situation.game.hooks_onto(situation.move(act))
    standing = (hook for hook in hooks if hook.always and hook.hook_entry in ("", entry))
    return tuple(hook.key for hook in _possible(situation, standing, act.actor))
