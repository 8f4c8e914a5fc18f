"""Makes a playable game of a transcript. Whatever has to be assumed is told in a note."""

from .decisions import Decisions, MoveDecision, PartDecision
from .game import assemble
from .provenance import Provenance
from .results import Assembled, MoveReport, PartReport, Question

__all__ = [
    "Assembled",
    "Decisions",
    "MoveDecision",
    "MoveReport",
    "PartDecision",
    "PartReport",
    "Provenance",
    "Question",
    "assemble",
]
