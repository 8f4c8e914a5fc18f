"""How a request becomes a change to a table, and an update for every screen."""

from collections.abc import Callable

from django.http import Http404

from campaigns import writes
from campaigns.broadcasts import Update
from campaigns.models import Seat, Table

from .screens.layout import Layout
from .screens.parts import difference
from .sitting import Sitting


def perform(
    table_id: int, seat: Seat | None, token: str, name: str, action: Callable[[Sitting], None]
) -> writes.Written | None:
    def change(table: Table) -> Update:
        sitting = Sitting(table)
        # The seat was found before the lock was taken, and may have been removed since.
        if seat and seat.pk not in sitting.seats:
            raise Http404
        sitting.load_open_plays()
        before = Layout(sitting).screens(sitting.seats.values())
        action(sitting)
        sitting.save()
        return difference(before, Layout(sitting).screens(sitting.seats.values()))

    return writes.write(table_id, seat, token, name, change)
