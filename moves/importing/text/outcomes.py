"""Gives each result of a roll the stretches that speak of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadChoice, ReadOutcome, Stretch, Whom

from . import parts
from .asides import words_note
from .blocks import BULLET, as_flow, blocks_in
from .cases import merged
from .choices import find_cue
from .notes import Notes
from .parts import Part
from .ranges import Band, bands_of
from .references import AS_ANOTHER, leaned_on
from .spelling import before, excerpt, fold
from .tokens import Mark

_LIKELY_HURT: dict[str, Whom] = {"critical": "target", "success": "target", "miss": "self"}
_OPENING = 20
_WAIVES = r"(?:\b(?:ignore|avoid|skip|no)|(?:n't|\bnot|\bwithout)(?: need to| have to)? \w+)"
_ON_TOP = re.compile(r"\b(?:also|another|plus) (?:\w+ )?$")


def read_outcome_text(text: str) -> tuple[str, tuple[Effect, ...], ReadChoice | None]:
    """One result's words, its effects and its choice. The choice's options leave the words."""
    flow = as_flow(blocks_in(text))
    part = parts.PartReader(flow, Notes()).read(0, len(flow))
    return part.text, part.effects, part.choice


@dataclass
class Gathered:
    """The parts that speak of each outcome: of it alone, of any hit, and of every result."""

    own: dict[Band, list[Part]] = field(default_factory=dict)
    shared: dict[Band, list[Part]] = field(default_factory=dict)
    always: list[Part] = field(default_factory=list)

    def parts(self, band: Band) -> list[Part]:
        return [*self.shared.get(band, []), *self.own.get(band, [])]

    def in_case(self, case: str) -> "Gathered":
        def only(found: dict[Band, list[Part]]) -> dict[Band, list[Part]]:
            kept = {band: [p for p in each if p.case in ("", case)] for band, each in found.items()}
            return {band: each for band, each in kept.items() if each}

        return Gathered(only(self.own), only(self.shared), self.always)


def likely_hurt(bands: Sequence[Band]) -> Whom | None:
    return next(filter(None, (_LIKELY_HURT.get(band.quality) for band in bands)), None)


def read_outcomes(reader: parts.PartReader, marks: Sequence[Mark]) -> tuple[ReadOutcome, ...]:
    return settle(reader, gather(reader, marks, len(reader.flow)))


def gather(
    reader: parts.PartReader, marks: Sequence[Mark], last: int, others: Sequence[Stretch] = ()
) -> Gathered:
    """Of the flow up to `last`. The `others` are outcomes that lie beyond."""
    limits = [*(mark.start for mark in marks[1:]), last][: len(marks)]
    ends = [_outcome_end(reader, m.end, limit) for m, limit in zip(marks, limits, strict=True)]
    reader.stretches = [*((mark.end, end) for mark, end in zip(marks, ends, strict=True)), *others]
    found, notes = Gathered(always=reader.every_outcomes(marks) if marks else []), reader.notes
    for mark, end, limit, bands in zip(marks, ends, limits, bands_of(marks), strict=True):
        stray = reader.words(end, limit).strip()
        if notes.is_imported:
            notes.pass_over(reader.prose(end, limit))
        elif stray and not stray.startswith(BULLET):
            notes.warnings.append(_("“%s” belongs to no outcome.") % excerpt(stray))
        if not bands:
            words = reader.flow[mark.start : end]
            notes.leave(words)
            notes.warnings.append(_("“%s” has no range, so it stays as text.") % excerpt(words))
            continue
        first, *rest = reader.read_result(mark.end, end, likely_hurt(bands))
        said = [replace(first, start=mark.start), *rest]
        for band in bands:
            (found.shared if len(bands) > 1 else found.own).setdefault(band, []).extend(said)
    return found


def _lean(found: Gathered, notes: Notes) -> None:
    """An outcome that is "as above" has that one's parts, as if they were for any hit."""
    written = sorted(filter(found.own.get, found.own), key=lambda band: found.own[band][0].start)
    for place, band in enumerate(written):
        words = fold(found.own[band][0].text)
        alone = band.quality != "miss" and not found.shared.get(band)
        other = leaned_on(words, written[:place], [*found.own, *found.shared], alone=alone)
        if other and other != band:
            shared = found.shared.setdefault(band, [])
            had = {each.text for each in shared}
            shared += [
                replace(each, start=0) for each in found.parts(other) if each.text not in had
            ]
        elif AS_ANOTHER.match(words):
            notes.leave(found.own[band][0].text)


def settle(reader: parts.PartReader, found: Gathered) -> tuple[ReadOutcome, ...]:
    if cases := reader.cases.names:
        by_case = {case: _settled(reader, found.in_case(case)) for case in cases}
        # A case is an option, which can lead to only one pick.
        for each in chain.from_iterable(by_case.values()):
            if each.second:
                reader.notes.leave(each.text)
        return merged(by_case)
    return _settled(reader, found)


