"""Faults in fields of slots, and in stats that are worked out from others."""

from collections.abc import Iterator

from ..rules import Fault, Game, Place, SheetField, Stat, find
from ..wording import _
from .references import unknown


def slot_faults(game: Game, field: SheetField, place: Place) -> Iterator[Fault]:
    if field.kind == "slots" and not field.levels:
        yield place.fault(_("Give at least one level."), "levels")
    if field.kind != "slots" and field.levels:
        yield place.fault(_("Only a field of injuries has levels."), "kind")
    if (stat := find(game.stats, field.load_stat)) and stat.counts:
        yield place.fault(worked_out(stat), "load_stat")
    for key in field.moves:
        if key not in game.moves_by_key:
            yield place.fault(unknown("moves", key), "moves")


def counting_faults(game: Game, stat: Stat, place: Place) -> Iterator[Fault]:
    for key in stat.counts:
        if (counted := find(game.stats, key)) is None:
            yield place.fault(unknown("stats", key), "counts")
        elif counted.counts:
            yield place.fault(worked_out(counted), "counts")


def worked_out(stat: Stat) -> str:
    return _("%s is worked out from other stats, so it can't be used here.") % stat.label
