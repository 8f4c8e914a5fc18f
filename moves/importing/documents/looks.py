"""Tells headings, and their ranks, by how they are set."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

LARGER = 1.12
_MOST_WORDS = 14
_MOST_PLAIN_WORDS = 8
_LEVELS = 6
_SENTENCE = re.compile(
    r"[.,;:]\W?$|^when(?:ever)? you|^on an? |^(?:choose|pick) (?:\d|one|two|three)|\d ?[:–-]|\+|: ",
    re.IGNORECASE,
)


class Look(NamedTuple):
    size: float
    bold: bool = False
    capitals: bool = False
    family: str = ""
    colour: int = 0
    """Roughly: black and a dark grey are the same."""

    def differs_from(self, body: "Look") -> bool:
        """In more than weight and size."""
        return (self.family, self.colour) != (body.family, body.colour)


def is_heading(text: str, look: Look, body: Look) -> bool:
    words = len(text.split())
    if sum(map(str.isalpha, text[:40])) <= 1 or look.size * LARGER < body.size * 0.95:
        return False
    if look.size >= body.size * LARGER:
        is_prose = words > _MOST_PLAIN_WORDS // 2 and re.search(r"[a-z][.,][”\"]?$", text)
        return words <= _MOST_WORDS and not is_prose
    stands_out = (look.bold and not body.bold) or look.capitals or look.differs_from(body)
    is_name = words <= _MOST_PLAIN_WORDS and not text[0].islower() and not _SENTENCE.search(text)
    return stands_out and is_name


def heading_levels(looks: Iterable[Look]) -> dict[Look, int]:
    """Larger type ranks higher. With too many sizes, a rare one ranks with the next below it."""
    counts = Counter(looks)
    sizes: Counter[float] = Counter()
    for look, count in counts.items():
        sizes[look.size] += count
    common = [size for size, _count in sizes.most_common(_LEVELS)]
    return {look: min(_LEVELS, 1 + sum(size > look.size for size in common)) for look in counts}
