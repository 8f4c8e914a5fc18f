"""Reads one move, once its bounds are known."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadMove, ReadOutcome
from moves.importing.transcripts.moves import Wording

from .blocks import as_flow, blocks_in
from .fields import as_wording, description_end, with_results
from .imported import read_imported
from .known import read_known
from .notes import Notes
from .opening import suggest_name
from .outcomes import gather, settle
from .outlines import Outline, outline
from .parts import Part, PartReader
from .people import tends_another
from .picks import with_picks_placed
from .spelling import fold
from .tongues import is_foreign
from .vocabulary import Vocabulary

_MOST_WARNINGS = 20
_TRAILS_OFF = re.compile(r"([^.\n]{10,160})(?:\.\.\.|…)\n")
"""A first line that stands where a trigger would."""
_PAYING = re.compile(r"(?:(?<=you )|(?<=and ))(?:spend|pay|burn) \w+ \w+")


def read_move(name: str, text: str) -> ReadMove:
    """A move from its Markdown. With a blank name, one is suggested."""
    return read_flow(name, as_flow(blocks_in(text))).but(text=text.strip(), source=text)


def read_fields(
    name: str,
    description: str,
    results: Sequence[ReadOutcome],
    choices: str = "",
    *,
    rolled: bool = False,
) -> ReadMove:
    """A move that comes in parts, all Markdown. Another field may say that it is `rolled`."""
    wording = as_wording(description, [each for each in results if each.text], choices)
    return read_wording(name, wording, rolled=rolled or bool(wording.results) or None)


def read_flow(name: str, flow: str, known: Vocabulary | None = None) -> ReadMove:
    return read_wording(name, Wording(flow=flow), known)


def read_wording(
    name: str, wording: Wording, known: Vocabulary | None = None, *, rolled: bool | None = None
) -> ReadMove:
    """Unless something else has settled whether it is `rolled`, the words decide."""
    flow, notes = wording.flow, Notes(known, is_foreign(wording.flow))
    reader = PartReader(flow, notes)
    reader.lists.shared_from = wording.listed[0] or None
    found = outline(reader, description_end(wording), rolled=rolled)
    trigger, roll, marks = found.trigger, found.roll, found.marks
    notes.asks = notes.is_imported and bool(roll)
    words = flow[trigger.start : trigger.end].strip(" ,:.…") if trigger else ""
    if known and tends_another(fold(words)):
        notes.known = replace(known, has_patient=True)
    if (
        roll
        and not words
        and not notes.is_typed
        and (lead := _TRAILS_OFF.match(flow, 0, roll.start))
    ):
        words = lead[1]
    move = ReadMove(name=name, trigger=words, foreign=notes.foreign)
    if roll:
        at = (roll.start, max(roll.start, roll.end))
        move = move.but(rolls=roll.rolls, stat=roll.stat, bonus=roll.bonus, roll_at=at)
        move = move.but(outcomes=_outcomes(reader, wording, found))
    if move.outcomes:
        ranges = [(m.start, m.start + len(flow[m.start : m.end].rstrip(" ,:"))) for m in marks]
        move = move.but(ranges_at=ranges)
    read = read_imported if notes.is_imported else _with_opening
    move = with_picks_placed(read(reader, found, move), reader, found)
    if known and trigger and not move.changes:
        move = move.but(effects=(*_price(flow, found, known), *move.effects))
    reader.lists.own_up()
    lasting = list(_doubts(move, found, notes)) if rolled is None else []
    if not name:
        move = move.but(name=suggest_name(words or flow[:200]) or _("Unnamed move"))
        if not known:
            lasting.insert(0, _("The source gives no name, so this one is a suggestion."))
    warnings = list(dict.fromkeys(notes.warnings))
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [_("More of it stays as text than is listed here.")]
    return move.but(
        left=list(dict.fromkeys(notes.left)),
        wording=wording.but(warnings=warnings),
        warnings=[*lasting, *warnings],
    )


def _outcomes(reader: PartReader, wording: Wording, found: Outline) -> tuple[ReadOutcome, ...]:
    results = [at for at, _outcome in wording.results]
    gathered = gather(reader, found.marks, found.end, results)
    return settle(reader, with_results(reader, wording, gathered) if results else gathered)


def _with_opening(reader: PartReader, found: Outline, move: ReadMove) -> ReadMove:
    # What comes before a trigger is a summary, and what follows it is conditional on it alone.
    # Someone who is typing sees where the trigger was cut, so a comma is sure enough.
    trigger, is_typed = found.trigger, reader.notes.is_typed
    is_cut = trigger and (
        trigger.certain or (is_typed and reader.flow.startswith(",", trigger.end))
    )
    start = trigger.end + 1 if trigger and is_cut else 0
    part = Part()
    if found.roll or not found.marks:
        offers = bool(trigger) and not found.roll
        part = reader.read(start, found.opening_end, borrows=False, offers=offers)
    move = move.but(choice=part.choice or part.offer, effects=part.effects)
    if is_typed:
        return move.but(spends=reader.lists.spent_on(reader.stretches)[1])
    given = (*move.effects, *(each for outcome in move.outcomes for each in outcome.effects))
    gives_hold = any(each.kind == "hold" and each.amount > 0 for each in given)
    return move.but(spends=reader.lists.spare()) if gives_hold else move


def _price(flow: str, found: Outline, known: Vocabulary) -> tuple[Effect, ...]:
    """Of a move that is set off by paying: "When you spend 1 hold"."""
    paying = found.trigger and _PAYING.search(fold(flow), found.trigger.start, found.trigger.end)
    effect = paying and read_known(flow[slice(*paying.span())], known)
    return (effect.but(at=paying.span()),) if paying and effect else ()


def _doubts(move: ReadMove, found: Outline, notes: Notes) -> Iterator[str]:
    if notes.foreign and notes.is_typed:
        yield _("Effects are read in English only. To add one, press “+ Effect” on its row.")
    if move.rolls == "stat" and not move.stat:
        yield _("The source doesn't say what is added to the roll.")
    if move.rolls and not move.outcomes:
        yield _("It rolls, but no outcomes were found.")
    elif move.rolls and not notes.known and not any(mark.span for mark in found.marks):
        yield _("The outcomes have no numbers, so the usual ranges are assumed.")
    elif move.rolls == "conditions" and not any(mark.span and mark.label for mark in found.marks):
        yield _("It adds Conditions. Check whether a high roll is good or bad.")
