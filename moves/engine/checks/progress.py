"""Faults in a list of progress tracks."""

from collections.abc import Iterator

from ..rules import LONGEST_PROGRESS_NAME, Fault, Game, Place, ProgressList, find
from ..wording import _
from .references import repeated, unknown


def progress_faults(game: Game) -> Iterator[Fault]:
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
