"""Which moves a character has, and which they could take."""

from functools import lru_cache

from ..rules import Game, Move, find, label_of
from ..state import Actor, Sheet, World
from ..wording import _, ngettext

STAT_ROLL = "roll-"
"""With a stat's key after it, the key of a move that only rolls that stat."""


def owned_by(game: Game, sheet: Sheet) -> frozenset[str]:
    advances = frozenset(each.key for each in sheet.advances)
    return _owned(game, sheet.playbook, sheet.moves, advances)


@lru_cache(maxsize=1024)
def _owned(
    game: Game, playbook: str, moves: tuple[str, ...], advances: frozenset[str]
) -> frozenset[str]:
    given = {m.key for m in game.moves if not m.taken and m.playbook in ("", playbook)}
    taken = {*moves, *advances}
    return frozenset(given.union(moves) - {m.replaces for m in game.moves if m.key in taken})


def owned(game: Game, world: World, sheet: Sheet) -> frozenset[str]:
    """Their keys. Every player's character has the moves of the shared sheets too."""
    own = owned_by(game, sheet)
    return own if sheet.npc else own.union(*(owned_by(game, each) for each in world.shared))


def starting_moves(game: Game, playbook: str) -> list[Move]:
    own = (move for move in game.moves if playbook and move.playbook == playbook)
    return [move for move in own if move.can_be_owned and not move.taken]


def move_for(game: Game, world: World, actor: Actor, key: str) -> Move:
    """One of the game's moves, a one-off of this character's, or a bare roll of a stat."""
    sheet = world.sheets.get(actor)
    if key not in game.moves_by_key and sheet:
        if one_off := find(sheet.one_offs, key):
            return one_off
        if key.startswith(STAT_ROLL) and (stat := find(game.stats, key.removeprefix(STAT_ROLL))):
            return plain_move(key, stat.label, stat.key)
    return game.require_move(key)


def plain_move(key: str, name: str, stat: str | None, **texts: str) -> Move:
    """With a stat, even a blank one, it rolls. `texts` are its outcomes', by their keys."""
    if stat is None:
        return Move(key=key, name=name)
    outcomes = [{"key": each, "text": texts.get(each, "")} for each in ("success", "mixed", "miss")]
    return Move(key=key, name=name).but(start=[{"kind": "roll", "stat": stat}], outcomes=outcomes)


def level_of(game: Game, sheet: Sheet) -> int | None:
    track = find(game.tracks, game.level_track)
    return sheet.value(track) if track and sheet.has(track) else None


def bar_to_taking(game: Game, world: World, sheet: Sheet, move: Move) -> str:
    """Why this move can't be learned, or this advance picked, just now."""
    if move.most_times and sum(t.key == move.key for t in sheet.advances) >= move.most_times:
        return (
            ngettext("taken already", "taken %d times already", move.most_times) % move.most_times
        )
    if (level_of(game, sheet) or 0) < move.least_level:
        return _("from level %d") % move.least_level
    if len(sheet.advances) < move.least_advances:
        wording = ngettext("after %d other advance", "after %d other advances", move.least_advances)
        return wording % move.least_advances
    for key in filter(None, (move.requires, move.replaces)):
        if key not in owned(game, world, sheet):
            return _("needs %s") % label_of(game.moves, key)
    return ""
