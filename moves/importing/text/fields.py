"""Reads the outcomes of a move whose source keeps each result apart from its description."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from moves.importing.transcripts import ReadOutcome, Stretch
from moves.importing.transcripts.moves import Wording

from .blocks import as_flow, blocks_in
from .outcomes import Gathered, likely_hurt
from .parts import Part, PartReader
from .ranges import Band, bands_of, find_marks
from .references import needs_more_than_success, without_advanced
from .spelling import fold
from .tokens import Mark

_MOST_MARKS = 6
Piece = tuple[Stretch, list[Band]]
"""Some of a result's words, and the outcomes that they say they are for."""


def as_wording(description: str, results: Sequence[ReadOutcome], choices: str) -> Wording:
    """All in one flow: the description, each result, and then the list."""
    flow, places = as_flow(blocks_in(description)), []
    for markdown in (*(each.text for each in results), choices):
        # The empty line keeps a list from running into the next field's.
        start, flow = len(flow) + 2, f"{flow}\n\n{as_flow(blocks_in(markdown))}"
        places.append((start, len(flow)))
    blanks = [each.but(text="") for each in results]
    listed = places[-1] if choices else (0, 0)
    return Wording(flow=flow, results=list(zip(places, blanks, strict=False)), listed=listed)


def description_end(wording: Wording) -> int:
    starts = [at[0] for at, _outcome in wording.results] + [wording.listed[0]]
    return min(filter(None, starts), default=len(wording.flow))


def _pieces(reader: PartReader, at: Stretch, own: Band) -> Iterator[Piece]:
    """A result may open with its own range, and go on to speak of others."""
    start, end = at
    folded = fold(reader.flow[start:end])
    marks = find_marks(folded, foreign=reader.notes.foreign)
    marks = [each for each in marks if each.opens_sentence or each.span][:_MOST_MARKS]
    marks, advanced = without_advanced(folded, marks)
    for first, last in advanced:
        reader.await_advance((start + first, start + last))
    if not marks or marks[0].start:
        yield (start, start + marks[0].start if marks else end), [own]
    ends = [*(start + each.start for each in marks[1:]), end]
    for mark, bands, last in zip(marks, _bands(marks), ends, strict=False):
        is_heading = len(marks) == 1 and not mark.start and len(bands) <= 1
        yield (start + mark.end, last), [own] if is_heading else bands


def _bands(marks: Sequence[Mark]) -> list[list[Band]]:
    """Alone, a 12+ would pass for the only success of other dice."""
    return [
        [Band(mark.span, "critical")] if mark.span and needs_more_than_success(mark) else bands
        for mark, bands in zip(marks, bands_of(marks), strict=True)
    ]


def with_results(reader: PartReader, wording: Wording, described: Gathered) -> Gathered:
    """The results come first, and the description supplies what they leave out."""
    given = {
        each.quality: (at, Band((each.low, each.high), each.quality))
        for at, each in wording.results
    }
    bands = {band.quality: band for band in (*described.shared, *described.own)}
    bands |= {quality: band for quality, (_at, band) in given.items()}
    found = Gathered(always=described.always)
    for band, parts in described.shared.items():
        found.shared[bands[band.quality]] = list(parts)
    for quality, (at, own) in given.items():
        for stretch, meant in _pieces(reader, at, own):
            is_hit = len(meant) > 1
            takers = [
                each for each in meant if is_hit or each.quality not in given.keys() - {quality}
            ]
            if not takers:
                continue
            parts = reader.read_result(*stretch, likely_hurt(takers))
            for taker in takers:
                band = bands.setdefault(taker.quality, taker)
                (found.shared if is_hit else found.own).setdefault(band, []).extend(parts)
    for band, parts in described.own.items():
        _fill_in(found.own.setdefault(bands[band.quality], []), parts)
    if "critical" in bands and "critical" not in given and "success" in bands:
        inherited = found.parts(bands["success"])
        found.shared[bands["critical"]] = [replace(each, start=0) for each in inherited]
    for band, parts in found.shared.items():
        found.shared[band] = _unsaid(parts, found.own.get(band, []))
    return found


def _fill_in(own: list[Part], described: Sequence[Part]) -> None:
    if not own:
        own += described
    elif not any(each.choice for each in own):
        own += [
            replace(each, text="", effects=(), offer=None, second=None, start=0)
            for each in described
            if each.choice
        ]


def _unsaid(shared: Sequence[Part], own: Sequence[Part]) -> list[Part]:
    """A result often repeats what holds on any hit."""
    said, kept = " ".join(fold(each.text) for each in own), []
    for part in shared:
        if part.case or fold(part.text).rstrip(".:") not in said:
            said += fold(part.text)
            kept.append(part)
    return kept
