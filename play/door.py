"""How a request becomes a change to a table, and an update for every screen."""

from collections.abc import Callable
from functools import partial

from django.http import Http404
from django.utils.translation import gettext as _

from campaigns import writes
from campaigns.broadcasts import Update
from campaigns.models import Seat, Table
from moves.engine import RefusalError

from . import bounds
from .screens.layout import screens
from .screens.parts import difference
from .sitting import Sitting


def perform(
    table_id: int,
    seat: Seat | None,
    token: str,
    name: str,
    action: Callable[[Sitting], None],
    *,
    reopens: bool = False,
) -> writes.Written | None:
    def change(table: Table) -> Update | writes.Drawing:
        if table.archived and not reopens:
            raise RefusalError(_("This table is archived. Its GM can bring it back."))
        sitting = Sitting(table)
        # The seat was found before the lock was taken, and may have been removed since.
        if seat and seat.pk not in sitting.seats:
            raise Http404
        sitting.load_open_plays()
        before, world = screens(sitting), sitting.world
        action(sitting)
        bounds.keep_within(sitting.stage, world, table.version)
        sitting.save()
        if sitting.redraw:
            return Update(redraw=True)
        return partial(difference, before, screens(sitting))

    return writes.write(table_id, seat, token, name, change)
