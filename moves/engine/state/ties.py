"""Where a sheet keeps its ties."""

from typing import Literal

from ..rules import BOND, TieKind
from .sheets import Actor, Sheet


def tie_key(kind: str, toward: Actor) -> str:
    return f"{kind}/{toward}"


def tie_counter(kind: str, toward: Actor) -> tuple[Literal["bonds", "ties"], str]:
    """Bonds have a group of their own, in stored sheets and plays and in the routes."""
    return ("bonds", toward) if kind == BOND else ("ties", tie_key(kind, toward))


def tie_named(group: str, key: str) -> tuple[str, Actor]:
    """The kind, and whom it is toward."""
    kind, _slash, toward = (BOND, "", key) if group == "bonds" else key.partition("/")
    return kind, Actor(toward)


def tie_strength(sheet: Sheet, kind: TieKind, toward: Actor) -> int:
    """A yes or a sentence counts as 1."""
    if kind.form == "words":
        return int(bool(sheet.tie_words.get(tie_key(kind.key, toward))))
    group, key = tie_counter(kind.key, toward)
    held: int = getattr(sheet, group).get(key, 0)
    return min(held, 1) if kind.form == "yes" else held
