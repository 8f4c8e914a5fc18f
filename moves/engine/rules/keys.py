"""Finding a game's parts by key, and what they are called."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar


class Keyed(Protocol):
    @property
    def key(self) -> str: ...


K = TypeVar("K", bound=Keyed)


def find(items: Iterable[K], key: str) -> K | None:
    for item in items:
        if item.key == key:
            return item
    return None


def part_key(part: Any) -> str:
    """A margin has no key, and goes by its number."""
    return str(part.key if hasattr(part, "key") else part.least)


def name_of(part: Any) -> str:
    return str(next(getattr(part, n) for n in ("label", "name", "title") if hasattr(part, n)))


def label_of(parts: Iterable[Keyed], key: str) -> str:
    part = find(parts, key)
    return name_of(part) if part else key
