"""Reads moves out of pasted text or Markdown."""

from .book import read_text
from .move import read_move
from .outcomes import read_outcome_text

__all__ = ["read_move", "read_outcome_text", "read_text"]
