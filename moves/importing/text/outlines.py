"""Finds a move's skeleton: its trigger, its roll, and where each outcome starts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from .asides import EITHER_WAY
from .opening import Trigger, find_roll, find_trigger
from .parts import PartReader
from .ranges import bands_of, find_marks
from .references import without_advanced
from .spelling import fold
from .tokens import Mark, Roll

_MOST_MARKS = 24
_FOR_BOTH_HITS = re.compile(
    rf"{EITHER_WAY.pattern}|(?<=[.!?]\s)"
    r"(?=(?:you )?(?:take|get|gain) \+[0-9] (?:forward |ongoing )?"
    r"(?:when|whenever|while) (?:you )?act"
    r"|(?:if|when|whenever) you act on the answers)"
)
_OTHERWISE = re.compile(r"(?<=[.!?]\s)(?:otherwise|anything (?:less|lower|else))(?:[,:]| and)? ")
_ASKS = re.compile(r"\b(?:if|unless|can|may|must)\b")


@dataclass(frozen=True)
class Outline:
    trigger: Trigger | None
    roll: Roll | None
    marks: list[Mark]
    end: int
    """Of the words that it covers."""
    doubt: str = ""
    """Why a roll or a result that is mentioned makes no roll."""

    @property
    def opening_end(self) -> int:
        return self.marks[0].start if self.marks else self.end


def outline(reader: PartReader, end: int, *, rolled: bool | None) -> Outline:
    flow, notes = reader.flow[:end], reader.notes
    folded = fold(flow)
    marks = find_marks(folded, foreign=notes.foreign)
    if len(marks) > _MOST_MARKS:
        notes.leave(flow)
        notes.warnings.append(_("It has too many ranges for one move, so they stay as text."))
        marks = []
    marks, advanced = without_advanced(folded, marks)
    for at in advanced:
        reader.await_advance(at)
    if notes.known:
        marks = _with_either_way(folded, _with_otherwise(folded, marks))
    opening = flow[: marks[0].start] if marks else flow
    roll = find_roll(opening, foreign=notes.foreign, has_outcomes=bool(marks or rolled))
    doubt = ""
    if roll and roll.is_loose and not (marks or rolled or notes.is_typed):
        roll = None
    if rolled:
        roll = roll or Roll(len(opening), "stat")
    else:
        roll, doubt = _own_roll(flow, roll, marks, foreign=notes.foreign)
    if rolled is False:
        roll = None
    if doubt and not notes.is_imported:
        notes.warnings.append(doubt)
    is_told = roll and roll.start < len(opening)
    trigger = find_trigger(opening, roll.start if roll and (is_told or not rolled) else None)
    return Outline(trigger, roll, marks, end, doubt)


def _own_roll(
    flow: str, roll: Roll | None, marks: Sequence[Mark], *, foreign: bool
) -> tuple[Roll | None, str]:
    qualities = {band.quality for bands in bands_of(marks) for band in bands}
    is_whole = len(qualities - {"critical"}) > 1
    if roll and roll.replaces and not is_whole:
        return None, _("It seems to change another move's roll, so it stays as text.")
    if roll or not marks:
        return roll, ""
    if len(marks) > 1 and is_whole and marks[0].opens_sentence:
        return find_roll(flow, foreign=foreign) or Roll(marks[0].start, "stat"), ""
    return None, _("It mentions a result but makes no roll, so it stays as text.")


def _with_either_way(folded: str, marks: list[Mark]) -> list[Mark]:
    """What follows both hits with "either way" is for both."""
    for match in _FOR_BOTH_HITS.finditer(folded):
        earlier = [mark for mark in marks if mark.start < match.start()]
        if any(mark.start == match.start() for mark in marks):
            continue
        if len(earlier) > 1 and all(band.quality == "mixed" for band in bands_of(earlier)[-1]):
            hit = Mark(*match.span(), span=None, label="hit", opens_sentence=True)
            return [*earlier, hit, *marks[len(earlier) :]]
    return marks


def _with_otherwise(folded: str, marks: list[Mark]) -> list[Mark]:
    """After the hits, and with no "if" to answer, "otherwise" is the miss."""
    has_miss = any(band.quality == "miss" for bands in bands_of(marks) for band in bands)
    match = _OTHERWISE.search(folded, marks[-1].end) if marks and not has_miss else None
    if not match or _ASKS.search(folded, marks[-1].end, match.start()):
        return marks
    return [*marks, Mark(*match.span(), span=None, label="miss", opens_sentence=True)]
