"""What is printed on a page. Lengths are in points, and heights run down the page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from moves.importing.documents.looks import Look

BULLET, EMPTY_BOX, TICKED_BOX = "•", "☐", "☑"


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


@dataclass(slots=True)
class Span:
    text: str
    look: Look
    baseline: float


@dataclass(slots=True)
class Piece:
    """Words that follow each other on one line, with no wide gap."""

    left: float
    right: float
    spans: list[Span]
    top: float = 0
    bottom: float = 0
    size: float = 0
    inside: list["Piece"] = field(default_factory=list)
    """A sidebar is one piece, which holds its lines."""
    edge: float = 0
    margin: float = 0
    """Where the lines of its column end and begin."""
    sidebar: int = 0
    """Tells it from the lines of the main text, and of the other sidebars on its page."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans).strip()


@dataclass(slots=True)
class Page:
    pieces: list[Piece]
    frames: list[Box]
    height: float


def usual_look(spans: Iterable[Span]) -> Look:
    counts: Counter[Look] = Counter()
    for span in spans:
        counts[span.look] += len(span.text)
    return max(counts, key=counts.__getitem__, default=Look(10))


def body_look(pages: Iterable[Page]) -> Look:
    return usual_look(span for page in pages for piece in page.pieces for span in piece.spans)
