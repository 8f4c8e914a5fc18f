"""How a request becomes a change to a table, and an update for every screen."""

from collections.abc import Callable

from django.http import Http404
from django.utils.translation import gettext as _

from campaigns import writes
from campaigns.broadcasts import Update
from campaigns.models import Seat, Table
from moves.engine import RefusalError

from . import kept_states
from .discord import outbox
from .screens.updates import update_between
from .table_state import TableState, own_copy
from .writer import Writer


def perform(
    table_id: int,
    seat: Seat | None,
    token: str,
    name: str,
    action: Callable[[Writer], None],
    *,
    reopens: bool = False,
) -> writes.Written | None:
    after: TableState

    def change(table: Table) -> Update | writes.Drawing:
        nonlocal after
        if table.archived and not reopens:
            raise RefusalError(_("This table is archived. Its GM can bring it back."))
        before = kept_states.load(own_copy(table), table.version - 1)
        # The seat was found before the lock was taken, and may have been removed since.
        if seat and seat.pk not in before.seats:
            raise Http404
        writer = Writer(table, before)
        after = writer.apply(action)
        if table.has_webhook:
            outbox.note_changes(writer)
        if writer.redraw:
            return Update(redraw=True)
        return lambda: update_between(before, after)

    if written := writes.write(table_id, seat, token, name, change):
        # Once the table has been told. A write that comes sooner reads the database.
        kept_states.keep(after)
    return written
