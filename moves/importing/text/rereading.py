"""Reads an imported move again, once its game's parts and moves are known."""

from collections.abc import Iterable

from django.utils.translation import ngettext

from moves.importing.transcripts import ReadMove

from .move import read_flow
from .vocabulary import Vocabulary


def in_game(move: ReadMove, known: Vocabulary) -> ReadMove:
    """What it rolls, and all that its words don't say, stay as they are."""
    if move.wording is None:
        return move
    again = read_flow(move.name, move.wording.flow, known)
    outcomes = {each.quality: each for each in again.outcomes}
    return move.but(
        effects=again.effects,
        spends=again.spends,
        outcomes=[outcomes.get(each.quality, each) for each in move.outcomes],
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
