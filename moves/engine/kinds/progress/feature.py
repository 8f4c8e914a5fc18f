"""How a sheet shows its progress tracks, and what can be wrong with a list of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...queries import Feature, Meter, Shelf, limits
from ...rules import (
    LONGEST_PROGRESS_NAME,
    Fault,
    Game,
    Place,
    ProgressList,
    Rank,
    find,
    repeated,
    unknown,
)
from ...state import Sheet, World
from ...wording import _
from .gauges import PROGRESS, Gauge, Progress, gauges_for, gauges_on, ranks_of

MOST_AT_A_GLANCE = 3
QUARTERS = 4

limits.limit(PROGRESS.name, 100, _("a sheet holds %d progress tracks at most"))


@dataclass(frozen=True)
class ProgressRow:
    gauge: Gauge

    @property
    def quarters(self) -> list[int]:
        """How full each box is drawn. A track that can go below zero shows only its number."""
        gauge, box = self.gauge, self.gauge.listing.ticks
        places = range(0 if gauge.listing.least else gauge.boxes)
        return [round(min(max(gauge.ticks - n * box, 0), box) * QUARTERS / box) for n in places]

    @property
    def terms(self) -> list[str]:
        gauge = self.gauge
        terms = (
            "" if gauge.listing.least else gauge.measure,
            gauge.rank.label if gauge.rank else "",
            _("shared") if gauge.progress.shared else "",
            _("times filled: %d") % gauge.laps if gauge.laps else "",
        )
        return [str(term) for term in terms if term]


@dataclass(frozen=True, kw_only=True)
class ProgressShelf(Shelf):
    listing: ProgressList
    ranks: list[Rank]
    lack: str
    """Why no more can be added."""


def _is_listed(gauge: Gauge, sheet: Sheet) -> bool:
    return gauge.owner == sheet.id or (gauge.progress.shared and not sheet.npc)


class ProgressTracks(Feature):
    place = PROGRESS
    title = _("Progress")

    def shelves(self, game: Game, world: World, sheet: Sheet) -> list[ProgressShelf]:
        """Each of its lists, with any tracks that others have shared."""
        every = [g for g in gauges_for(game, world, sheet.id) if _is_listed(g, sheet)]
        return [
            ProgressShelf(
                listing.key,
                listing.label,
                [ProgressRow(gauge) for gauge in every if gauge.listing is listing],
                listing.section,
                listing=listing,
                ranks=ranks_of(game, listing),
                lack=limits.lack_of_room(world, sheet.id, PROGRESS.name),
            )
            for listing in filter(sheet.has, game.progress_lists)
        ]

    def underway(self, game: Game, sheet: Sheet) -> list[ProgressRow]:
        """Those that are furthest along, of the ones that were begun in play."""
        every = gauges_on(game, sheet) if PROGRESS[sheet] else ()
        shown = (gauge for gauge in every if gauge.listing.at_a_glance and not gauge.is_standing)
        ordered = sorted(shown, key=lambda gauge: -gauge.ticks / gauge.size)[:MOST_AT_A_GLANCE]
        return [ProgressRow(gauge) for gauge in ordered]

    def meters(self, game: Game, sheet: Sheet) -> list[Meter]:
        rows = self.underway(game, sheet)
        return [Meter(row.gauge.progress.name, row.gauge.measure, row.quarters) for row in rows]

    def uses(self, held: Progress) -> list[tuple[str, str]]:
        return [("progress_lists", held.list), ("ranks", held.rank)]

    def faults(self, game: Game) -> Iterator[Fault]:
        for listing in game.progress_lists:
            yield from _list_faults(game, listing, Place("progress_lists", listing.key))


def _list_faults(game: Game, listing: ProgressList, place: Place) -> Iterator[Fault]:
    for key in listing.ranks:
        if not find(game.ranks, key):
            yield place.fault(unknown("ranks", key), "ranks")
    for name in repeated(listing.always):
        yield place.fault(_("“%s” is used twice.") % name, "always")
    if not all(0 < len(name) <= LONGEST_PROGRESS_NAME for name in listing.always):
        message = _("A name needs from 1 to %d characters.") % LONGEST_PROGRESS_NAME
        yield place.fault(message, "always")
    if listing.closed and not listing.always:
        yield place.fault(_("A list to which nothing can be added needs a track."), "always")
    if (listing.earns or listing.earns_again) and not listing.track:
        yield place.fault(_("Say which track."), "track")