def _settled(reader: parts.PartReader, found: Gathered) -> tuple[ReadOutcome, ...]:
    _lean(found, reader.notes)
    own, shared, always = found.own, found.shared, found.always
    ordered = sorted(shared | own, key=lambda band: -(band.span[0] or 0))
    outcomes = [_outcome(band, shared.get(band, []), own.get(band, []), reader) for band in ordered]
    if always and outcomes and all(each.quality != "miss" for each in outcomes):
        lowest = min(each.low or 1 for each in outcomes)
        text = _("The GM says what happens.")
        outcomes.append(ReadOutcome(high=lowest - 1, quality="miss", text=text))
    for part in always:
        outcomes = [
            each.but(text=f"{each.text} {part.text}", effects=(*each.effects, *part.effects))
            for each in outcomes
        ]
    return tuple(outcomes)


def _outcome_end(reader: parts.PartReader, start: int, limit: int) -> int:
    """An outcome is a paragraph, with any list that follows and the words that bring it in."""
    end, said = start, False
    lines = reader.flow[start:limit].split("\n")
    for place, line in enumerate(lines):
        brings_list = place + 1 < len(lines) and lines[place + 1].startswith(BULLET)
        goes_on = line.startswith(BULLET) or reader.cases.opens_at(end)
        if said and not goes_on and not (brings_list and find_cue(line)):
            break
        said = said or bool(line.strip())
        end += len(line) + 1
    return min(end, limit)


def _effects(shared: list[Part], own: list[Part], flow: str) -> list[Effect]:
    """An outcome's own amount replaces the one that it has from any hit."""

    def sense(effect: Effect) -> object:
        return effect.kind, fold(effect.name), effect.who, effect.amount > 0

    effects = [effect for part in own for effect in part.effects]
    adding = [e for e in effects if e.extra or _ON_TOP.search(fold(before(flow, e.at[0])))]
    sure = [effect for effect in effects if not effect.provided]
    restated = {sense(effect) for effect in sure if effect not in adding}
    is_instead = sure and any(re.search(r"\binstead\W*$", part.text) for part in own)
    first: list[Effect] = []
    last: list[Effect] = []
    for part in shared:
        if own and part.start > own[0].start:
            last += part.effects
        elif not is_instead:
            first += (effect for effect in part.effects if sense(effect) not in restated)
    words = fold(" ".join(part.text for part in own))
    return [*(each for each in first if not _is_waived(each, words)), *effects, *last]


def _is_waived(effect: Effect, words: str) -> bool:
    """As the price of any hit is, by a result that says "ignore the Strain"."""
    name = re.escape(fold(effect.name or effect.kind))
    return bool(re.search(rf"{_WAIVES} (?:(?:the|that|an?|any|[0-9]) )?{name}", words))


def _are_apart(one: ReadChoice, other: ReadChoice) -> bool:
    """A source that repeats a list may not repeat it to the letter."""
    openings = [{fold(option.text)[:_OPENING] for option in each.options} for each in (one, other)]
    return openings[0].isdisjoint(openings[1])


def _is_further(part: Part, earlier: ReadChoice) -> bool:
    words = fold(part.text)
    if not part.choice or re.search(r"\binstead\b", words):
        return False
    is_also = part.choice.who != earlier.who and re.search(r"\b(?:also|as well|too|back)\b", words)
    return bool(is_also) or _are_apart(part.choice, earlier)


def _outcome(
    band: Band, shared: list[Part], own: list[Part], reader: parts.PartReader
) -> ReadOutcome:
    choice = second = None
    for part in (*shared, *own):
        second = part.second or second
        if reader.notes.is_imported and choice and not second and _is_further(part, choice):
            second = part.choice
        elif choice and part.choice and part.adds:
            most = min(choice.most + part.choice.most, len(choice.options))
            least = min(choice.least + part.choice.least, most)
            choice = choice.but(least=least, most=most)
        else:
            choice = part.choice or choice
    for part in (*own, *shared):
        if choice and part.offer and reader.notes.is_imported and not second:
            second = part.offer if _are_apart(part.offer, choice) else None
        elif choice and part.offer:
            reader.notes.leave(part.text, words_note(part.text))
        choice = choice or part.offer
    written = sorted((*shared, *own), key=lambda part: part.start)
    return ReadOutcome(
        low=band.span[0],
        high=band.span[1],
        quality=band.quality,
        text=" ".join(part.text for part in written if part.text),
        effects=_effects(shared, own, reader.flow),
        choice=choice,
        second=second,
    )
