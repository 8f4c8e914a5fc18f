"""What is wrong with a game's rules, and how each place in them is named."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from dataclasses import field as attribute

from pydantic_core import ErrorDetails

from ..wording import _, about, listed, with_terms


@dataclass(frozen=True)
class Place:
    """With nothing given, the game's own settings."""

    part: str = ""
    """The game's collection: `stats`, `moves` and so on."""
    key: str = ""
    run: str = ""
    """Within a move, a run of steps, or the outcome or option that holds it."""
    step: int | None = None
    """Counts from 0 along the run."""

    def __str__(self) -> str:
        step = "" if self.step is None else _("step %d") % (self.step + 1)
        return " › ".join(filter(None, (self.part, self.key, self.run, step)))

    def at(self, run: str, step: int | None = None) -> "Place":
        return replace(self, run=run, step=step)

    def fault(self, message: str, field: str = "") -> "Fault":
        return Fault(self, field, message)


@dataclass(frozen=True)
class Fault:
    place: Place
    field: str
    message: str
    names: tuple[str, ...] = attribute(default=(), compare=False)
    """Its place as a GM knows it: the part, and then where in that."""

    @property
    def sentence(self) -> str:
        """For a page. `str` gives the keys, which a file's writer can search for."""
        if not self.names:
            return str(self.message)
        return str(about(with_terms(self.names[0], listed(self.names[1:])), self.message))

    def __str__(self) -> str:
        where = " › ".join(filter(None, (str(self.place), self.field)))
        return f"{where}: {self.message}"


class FaultyRulesError(Exception):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def explain(error: ErrorDetails) -> str:
    """A value's fault in a writer's words, or nothing if there are none better than pydantic's."""
    return {
        "missing": _("Fill this in."),
        "greater_than_equal": _("This must be %(ge)d or more.") % error.get("ctx", {}),
        "less_than_equal": _("This must be %(le)d or less.") % error.get("ctx", {}),
        "string_pattern_mismatch": _("A key is made of letters, digits, “-” and “_”."),
        "dice": error["msg"],
        "kind": error["msg"],
    }.get(error["type"], "")


def repeated(keys: Iterable[str]) -> list[str]:
    return [key for key, count in Counter(keys).items() if count > 1]


def unknown(part: str, key: str) -> str:
    return {
        "stats": _("The game has no stat “%s”."),
        "tracks": _("The game has no track “%s”."),
        "conditions": _("The game has no Condition “%s”."),
        "fields": _("The game has no sheet field “%s”."),
        "modifiers": _("The game has no modifier “%s”."),
        "playbooks": _("The game has no playbook “%s”."),
        "guides": _("The game has no guide “%s”."),
        "moves": _("The game has no move “%s”."),
        "tie_kinds": _("The game has no tie “%s”."),
        "ranks": _("The game has no rank “%s”."),
        "progress_lists": _("The game has no list of progress tracks “%s”."),
        "items": _("The game has no item “%s”."),
        "tables": _("The game has no table “%s”."),
        "lists": _("The move has no list “%s”."),
        "options": _("The move has no option “%s”."),
    }[part] % key
