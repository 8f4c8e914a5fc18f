"""Check that both databases can hold every value. SQLite alone would take more."""

import re
from collections.abc import Iterator

from ..base import Frozen
from ..rules import Entry, Fault, Place, Sample
from ..wording import Message, _

LARGEST_NUMBER = 10**9
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def value_problem(value: object) -> str:
    if isinstance(value, Message):
        return _("This should be text.")
    if isinstance(value, str) and UNSTORABLE.search(value):
        return _("It holds a character that can't be stored.")
    if isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
        return _("The number is too large.")
    return ""


def value_faults(rule: Frozen, place: Place) -> Iterator[Fault]:
    for name, cell in rule:
        for problem in filter(None, map(value_problem, _values(cell))):
            yield place.fault(problem, name)


def _values(cell: object) -> list[object]:
    """Rules that have a place of their own are checked there."""
    if isinstance(cell, Entry | Sample | dict):
        cell = tuple(dict(cell).items())
    if isinstance(cell, tuple):
        return [value for each in cell for value in _values(each)]
    return [cell]
