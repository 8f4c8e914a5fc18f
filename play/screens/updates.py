"""What a write changes on each audience's screen, in that audience's language."""

from collections import defaultdict

from django.conf import settings
from django.utils import translation

from campaigns.broadcasts import Update
from campaigns.models import Seat

from ..table_state import TableState
from ..translated_views import words_spared
from .layout import screens, touched_screens
from .parts import difference
from .touched import Touched


def _by_language(state: TableState) -> dict[str, dict[str, Seat]]:
    """A seat to stand for each audience."""
    found: dict[str, dict[str, Seat]] = defaultdict(dict)
    for seat in state.seats.values():
        found[seat.language or settings.LANGUAGE_CODE][seat.audience] = seat
    return found


def update_between(before: TableState, after: TableState) -> Update:
    touched, earlier, update = Touched.between(before, after), _by_language(before), Update()
    for language, audiences in _by_language(after).items():
        with translation.override(language):
            if touched:
                old, new = (touched_screens(each, audiences, touched) for each in (before, after))
            else:
                # Closed cards may read differently to the others, who will fetch a snapshot.
                told = {
                    name: seat
                    for name, seat in audiences.items()
                    if words_spared(before, seat) == words_spared(after, seat)
                }
                old, new = screens(before, earlier[language]), screens(after, told)
            update = update.beside(difference(old, new))
    return update
