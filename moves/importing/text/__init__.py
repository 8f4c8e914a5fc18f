"""Reads moves out of pasted text or Markdown."""

from .book import MOST_CHARACTERS, MOST_MOVES, read_text
from .effects import effects_in
from .move import read_move
from .outcomes import read_outcome_text

__all__ = [
    "MOST_CHARACTERS",
    "MOST_MOVES",
    "effects_in",
    "read_move",
    "read_outcome_text",
    "read_text",
]
