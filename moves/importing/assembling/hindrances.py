"""What Conditions do to rolls."""

from django.utils.translation import gettext as _

from moves.engine import rules
from moves.importing.transcripts import ReadHindrance

from .parts import Parts


def add_hindrances(parts: Parts) -> None:
    """A Condition that the game had already stays as it is."""
    for read in parts.transcript.hindrances:
        found = parts.sheet.became(parts.sheet.known.condition(read.condition))
        if condition := found and parts.added["conditions"].get(found.key):
            parts.add("conditions", _hindering(parts, condition, read))


def _hindering(parts: Parts, condition: rules.Condition, read: ReadHindrance) -> rules.Condition:
    condition = condition.but(hint=condition.hint or read.text)
    moves = [move.key for name in read.moves for move in parts.known.moves_named(name)]
    stat = parts.sheet.stat(read.stat)
    if not read.amount:
        return condition
    if moves and condition.moves and condition.amount == read.amount:
        return condition.but(moves=list(dict.fromkeys([*condition.moves, *moves])))
    if condition.amount or ((read.moves or read.stat) and not (moves or stat)):
        note = _("What %s does to rolls is left to the table.")
        parts.warnings.append(note % condition.label)
        return condition
    only = {"moves": list(dict.fromkeys(moves))} if moves else {"stat": stat.key if stat else ""}
    return condition.but(amount=read.amount, **only)
