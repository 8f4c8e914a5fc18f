"""The box's text, cut where its words were understood."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from moves.engine import kinds
from moves.importing.transcripts import Stretch
from moves.writing import Reading
from moves.writing.harm import matter_of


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


def differences(theirs: str, mine: str) -> list[tuple[str, bool]]:
    """Their text in pieces, each with whether mine reads otherwise there."""
    words, own = (re.findall(r"\s*\S+", text) for text in (theirs, mine))
    matcher = SequenceMatcher(None, [w.strip() for w in words], [w.strip() for w in own])
    return [
        ("".join(words[start:end]), change != "equal")
        for change, start, end, *_mine in matcher.get_opcodes()
        if start < end
    ]


def _understood(reading: Reading) -> Iterator[tuple[Stretch, str]]:
    read, runs = reading.typed.move, dict(reading.move.runs())
    if reading.move.roll:
        yield from ((at, "roll") for at in (read.roll_at, *read.ranges_at))
    for at, run, step in reading.sources:
        kept = [matter_of(reading.game, each) for each in runs.get(run, ())]
        if step is None or matter_of(reading.game, step) in kept:
            yield at, "pick" if isinstance(step, kinds.Choose) else "effect"
