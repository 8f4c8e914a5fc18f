"""Dice that land on a chosen outcome. The engine reads them like any others."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from moves.engine.base import RefusalError
from moves.engine.dice import Roller, Throw
from moves.engine.outcomes import quality_of, quality_word
from moves.engine.plans import Plan
from moves.engine.rules import Quality
from moves.engine.turn import Turn

from .. import chance

FAIR_TRIES = 200


def _throws(throw: Throw) -> Iterator[list[int]]:
    """Fair throws look natural. The rest reach every total with every number of top faces."""
    for _try in range(FAIR_TRIES):
        yield [chance.roll_die(throw.sides) for _die in range(throw.count)]
    for tops in range(throw.count + 1):
        rest = throw.count - tops
        for pips in range(rest * (throw.sides - 2) + 1):
            yield [throw.sides] * tops + [1 + (pips + die) // rest for die in range(rest)]


def faces_for(plan: Plan, wanted: Quality) -> list[int]:
    throw = plan.throw
    for faces in _throws(throw):
        reading = throw.read(faces)
        if quality_of(plan.bands, reading.total, reading.top_faces) == wanted:
            return faces
    message = _("The dice can't give “%(outcome)s” with %(roll)s. Try another rating.")
    raise RefusalError(message % {"outcome": quality_word(wanted), "roll": plan.summary})


def loaded(turn: Turn, move: str, wanted: Quality) -> Roller:
    """Only this move's own roll is loaded: damage, help and other moves stay fair."""
    faces: list[int] = []

    def roll(sides: int) -> int:
        for act in turn.play.acts:
            if act.move == move and act.roll and not act.roll.faces and not faces:
                faces.extend(faces_for(act.roll.plan, wanted))
        return faces.pop() if faces else chance.roll_die(sides)

    return roll
