"""Reads one move, once its bounds are known."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadMove, ReadOutcome
from moves.importing.transcripts.moves import Wording

from .asides import EITHER_WAY
from .blocks import as_flow, blocks_in
from .known import read_known
from .opening import Roll, Trigger, find_roll, find_trigger, suggest_name
from .outcomes import read_outcomes
from .parts import Part, PartReader
from .people import tends_another
from .ranges import Mark, bands_of, find_marks
from .spelling import fold
from .vocabulary import Vocabulary

_MOST_MARKS = 24
_MOST_WARNINGS = 20
_FOR_BOTH_HITS = re.compile(
    rf"{EITHER_WAY.pattern}|(?<=[.!?]\s)(?=take \+[0-9] forward when (?:you )?act)"
)
_OTHERWISE = re.compile(r"(?<=[.!?]\s)(?:otherwise|anything (?:less|lower|else))(?:[,:]| and)? ")
_ASKS = re.compile(r"\b(?:if|unless|can|may|must)\b")
_PAYING = re.compile(r"(?:(?<=you )|(?<=and ))(?:spend|pay|burn) \w+ \w+")


def read_move(name: str, text: str) -> ReadMove:
    """A move from its Markdown. With a blank name, one is suggested."""
    return read_flow(name, as_flow(blocks_in(text))).but(text=text.strip(), source=text)


def read_flow(name: str, flow: str, known: Vocabulary | None = None) -> ReadMove:
    reader = PartReader(flow, known=known)
    marks = find_marks(fold(flow))
    if len(marks) > _MOST_MARKS:
        reader.warnings.append(_("It has too many ranges for one move, so they stay as text."))
        marks = []
    if known:
        marks = _with_either_way(fold(flow), _with_otherwise(fold(flow), marks))
    roll = _roll(flow, marks, reader.warnings)
    opening_end = marks[0].start if marks else len(flow)
    trigger = find_trigger(flow[:opening_end], roll.start if roll else None)
    words = flow[trigger.start : trigger.end].strip(" ,:") if trigger else ""
    if known and tends_another(fold(words)):
        reader.known = replace(known, has_patient=True)
    outcomes = read_outcomes(reader, marks) if roll and marks else ()
    # What comes before a trigger is a summary, and what follows it is conditional on it alone.
    # Someone who is typing sees where the trigger was cut, so a comma is sure enough.
    is_cut = trigger and (trigger.certain or (known and flow.startswith(",", trigger.end)))
    start = trigger.end + 1 if trigger and is_cut else 0
    opening = Part()
    if roll or not marks:
        opening = reader.read(start, opening_end, borrows=False, offers=bool(trigger) and not roll)
    spends = reader.spends() if known else ()
    price = _price(flow, trigger, known) if known and trigger else ()
    reader.warn_of_unused_lists()
    if roll:
        reader.warnings[:0] = _doubts(roll, marks, outcomes, is_seen=bool(known))
    if not name:
        name = suggest_name(words or flow[:200]) or _("Unnamed move")
        if not known:
            reader.warnings.insert(0, _("The source gives no name, so this one is a suggestion."))
    warnings = list(dict.fromkeys(reader.warnings))
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [_("More of it stays as text than is listed here.")]
    return ReadMove(
        name=name,
        trigger=words,
        rolls=roll.rolls if roll else "",
        stat=roll.stat if roll else "",
        bonus=roll.bonus if roll else 0,
        outcomes=outcomes,
        choice=opening.choice or opening.offer,
        effects=(*price, *opening.effects),
        spends=spends,
        roll_at=(roll.start, max(roll.start, roll.end)) if roll else (0, 0),
        ranges_at=[(m.start, m.start + len(flow[m.start : m.end].rstrip(" ,:"))) for m in marks]
        if outcomes
        else (),
        wording=Wording(flow=flow, warnings=warnings),
        warnings=warnings,
    )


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


def _price(flow: str, trigger: Trigger, known: Vocabulary) -> tuple[Effect, ...]:
    """Of a move that is set off by paying: "When you spend 1 hold"."""
    paying = _PAYING.search(fold(flow), trigger.start, trigger.end)
    effect = paying and read_known(flow[slice(*paying.span())], known)
    return (effect.but(at=paying.span()),) if paying and effect else ()


def _roll(flow: str, marks: Sequence[Mark], warnings: list[str]) -> Roll | None:
    roll = find_roll(flow[: marks[0].start] if marks else flow)
    if roll and roll.replaces and not marks:
        warnings.append(_("It seems to change another move's roll, so it stays as text."))
        return None
    if roll or not marks:
        return roll
    qualities = {band.quality for bands in bands_of(marks) for band in bands}
    if len(marks) > 1 and len(qualities - {"critical"}) > 1 and marks[0].opens_sentence:
        return find_roll(flow) or Roll(marks[0].start, "stat")
    warnings.append(_("It mentions a result but makes no roll, so it stays as text."))
    return None


def _doubts(
    roll: Roll, marks: Sequence[Mark], outcomes: Sequence[ReadOutcome], *, is_seen: bool
) -> Iterator[str]:
    if roll.rolls == "stat" and not roll.stat:
        yield _("The source doesn't say what is added to the roll.")
    if not outcomes:
        yield _("It rolls, but no outcomes were found.")
    elif not is_seen and not any(mark.span for mark in marks):
        yield _("The outcomes have no numbers, so the usual ranges are assumed.")
    elif roll.rolls == "conditions" and not any(mark.span and mark.label for mark in marks):
        yield _("It adds Conditions. Check whether a high roll is good or bad.")
