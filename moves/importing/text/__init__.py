"""Reads moves out of pasted text or Markdown."""

from .book import read_book, read_text
from .move import read_fields, read_move
from .outcomes import read_outcome_text
from .rereading import in_game, language_note
from .typed import Typed, read_typed
from .vocabulary import Vocabulary

__all__ = [
    "Typed",
    "Vocabulary",
    "in_game",
    "language_note",
    "read_book",
    "read_fields",
    "read_move",
    "read_outcome_text",
    "read_text",
    "read_typed",
]
