"""Reads an imported move again, once its game's parts and moves are known."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import ngettext

from moves.importing.transcripts import ReadMove

from .move import read_wording
from .spelling import excerpt
from .vocabulary import Vocabulary

_LONGEST_MOVE = 20_000
"""Anything longer is a chapter, and isn't worth a closer reading."""


def in_game(move: ReadMove, known: Vocabulary) -> ReadMove:
    """What it rolls, and all that its words don't say, stay as they are."""
    if move.wording is None:
        return move
    if len(move.wording.flow) > _LONGEST_MOVE:
        return move.but(left=(excerpt(move.wording.flow),))
    known = replace(known, imported=True)
    again = read_wording(move.name, move.wording, known, rolled=bool(move.rolls))
    ranged = {each.quality: each for each in move.outcomes}
    for each in again.outcomes:
        earlier = ranged.get(each.quality, each)
        ranged[each.quality] = each.but(low=earlier.low, high=earlier.high)
    stale = set(move.wording.warnings)
    kept = [each for each in move.warnings if each not in stale]
    return move.but(
        outcomes=list(ranged.values()),
        choice=again.choice,
        effects=again.effects,
        spends=again.spends,
        spends_track=again.spends_track,
        changes=again.changes or move.changes,
        roll_at=again.roll_at,
        is_tallied=again.is_tallied,
        left=again.left,
        wording=again.wording,
        warnings=list(dict.fromkeys([*kept, *again.warnings])),
    )


def language_note(moves: Iterable[ReadMove]) -> str:
    """One warning for a whole import, or none."""
    count = sum(move.foreign for move in moves)
    note = ngettext(
        "%d move isn't in English. Its roll, ranges and lists were read, but not its effects.",
        "%d moves aren't in English. Their rolls, ranges and lists were read, but not their"
        " effects.",
        count,
    )
    return note % count if count else ""
