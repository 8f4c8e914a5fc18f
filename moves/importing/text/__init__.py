"""Reads moves out of pasted text or Markdown."""

from .book import read_text
from .move import read_move
from .outcomes import read_outcome_text
from .typed import Typed, read_typed
from .vocabulary import Vocabulary

__all__ = ["Typed", "Vocabulary", "read_move", "read_outcome_text", "read_text", "read_typed"]
