"""The box's text, cut where its words were understood."""

from collections.abc import Iterator

from moves.engine import kinds
from moves.importing.transcripts import Stretch
from moves.writing import Reading
from moves.writing.runs import subject_of


def pieces(reading: Reading) -> Iterator[tuple[str, str]]:
    """Each is some text and its tone, which is blank for words that do nothing."""
    typed, cursor = reading.typed, 0
    marks = [(typed.in_source(at), tone) for at, tone in _understood(reading)]
    name = (0, len(typed.source[: typed.body].rstrip())), "name"
    for (start, end), tone in sorted({name, *marks}):
        if cursor <= start < end:
            yield typed.source[cursor:start], ""
            yield typed.source[start:end], tone
            cursor = end
    yield typed.source[cursor:], ""


def _understood(reading: Reading) -> Iterator[tuple[Stretch, str]]:
    read, runs = reading.typed.move, dict(reading.move.runs())
    if reading.move.roll:
        yield from ((at, "roll") for at in (read.roll_at, *read.ranges_at))
    for at, run, step in reading.sources:
        if step is None or subject_of(step) in map(subject_of, runs.get(run, ())):
            yield at, "pick" if isinstance(step, kinds.Choose) else "effect"
