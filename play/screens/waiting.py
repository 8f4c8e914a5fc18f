"""Which of the plays that wait for an answer show a value that a write has changed on a sheet.

Any of them might, and few do. Laying all of them out again took a millisecond for each.
"""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

from moves.engine import Actor, Pinned, Sheet, World

from ..table_state import TableState
from ..visibility import views_of
from . import log
from .parts import Content, Contents, Made, unpacked
from .sheet_reads import Place, changed_between, read_by
from .touched import setting_of

TABLES_KEPT = 512


class _Reading(NamedTuple):
    of: Pinned
    places: frozenset[Place] | None
    """`None` for a play that may show anything."""

    def shows(self, changed: set[Place]) -> bool:
        return self.places is None or not changed.isdisjoint(self.places)

    def holds(self, pinned: Pinned, changed: set[Place]) -> bool:
        """With other values, a layout may take another path, and read others."""
        return self.of == pinned and (self.places is None or not self.shows(changed))


@dataclass(frozen=True)
class _Survey:
    """What each waiting play read of these sheets."""

    setting: object = None
    sheets: Mapping[Actor, Sheet] = field(default_factory=dict)
    readings: Mapping[int, _Reading] = field(default_factory=dict)


@lru_cache(maxsize=TABLES_KEPT)
def _last_survey(_slug: str) -> list[_Survey]:
    return [_Survey()]


class _Unkept(Contents):
    """One that was rendered before would read nothing."""

    def reused(self, content: Content, _key: Hashable) -> Content:
        return content


def _render_for_all(state: TableState, number: int, world: World) -> list[str]:
    seen_by, made = views_of(replace(state, world=world)), Made()
    viewers = {seat.audience_in(""): seat for seat in state.seats.values()}.values()
    bundles = (
        bundle
        for view in map(seen_by, viewers)
        if number in view.plays
        for bundle in log.bundles_of(_Unkept(view, made), [number])
    )
    return [part.content.html for part in unpacked(bundles)]


def showing_the_change(before: TableState, after: TableState, numbers: Iterable[int]) -> set[int]:
    """Of these plays, which the write left as they were. Only values on sheets may differ."""
    kept, sheets, setting = _last_survey(before.table.slug), before.world.sheets, setting_of(before)
    if (last := kept[0]).setting != setting:
        last = _Survey(sheets=sheets)
    since, readings = changed_between(last.sheets, sheets), {}
    for number in numbers:
        reading, pinned = last.readings.get(number), before.plays[number]
        if not (reading and reading.holds(pinned, since)):
            render = partial(_render_for_all, before, number)
            reading = _Reading(pinned, read_by(render, before.world))
        readings[number] = reading
    kept[0] = _Survey(setting, sheets, readings)
    changed = changed_between(sheets, after.world.sheets)
    return {number for number, reading in readings.items() if reading.shows(changed)}
