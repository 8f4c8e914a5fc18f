"""Dice that land on a chosen outcome. The engine reads them like any others."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from moves.engine import Plan, Quality, RefusalError, Turn, dice, quality_word, rules

from .. import chance

FAIR_TRIES = 200


def _throws(dice: tuple[int, ...]) -> Iterator[list[int]]:
    """Fair throws look natural. The rest reach every total with every number of top faces."""
    for _try in range(FAIR_TRIES):
        yield [chance.roll_die(sides) for sides in dice]
    for tops in range(len(dice) + 1):
        rest = dice[tops:]
        for pips in range(len(rest) * (max(dice) - 2) + 1):
            spread = (min(1 + (pips + at) // len(rest), sides) for at, sides in enumerate(rest))
            yield [*dice[:tops], *spread]


def faces_for(plan: Plan, wanted: Quality) -> list[int]:
    throw = plan.throw
    for faces in _throws(throw.dice):
        reading = throw.read(faces)
        if rules.quality_of(plan.bands, reading.measure, reading.top_faces) == wanted:
            return faces
    message = _("The dice can't give “%(outcome)s” with %(roll)s. Try another rating.")
    raise RefusalError(message % {"outcome": quality_word(wanted), "roll": plan.summary})


def loaded(turn: Turn, move: str, wanted: Quality) -> dice.Roller:
    """Only this move's own roll is loaded: damage, help and other moves stay fair."""
    faces: list[int] = []

    def roll(sides: int) -> int:
        for act in turn.play.acts:
            if act.move == move and act.roll and not act.roll.faces and not faces:
                faces.extend(faces_for(act.roll.plan, wanted))
        return faces.pop(0) if faces else chance.roll_die(sides)

    return roll
