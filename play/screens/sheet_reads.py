"""Which values on the sheets some work has read, and which of them differ between two worlds."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from inspect import isfunction
from types import MethodType
from typing import Any, NamedTuple, NoReturn

from moves.engine import Actor, Sheet, World

_FIELDS = (*Sheet.model_fields, "__pydantic_extra__")


class Place(NamedTuple):
    sheet: Actor
    field: str
    track: str = ""
    """Blank for all of them, and in any other field."""


_TOO_MUCH = Place(Actor(""), "")


class _Tracks(Mapping[str, int]):
    def __init__(self, sheet: Sheet, read: set[Place]) -> None:
        self._sheet, self._read = sheet, read

    def __getitem__(self, key: str) -> int:
        self._read.add(Place(self._sheet.id, "tracks", key))
        return self._sheet.tracks[key]

    def __iter__(self) -> Iterator[str]:
        self._read.add(Place(self._sheet.id, "tracks"))
        return iter(self._sheet.tracks)

    def __len__(self) -> int:
        return len([*iter(self)])


class _StandIn:
    """It is no `Sheet`, so nothing can read it unseen, or use it as a cache's key."""

    def __init__(self, sheet: Sheet, read: set[Place]) -> None:
        self._sheet, self._read, self.tracks = sheet, read, _Tracks(sheet, read)

    def __getattr__(self, name: str) -> Any:
        if name in _FIELDS:
            self._read.add(Place(self._sheet.id, name))
            return getattr(self._sheet, name)
        if isinstance(own := vars(Sheet).get(name), property):
            return own.__get__(self)
        return MethodType(own, self) if isfunction(own) else self._give_up()

    def but(self, **changed: object) -> "_StandIn":
        """For a forecast. What is read of the copy counts as read of the original."""
        return _StandIn(self._sheet.but(**changed), self._read)

    def _give_up(self, *_other: object) -> NoReturn:
        # Noted too, since a template swallows errors.
        self._read.add(_TOO_MUCH)
        raise TypeError("This takes the whole sheet.")

    __eq__ = __hash__ = __iter__ = __repr__ = _give_up


def read_by(work: Callable[[World], object], world: World) -> frozenset[Place] | None:
    """`None` if that can't be told. The work gets stand-ins for the sheets, and must keep none."""
    read = set[Place]()
    sheets: dict[Actor, Any] = {key: _StandIn(sheet, read) for key, sheet in world.sheets.items()}
    try:
        work(replace(world, sheets=sheets))
    except Exception:
        return None
    return None if _TOO_MUCH in read else frozenset(read)


def changed_between(before: Mapping[Actor, Sheet], after: Mapping[Actor, Sheet]) -> set[Place]:
    """Both hold the same characters."""
    found = set[Place]()
    for key, new in after.items():
        if (old := before[key]) is not new:
            found.update(Place(key, f) for f in _FIELDS if getattr(old, f) != getattr(new, f))
            tracks = old.tracks.items() ^ new.tracks.items()
            found.update(Place(key, "tracks", track) for track, _value in tracks)
    return found
