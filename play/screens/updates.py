"""What a write changes on each audience's screen, in that audience's language."""

from collections import defaultdict
from functools import partial

from django.conf import settings
from django.utils import translation

from campaigns.broadcasts import Update
from campaigns.models import Seat

from ..table_state import TableState
from ..translated_views import words_spared
from ..visibility import EVERYONE
from .layout import screens, touched_screens
from .parts import difference
from .touched import Touched
from .waiting import showing_the_change

ONLOOKERS = "onlookers"


def _by_language(state: TableState) -> dict[str, dict[str, Seat]]:
    """A seat to stand for each audience."""
    found: dict[str, dict[str, Seat]] = defaultdict(dict)
    for seat in state.seats.values():
        found[seat.language or settings.LANGUAGE_CODE][seat.audience] = seat
    return found


def _of_what_was_touched(
    before: TableState, after: TableState, audiences: dict[str, Seat], touched: Touched
) -> Update:
    onlookers = touched.onlookers(before, after)
    apart = {name: seat for name, seat in audiences.items() if seat.pk not in onlookers}
    together = audiences.keys() - apart.keys()
    apart |= {ONLOOKERS: EVERYONE} if together else {}
    found = difference(*(touched_screens(each, apart, touched) for each in (before, after)))
    places = dict(found.audiences)
    return Update(found.fragments, dict.fromkeys(together, places.pop(ONLOOKERS, ())) | places)


def _of_whole_screens(
    before: TableState, after: TableState, audiences: dict[str, Seat], language: str
) -> Update:
    # Closed cards may read differently to the others, who will fetch a snapshot.
    told = {
        name: seat
        for name, seat in audiences.items()
        if words_spared(before, seat) == words_spared(after, seat)
    }
    return difference(screens(before, _by_language(before)[language]), screens(after, told))


def update_between(before: TableState, after: TableState) -> Update:
    touched = Touched.between(before, after, partial(showing_the_change, before, after))
    update = Update()
    for language, audiences in _by_language(after).items():
        with translation.override(language):
            if touched:
                update = update.beside(_of_what_was_touched(before, after, audiences, touched))
            else:
                update = update.beside(_of_whole_screens(before, after, audiences, language))
    return update
