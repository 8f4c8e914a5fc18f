"""What is wrong with a game's rules, and how each place in them is named."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from .base import gettext as _
from .rules import Move
from .steps import AnyStep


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


def part_key(part: Any) -> str:
    """A margin has no key, and goes by its number."""
    return str(part.key if hasattr(part, "key") else part.least)


def outcome_hook(key: str, when: str) -> str:
    """Each form of a move can have a `mixed` of its own: `mixed:plain` and `mixed:variant`."""
    return key if when == "always" else f"{key}:{when}"


def option_hook(list_key: str, key: str) -> str:
    return f"{list_key}/{key}"


def hooks_of(move: Move) -> dict[str, tuple[AnyStep, ...]]:
    """`Move.hooks()`, with the outcomes of different forms told apart."""
    outcomes = {outcome_hook(each.key, each.when): each.steps for each in move.outcomes}
    keys = {outcome.key for outcome in move.outcomes}
    return {hook: steps for hook, steps in move.hooks() if hook not in keys} | outcomes
