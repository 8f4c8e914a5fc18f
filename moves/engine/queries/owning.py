"""Which moves a character has, and which they could take."""

from ..rules import Game, Move, find
from ..state import Actor, Sheet, World
from ..wording import _, ngettext
from . import limits

STAT_ROLL = "roll-"
"""With a stat's key after it, the key of a move that only rolls that stat."""


def owns(game: Game, sheet: Sheet, move: Move) -> bool:
    """Whether it is this sheet's own: given to all, to its playbook or to it, and not replaced."""
    is_given = not move.taken and move.playbook in ("", sheet.playbook)
    if move.comes_with and not is_given:
        is_given = any(key == sheet.playbook or key in sheet.moves for key in move.comes_with)
    if not move.can_be_owned or not (is_given or move.key in sheet.moves):
        return False
    successors = game.successors.get(move.key, ())
    return not any(key in sheet.moves or times_taken(sheet, key) for key in successors)


def has_move(game: Game, world: World, sheet: Sheet, move: Move) -> bool:
    """Every player's character has the shared sheets' moves too."""
    if owns(game, sheet, move):
        return True
    is_basic = not (move.playbook or move.taken)
    return not (sheet.npc or is_basic) and any(owns(game, each, move) for each in world.shared)


def owned(game: Game, world: World, sheet: Sheet) -> frozenset[str]:
    """The keys of all that they have, their one-offs among them."""
    theirs = (move for move in game.moves if has_move(game, world, sheet, move))
    return frozenset(move.key for move in (*theirs, *sheet.one_offs))


def times_taken(sheet: Sheet, advance: str) -> int:
    return sum(taken.key == advance for taken in sheet.advances)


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
    if move.most_times and times_taken(sheet, move.key) >= move.most_times:
        wording = ngettext("taken already", "taken %d times already", move.most_times)
        return wording % move.most_times
    if (level_of(game, sheet) or 0) < move.least_level:
        return _("from level %d") % move.least_level
    if len(sheet.advances) < move.least_advances:
        wording = ngettext("after %d other advance", "after %d other advances", move.least_advances)
        return wording % move.least_advances
    for needed in filter(None, map(game.moves_by_key.get, (move.requires, move.replaces))):
        if not (has_move(game, world, sheet, needed) or times_taken(sheet, needed.key)):
            return _("needs %s") % needed.name
    return limits.lack_of_room(world, sheet.id, "advances" if move.use == "advance" else "moves")
