"""What is wrong with a game's rules, and how each place in them is named."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .base import gettext as _


@dataclass(frozen=True)
class Place:
    """With nothing given, the game's own settings."""

    part: str = ""
    """The game's collection: `stats`, `moves` and so on."""
    key: str = ""
    hook: str = ""
    """Within a move, a run of steps, or the outcome or option that holds it."""
    step: int | None = None
    """Counts from 0 along the hook."""

    def __str__(self) -> str:
        step = "" if self.step is None else _("step %d") % (self.step + 1)
        return " › ".join(filter(None, (self.part, self.key, self.hook, step)))

    def at(self, hook: str, step: int | None = None) -> "Place":
        return replace(self, hook=hook, step=step)

    def fault(self, message: str, field: str = "") -> "Fault":
        return Fault(self, field, message)


@dataclass(frozen=True)
class Fault:
    place: Place
    field: str
    message: str

    def __str__(self) -> str:
        where = " › ".join(filter(None, (str(self.place), self.field)))
        return f"{where}: {self.message}"


class FaultyRulesError(Exception):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults
