"""Lays a GM's decisions over the moves that were read."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from moves.importing.text import read_move
from moves.importing.text.vocabulary import bare
from moves.importing.transcripts import ReadMove

from .decisions import MoveDecision

_BESIDE_THE_TEXT = {
    *("group", "playbook", "id", "source", "place"),
    *("taken", "requires", "replaces", "least_level", "uses"),
}


def identities(moves: Sequence[ReadMove]) -> list[str]:
    """What each move is known by in every version of its source."""
    seen, found = Counter[str](), []
    for move in moves:
        name = move.id or f"{bare(move.playbook)}/{bare(move.name)}"
        seen[name] += 1
        found.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return found


def corrected(move: ReadMove, decision: MoveDecision) -> ReadMove:
    """Its `id` becomes its handle, by which playbooks still find it under a new name."""
    if decision == MoveDecision():
        return move
    move = move.but(id=move.handle)
    name = (decision.name or "").strip() or move.name
    if decision.text is not None:
        kept, again = move.model_dump(include=_BESIDE_THE_TEXT), read_move(name, decision.text)
        # Another tool's fields can give the roll, where the text doesn't.
        if move.rolls and not again.stat and again.rolls in ("", "stat") and again.outcomes:
            kept |= move.model_dump(include={"rolls", "stat", "bonus"})
        move = again.but(**kept)
    if decision.stat is not None:
        move = _rolling(move, decision.stat.strip())
    return move.but(name=name)


def _rolling(move: ReadMove, stat: str) -> ReadMove:
    if move.stat and bare(move.stat) != bare(stat) and move.stat.casefold() in move.text.casefold():
        stale = _("Its text still names %s, which it no longer rolls.") % move.stat
        move = move.but(warnings=(*move.warnings, stale))
    return move.but(stat=stat, rolls="stat" if stat else "nothing" if move.outcomes else "")
