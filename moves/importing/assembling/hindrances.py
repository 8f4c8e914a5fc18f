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
    if read.edge and stat and not (read.moves or condition.dis_on):
        return condition.but(dis_on=stat.key)
    if not (read.amount or read.edge):
        return condition
    is_lost = read.edge or ((read.moves or read.stat) and not (moves or stat))
    if is_lost or condition.amount not in (0, read.amount):
        parts.warnings.append(_("What %s does to rolls is left to the table.") % condition.label)
        return condition
    new = condition.but(amount=read.amount, moves=moves, stat="" if moves or not stat else stat.key)
    if not condition.amount:
        return new
    # A Condition names one stat at most, so several become the moves that roll them.
    both = [_hindered(parts, condition), _hindered(parts, new)]
    return (
        new.but(stat="", moves=list(dict.fromkeys(both[0] + both[1]))) if all(both) else condition
    )


def _hindered(parts: Parts, condition: rules.Condition) -> list[str]:
    rolling = (m for m in parts.every("moves") if m.roll and m.roll.stat == condition.stat)
    return [move.key for move in rolling] if condition.stat else list(condition.moves)
