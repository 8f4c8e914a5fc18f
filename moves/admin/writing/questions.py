"""What the page asks about a name that the game doesn't have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from moves.writing import Correction, Reading
from moves.writing.parts import Missing

from .forms import as_json


@dataclass(frozen=True)
class Question:
    missing: Missing
    making: str
    leaving: str
    near: str
    """The game's own name that it may be a slip for."""
    typed: str
    meant: str
    """The words of the box that have the slip, and the same without it."""


def questions(reading: Reading) -> Iterator[Question]:
    for missing in reading.missing:
        asked, near = Correction(name=missing.name), missing.near
        name = re.compile(re.escape(missing.name), re.IGNORECASE)
        source = reading.typed.source
        if missing.part == "stats":
            # A stat's name is often an everyday word, which has to stay where it isn't rolled.
            typed = source[slice(*reading.typed.in_source(reading.typed.move.roll_at))]
        else:
            typed = missing.name if missing.name in source else ""
        meant = near.join(name.split(typed))
        making = as_json(asked.but(make=missing.part))
        yield Question(
            missing, making, as_json(asked), near if meant != typed else "", typed, meant
        )
