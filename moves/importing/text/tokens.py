"""The landmarks of a move's text: its roll, the start of each outcome, and the calls to pick."""

from dataclasses import dataclass
from typing import Literal

from moves.engine import Quality
from moves.importing.transcripts import Rolls

Label = Quality | Literal["hit"]
Span = tuple[int | None, int | None]
DIE = 6
_LEAST_TOTAL = 2


def opened(low: int | None, high: int | None) -> Span:
    """A penalty can take a total below the least that two dice show."""
    is_bottom = (low or 0) <= _LEAST_TOTAL and (high or 0) >= DIE
    return None if is_bottom else low, high


@dataclass(frozen=True)
class Roll:
    start: int
    rolls: Rolls
    stat: str = ""
    bonus: int = 0
    replaces: bool = False
    """It changes another move's roll: "roll+this instead of that"."""
    end: int = 0
    is_loose: bool = False
    """It has no plus. "Roll with Luck" may as well name a way of rolling as a stat."""


@dataclass(frozen=True)
class Mark:
    """Words such as "On a 7–9,"."""

    start: int
    end: int
    span: Span | None
    label: Label | None
    opens_sentence: bool


@dataclass(frozen=True)
class Cue:
    """Words such as "the GM picks two"."""

    end: int
    who: Literal["player", "gm"]
    least: int | None
    most: int | None
    """`None` is every option."""
    adds: bool = False
    """As in "choose one more"."""
    by_other: bool = False
    start: int = 0
    of_things: bool = False
    """It names what is picked, as in "choose one door", so what follows may be no list."""
    avoids: bool = False
    """What is picked is what doesn't happen."""
