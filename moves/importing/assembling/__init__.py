"""Makes a playable game of a transcript. Whatever has to be assumed is told in a note."""

from .game import assemble

__all__ = ["assemble"]
