"""Who is connected. It lives in the database, so that it holds across processes."""

import logging
import secrets
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.db import IntegrityError, OperationalError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from . import limits, sign_ins
from .models import Connection, Seat

logger = logging.getLogger(__name__)

BEAT_SECONDS = 5
STALE_AFTER = timedelta(seconds=3 * BEAT_SECONDS)
PROCESS = secrets.token_hex(8)
# Stands for the process in the row of a seat that polls, since any process may answer a poll.
POLLING = "polling"


class Pulse(NamedTuple):
    """What a heartbeat says of one table."""

    version: int
    present: list[int]


class Arrival(NamedTuple):
    connection_id: int
    """Negative if no row could be written, as on a full disk."""
    present: list[int]


def _seen_within(span: timedelta) -> Q:
    """Either side of now, since the machine's clock may have stepped back."""
    now = timezone.now()
    return Q(seen__range=(now - span, now + span))


def _fresh() -> QuerySet[Connection]:
    return Connection.objects.filter(_seen_within(STALE_AFTER))


def present_at(table_id: int) -> list[int]:
    return sorted(set(_fresh().filter(seat__table=table_id).values_list("seat", flat=True)))


def note_poll(seat: Seat) -> None:
    """Count a page with no socket as present. It costs one write a beat, however often it polls."""
    row = seat.connections.filter(process=POLLING)
    if not row.filter(_seen_within(timedelta(seconds=BEAT_SECONDS))).exists():
        # Neither a full disk nor a seat that has just gone is a reason to refuse a read.
        with suppress(IntegrityError, OperationalError):
            if not row.update(seen=timezone.now()):
                seat.connections.create(process=POLLING)


def arrive(seat: Seat, session_key: str = "") -> Arrival | None:
    """None if there is no room for the socket, or the seat has just been removed."""
    rows = list(_fresh().filter(seat__table=seat.table_id).values_list("seat", "process"))
    holders = [seat_id for seat_id, process in rows if process != POLLING]
    if (
        len(holders) >= limits.MOST_SOCKETS_OF_A_TABLE
        or holders.count(seat.pk) >= limits.MOST_SOCKETS_OF_A_SEAT
    ):
        return None
    try:
        connection_id = seat.connections.create(process=PROCESS, session_key=session_key).pk
    except IntegrityError:
        return None
    except OperationalError:
        connection_id = -1 - secrets.randbits(30)
    return Arrival(connection_id, sorted({seat.pk, *(seat_id for seat_id, _process in rows)}))


def stands(connection_id: int) -> bool:
    """Whether neither an eviction nor the end of its sign-in has overtaken a new socket."""
    row = Connection.objects.filter(pk=connection_id)
    return connection_id < 0 or (not sign_ins.lapsed(row) and row.exists())


def leave(connection_id: int) -> None:
    """The page may have polled before it had the socket. Any that still polls will say so again."""
    polling = Q(process=POLLING, seat__connections=connection_id)
    # A row that can't be deleted is no longer renewed, and goes stale.
    with suppress(OperationalError):
        Connection.objects.filter(Q(pk=connection_id) | polling).delete()


def _renew(ours: QuerySet[Connection], seats: Mapping[int, int]) -> bool:
    """Whether the database took the writes."""
    try:
        ours.update(seen=timezone.now())
        Connection.objects.exclude(_seen_within(4 * STALE_AFTER)).delete()
        if unrecorded := [seat_id for key, seat_id in seats.items() if key < 0]:
            # The statements above may have matched nothing, which takes no room.
            with transaction.atomic():
                for seat in Seat.objects.filter(pk__in=unrecorded)[:1]:
                    Connection.objects.create(seat=seat, process=PROCESS).delete()
    except OperationalError as error:
        logger.error("Presence can't be saved: %s", error)
        return False
    return True


def take_pulse(seats: Mapping[int, int]) -> tuple[dict[int, Pulse], set[int]]:
    """Each connected table's pulse, and the connections that still stand.

    `seats` gives the seat of each connection that this process has open. One with no row stands
    only while nothing can be written, since no seat can be taken away then either.
    """
    ours = Connection.objects.filter(process=PROCESS)
    # Naming the few that have left is far cheaper than naming the thousands that stay.
    ours = ours.exclude(pk__in=set(ours.values_list("pk", flat=True)).difference(seats))
    writable = _renew(ours, seats)
    known = (_fresh() | ours).filter(seat__table__in=ours.values("seat__table"))
    rows = list(known.values_list("pk", "seat", "seat__table", "seat__table__version"))
    if not writable:
        held = Seat.objects.select_related("table").in_bulk(set(seats.values()))
        rows += [
            (key, seat.pk, seat.table_id, seat.table.version)
            for key, seat_id in seats.items()
            if key < 0 and (seat := held.get(seat_id))
        ]
    versions = {table_id: version for *_, table_id, version in rows}
    present: dict[int, set[int]] = defaultdict(set)
    for _key, seat_id, table_id, _version in rows:
        present[table_id].add(seat_id)
    standing = {key for key, *_ in rows} - {each.pk for each in sign_ins.lapsed(ours)}
    return {key: Pulse(versions[key], sorted(present[key])) for key in versions}, standing
