"""A file's assets, as moves that a character can take."""

from .bench import Bench


def add_assets(bench: Bench) -> None:
    """It runs once the sheet and the tables are made, and every move has its key."""
