"""Gives each result of a roll the stretches that speak of it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadChoice, ReadOutcome, Whom

from .asides import words_note
from .blocks import BULLET, as_flow, blocks_in
from .choices import find_cue
from .parts import Part, PartReader
from .ranges import Band, Mark, bands_of
from .spelling import before, excerpt, fold

_LIKELY_HURT: dict[str, Whom] = {"critical": "target", "success": "target", "miss": "self"}
_ON_TOP = re.compile(r"\b(?:also|another|plus) (?:\w+ )?$")


def read_outcome_text(text: str) -> tuple[str, tuple[Effect, ...], ReadChoice | None]:
    """One result's words, its effects and its choice. The choice's options leave the words."""
    flow = as_flow(blocks_in(text))
    part = PartReader(flow).read(0, len(flow))
    return part.text, part.effects, part.choice


def read_outcomes(reader: PartReader, marks: Sequence[Mark]) -> tuple[ReadOutcome, ...]:
    shared: dict[Band, list[Part]] = {}
    own: dict[Band, list[Part]] = {}
    limits = [*(mark.start for mark in marks[1:]), len(reader.flow)]
    ends = [_outcome_end(reader.flow, m.end, limit) for m, limit in zip(marks, limits, strict=True)]
    reader.stretches = [(mark.end, end) for mark, end in zip(marks, ends, strict=True)]
    always = reader.every_outcomes(marks)
    for mark, end, limit, bands in zip(marks, ends, limits, bands_of(marks), strict=True):
        notes = reader.words(end, limit).strip()
        if notes and not notes.startswith(BULLET):
            reader.warnings.append(_("“%s” belongs to no outcome.") % excerpt(notes))
        if not bands:
            words = excerpt(reader.flow[mark.start : end])
            reader.warnings.append(_("“%s” has no range, so it stays as text.") % words)
            continue
        hurt = next(filter(None, (_LIKELY_HURT.get(band.quality) for band in bands)), None)
        part = replace(reader.read(mark.end, end, hurt=hurt), start=mark.start)
        for band in bands:
            (shared if len(bands) > 1 else own).setdefault(band, []).append(part)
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


def _outcome_end(flow: str, start: int, limit: int) -> int:
    """An outcome is a paragraph, with any list that follows and the words that bring it in."""
    end, said = start, False
    lines = flow[start:limit].split("\n")
    for place, line in enumerate(lines):
        brings_list = place + 1 < len(lines) and lines[place + 1].startswith(BULLET)
        if said and not line.startswith(BULLET) and not (brings_list and find_cue(line)):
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
    restated = {sense(effect) for effect in effects if effect not in adding}
    is_instead = effects and any(re.search(r"\binstead\W*$", part.text) for part in own)
    first: list[Effect] = []
    last: list[Effect] = []
    for part in shared:
        if own and part.start > own[0].start:
            last += part.effects
        elif not is_instead:
            first += (effect for effect in part.effects if sense(effect) not in restated)
    return [*first, *effects, *last]


def _outcome(band: Band, shared: list[Part], own: list[Part], reader: PartReader) -> ReadOutcome:
    choice = None
    for part in (*shared, *own):
        if choice and part.choice and part.adds:
            most = min(choice.most + part.choice.most, len(choice.options))
            least = min(choice.least + part.choice.least, most)
            choice = choice.but(least=least, most=most)
        else:
            choice = part.choice or choice
    for part in (*own, *shared):
        if choice and part.offer:
            reader.warnings.append(words_note(part.text))
        choice = choice or part.offer
    written = sorted((*shared, *own), key=lambda part: part.start)
    return ReadOutcome(
        low=band.span[0],
        high=band.span[1],
        quality=band.quality,
        text=" ".join(part.text for part in written if part.text),
        effects=_effects(shared, own, reader.flow),
        choice=choice,
    )
