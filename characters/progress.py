"""A sheet's progress tracks, worded for templates."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.engine import Game, Sheet, World, limits, rules, state

MOST_AT_A_GLANCE = 3
QUARTERS = 4


@dataclass(frozen=True)
class ProgressRow:
    gauge: state.Gauge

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
        return list(filter(None, terms))


@dataclass(frozen=True)
class ProgressShelf:
    listing: rules.ProgressList
    rows: list[ProgressRow]
    ranks: list[rules.Rank]
    lack: str
    """Why no more can be added."""


def progress_shelves(game: Game, world: World, sheet: Sheet) -> list[ProgressShelf]:
    """Each of its lists, with any tracks that others have shared."""
    every = [g for g in state.gauges_for(game, world, sheet.id) if _is_listed(g, sheet)]
    return [
        ProgressShelf(
            listing,
            [ProgressRow(gauge) for gauge in every if gauge.listing is listing],
            state.ranks_of(game, listing),
            limits.lack_of_room(world, sheet.id, "progress"),
        )
        for listing in filter(sheet.has, game.progress_lists)
    ]


def _is_listed(gauge: state.Gauge, sheet: Sheet) -> bool:
    return gauge.owner == sheet.id or (gauge.progress.shared and not sheet.npc)


def progress_at_a_glance(game: Game, sheet: Sheet) -> list[ProgressRow]:
    """Those that are furthest along, of the ones that were begun in play."""
    every = state.gauges_on(game, sheet) if sheet.progress else ()
    shown = (gauge for gauge in every if gauge.listing.at_a_glance and not gauge.is_standing)
    ordered = sorted(shown, key=lambda gauge: -gauge.ticks / gauge.size)
    return [ProgressRow(gauge) for gauge in ordered[:MOST_AT_A_GLANCE]]
