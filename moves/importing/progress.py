"""How long work says where it has got to."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many of its pieces are done, and how many there are."""


def silent(_doing: str, _done: int, _total: int) -> None:
    """For when nobody is watching."""
