"""Finishes the reading of an imported move, which nobody watches as it is made."""

import re
from collections.abc import Sequence
from dataclasses import replace

from moves.importing.transcripts import Effect, ReadMove, ReadOutcome

from .beginnings import read_beginning, read_spending, with_late_bonuses
from .blows import with_blow_changed, with_blow_repeated
from .changes import ChangeReader
from .effects import read_effects
from .nesting import with_lists_named
from .notes import Notes
from .offers import has_unasked_choice
from .outlines import Outline
from .parts import PartReader
from .references import without_results_named
from .roll_bonuses import read_roll_bonuses
from .spelling import NUMBER, fold

_COUNTS = re.compile(rf"\b(?:{NUMBER}|either|both)\b(?![+-])|\bbut:$")
"""Such a result may mean some of a list that no pick was found for."""


def read_imported(reader: PartReader, found: Outline, move: ReadMove) -> ReadMove:
    notes = reader.notes
    if not found.roll and (changed := _as_change(reader, found, move)):
        return changed
    if found.doubt:
        notes.warnings.append(found.doubt)
        notes.leave(reader.flow)
        return move
    beginning = read_beginning(reader, found.trigger, found.roll, found.opening_end)
    part, outcomes = beginning.part, move.outcomes
    if outcomes and not notes.foreign:
        outcomes = with_blow_repeated(outcomes, notes)
        outcomes = tuple(
            with_blow_changed(each.but(effects=(*beginning.after, *each.effects)), notes)
            for each in with_late_bonuses(reader, with_lists_named(outcomes, notes))
        )
        bonuses = read_roll_bonuses(reader, move.name, found.opening_end)
        others = (e for e in part.effects if not any(b.at[0] <= e.at[0] < b.at[1] for b in bonuses))
        part = replace(part, effects=(*others, *bonuses))
        _forget_plain_results(notes, outcomes)
        is_bare = found.roll and found.roll.rolls == "stat" and not found.roll.stat
        move = move.but(
            is_tallied=bool(is_bare and move.roll_at[1] > move.roll_at[0] and bonuses[1:])
        )
        for each in outcomes:
            for sentence in () if each.choice else has_unasked_choice(each.text):
                notes.leave(sentence)
    elif found.roll and not outcomes:
        notes.leave(reader.flow)
    if notes.foreign:
        notes.leave(reader.flow)
    given = [*part.effects, *(effect for each in outcomes for effect in each.effects)]
    for sentence in _spent_later(given):
        notes.leave(sentence)
    for label in reader.cases.labels:
        notes.take_back(label)
    track, spends = read_spending(reader, given)
    if any(_COUNTS.search(fold(each.text).partition("\n")[0]) for each in outcomes):
        for listed in reader.lists.unused_after(found.opening_end):
            notes.leave(listed)
    return move.but(
        choice=part.choice or part.offer,
        effects=_for_now(reader, part.effects, given),
        outcomes=[each.but(effects=_for_now(reader, each.effects, given)) for each in outcomes],
        spends=spends,
        spends_track=track,
    )


def _forget_plain_results(notes: Notes, outcomes: Sequence[ReadOutcome]) -> None:
    """Nothing is left to do in "take the 10+ result", if that result is only words."""
    lows = {each.low for each in outcomes if not (each.effects or each.choice)}
    for words in list(notes.left):
        rest = without_results_named(words, lows)
        if rest != words and not read_effects(rest, notes.known)[1]:
            notes.left.remove(words)


def _spent_later(given: Sequence[Effect]) -> list[str]:
    """The sentences that offer to spend what the move itself gives."""
    gains = {(each.kind, each.name) for each in given if each.amount > 0}
    return [e.provided for e in given if e.provided and e.price and (e.kind, e.name) in gains]


def _for_now(
    reader: PartReader, effects: Sequence[Effect], given: Sequence[Effect]
) -> tuple[Effect, ...]:
    """A move that gives something often goes on to say how that is spent, later."""
    gains = {(each.kind, each.name) for each in given if each.amount > 0}
    later = _spent_later(given)
    return tuple(
        each
        for each in effects
        if each.provided not in later
        if not (each.price and (each.kind, each.name) in gains)
        or (each.kind != "hold" and not reader.flow.startswith(" to ", each.at[1]))
    )


def _as_change(reader: PartReader, found: Outline, move: ReadMove) -> ReadMove | None:
    notes = reader.notes
    if notes.foreign or not notes.known:
        return None
    changes = ChangeReader(reader, notes.known, move.name, found.trigger)
    if not (change := changes.read(found.marks, found.opening_end)):
        return None
    reader.asides += changes.said
    for sentence in changes.said:
        notes.take_back(sentence)
    notes.pass_over(reader.prose(0, found.opening_end if change.outcomes else found.end))
    return move.but(changes=change)
