"""Tells a line that was wrapped from one that really ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from .lines import Line
from .spelling import JOINING_WORDS, has_case

_WIDTHS = range(20, 140)
_LONG = 0.7
_FULL = 0.92
_WRAPPED_SHARE = 0.4


@dataclass(frozen=True)
class Wrapping:
    cased: bool
    width: int | None
    """`None` if the source isn't hard-wrapped."""

    @classmethod
    def of(cls, lines: Sequence[Line]) -> Self:
        cased = any(has_case(line.text) for line in lines if line.closed or line.kind == "item")
        lengths = sorted(map(_length, lines))
        width = lengths[len(lengths) * 97 // 100] if lengths else 0
        unfinished = [
            not line.closed
            for line, following in pairwise(lines)
            if _length(line) >= width * _LONG and following.kind == "prose"
        ]
        wrapped = width in _WIDTHS and sum(unfinished) > len(unfinished) * _WRAPPED_SHARE
        return cls(cased, width if wrapped else None)

    def is_full(self, line: Line, following: Line) -> bool:
        """Whether the next word wouldn't have fitted."""
        needed = _length(line) + 1 + len(following.markdown.partition(" ")[0])
        return self.width is not None and needed > self.width * _FULL

    def is_cut(self, line: Line, following: Line) -> bool:
        """Whether the words themselves show that the sentence goes on."""
        if line.closed:
            return False
        return (
            (self.cased and following.text[:1].islower())
            or line.folded.endswith((",", "(", " +"))
            or bool(JOINING_WORDS.fullmatch(line.folded.rpartition(" ")[2]))
        )


def _length(line: Line) -> int:
    return len(line.markdown) + (line.depth + 2 if line.kind == "item" else 0)
