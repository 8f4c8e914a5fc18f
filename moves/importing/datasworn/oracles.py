"""A file's oracles as tables to roll on, its truths as guides, and its NPCs."""

from .bench import Bench


def add_oracles(bench: Bench) -> None:
    """It runs once the sheet is made, and before any move is."""
