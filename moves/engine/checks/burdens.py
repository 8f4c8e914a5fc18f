"""Check what a track says of burning, and of the Conditions that weigh on it."""

from collections.abc import Iterator

from ..rules import Fault, Game, Place, Track, unknown
from ..wording import _


def burden_faults(game: Game, track: Track, place: Place) -> Iterator[Fault]:
    for name in ("lowered_by", "stopped_by"):
        for key in getattr(track, name):
            if not game.part("conditions", key):
                yield place.fault(unknown("conditions", key), name)
    if track.lowered_by and track.most is None:
        yield place.fault(_("%s has no maximum.") % track.label, "lowered_by")
    if track.cancels and track.least == 0:
        yield place.fault(_("This needs a lowest value below 0."), "cancels")
    reset = track.burns_to
    if reset is not None and not track.least <= reset <= (track.most or reset):
        yield place.fault(_("The track can't hold %d.") % reset, "burns_to")
