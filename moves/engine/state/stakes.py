"""What is agreed about a roll before its dice are thrown."""

from typing import Literal

from ..base import Frozen
from .sheets import NOBODY, Actor

Scale = Literal["position", "effect"]


class Shift(Frozen):
    """It rides on the line that tells of it, so whatever strikes the line takes it away."""

    scale: Scale
    by: int = 0
    lands: bool = False
    """The effect has been had, so a later shift has ticks to put right."""


class Stakes(Frozen):
    """As the GM set them: the keys of two options, and of a clock."""

    position: str
    effect: str
    clock: str = ""


class Bargain(Frozen):
    by: str
    """The name of whoever offers it."""
    words: str = ""


class Proffers(Frozen):
    """What others hold out to the roller. None of it costs anything until the dice are thrown."""

    helper: Actor = NOBODY
    help_words: str = ""
    bargains: tuple[Bargain, ...] = ()
