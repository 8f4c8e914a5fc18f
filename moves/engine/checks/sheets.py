"""Faults to do with stats that are worked out from others."""

from collections.abc import Iterator

from ..rules import Fault, Game, Place, SheetField, Stat, find, unknown
from ..wording import _


def load_faults(game: Game, field: SheetField, place: Place) -> Iterator[Fault]:
    if (stat := find(game.stats, field.load_stat)) and stat.counts:
        yield place.fault(worked_out(stat), "load_stat")


def counting_faults(game: Game, stat: Stat, place: Place) -> Iterator[Fault]:
    for key in stat.counts:
        if (counted := find(game.stats, key)) is None:
            yield place.fault(unknown("stats", key), "counts")
        elif counted.counts:
            yield place.fault(worked_out(counted), "counts")


def worked_out(stat: Stat) -> str:
    return _("%s is worked out from other stats, so it can't be used here.") % stat.label
