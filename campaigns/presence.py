"""Who is connected. It lives in the database, so that it holds across processes."""

import logging
import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import IntegrityError, OperationalError, connection
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from . import limits, sign_ins
from .models import Connection, Process, Seat
from .precompiled import Blank, Precompiled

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


def _around_now(span: timedelta) -> tuple[datetime, datetime]:
    """Either side of now, since the machine's clock may have stepped back."""
    now = timezone.now()
    return now - span, now + span


def _seen_within(span: timedelta) -> Q:
    return Q(seen__range=_around_now(span))


def _vouched_for(seen: Q) -> Q:
    """A socket's row is written once. From then on, that of its process is renewed."""
    return seen | Q(process__in=Process.objects.filter(seen).values("key"))


@Precompiled
def _rows_at_table() -> QuerySet[Connection]:
    fresh = _vouched_for(Q(seen__gte=Blank("since"), seen__lte=Blank("until")))
    return Connection.objects.filter(fresh, seat__table=Blank("table")).only("seat", "process")


@Precompiled
def _row_with_version() -> QuerySet[Connection]:
    row = Connection.objects.filter(pk=Blank("key")).only("session_key")
    return row.annotate(version=F("seat__table__version"))


def _fresh_at(table_id: int) -> list[Connection]:
    since, until = map(connection.ops.adapt_datetimefield_value, _around_now(STALE_AFTER))
    return _rows_at_table(table=table_id, since=str(since), until=str(until))


def present_at(table_id: int) -> list[int]:
    return sorted({row.seat_id for row in _fresh_at(table_id)})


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
    rows = _fresh_at(seat.table_id)
    holders = [row.seat_id for row in rows if row.process != POLLING]
    if (
        len(holders) >= limits.MOST_SOCKETS_OF_A_TABLE
        or holders.count(seat.pk) >= limits.MOST_SOCKETS_OF_A_SEAT
    ):
        return None
    try:
        made = Connection.objects.create(seat=seat, process=PROCESS, session_key=session_key)
        connection_id = made.pk
    except IntegrityError:
        return None
    except OperationalError:
        connection_id = -1 - secrets.randbits(30)
    return Arrival(connection_id, sorted({seat.pk, *(row.seat_id for row in rows)}))


def version_for(connection_id: int, seat_id: int) -> int | None:
    """Its table's. None if an eviction or the end of its sign-in has overtaken a new socket."""
    if connection_id < 0:
        return Seat.objects.filter(pk=seat_id).values_list("table__version", flat=True).first()
    for row in _row_with_version(key=connection_id):
        if not (row.session_key and sign_ins.lapsed(Connection.objects.filter(pk=row.pk))):
            return int(vars(row)["version"])
    return None


def leave(connection_id: int) -> None:
    """The page may have polled before it had the socket. Any that still polls will say so again."""
    polling = Q(process=POLLING, seat__connections=connection_id)
    # A row that can't be deleted goes at a later heartbeat.
    with suppress(OperationalError):
        Connection.objects.filter(Q(pk=connection_id) | polling).delete()


def renew(open_here: Collection[int]) -> bool:
    """Vouch for this process's connections, and say whether the database took the writes."""
    ours, lately = Connection.objects.filter(process=PROCESS), _seen_within(4 * STALE_AFTER)
    try:
        if ours.count() != len(open_here):
            # A new row's socket may still be opening.
            old = ours.exclude(_seen_within(STALE_AFTER)).values_list("pk", flat=True)
            Connection.objects.filter(pk__in=set(old).difference(open_here)).delete()
        if not Process.objects.filter(key=PROCESS).update(seen=timezone.now()):
            Process.objects.create(key=PROCESS)
        # Looking takes no lock, and there is seldom anything to delete.
        for dead in (
            Connection.objects.exclude(_vouched_for(lately)),
            Process.objects.exclude(lately),
        ):
            if dead.exists():
                dead.delete()
    except OperationalError as error:
        logger.error("Presence can't be saved: %s", error)
        return False
    return True


def pulses_at(
    tables: Collection[int], unrecorded: Mapping[int, int]
) -> tuple[dict[int, Pulse], set[int]]:
    """The pulse of each of these tables, and the connections there that still stand.

    `unrecorded` gives the seat of each connection that is to stand though it has no row.
    """
    there = Connection.objects.filter(seat__table__in=tables)
    known = there.filter(_vouched_for(_seen_within(STALE_AFTER)) | Q(process=PROCESS))
    rows = list(known.values_list("pk", "seat", "seat__table", "seat__table__version"))
    held = Seat.objects.select_related("table").in_bulk(set(unrecorded.values()))
    rows += [
        (key, seat.pk, seat.table_id, seat.table.version)
        for key, seat_id in unrecorded.items()
        if (seat := held.get(seat_id))
    ]
    versions = {table_id: version for *_, table_id, version in rows}
    present: dict[int, set[int]] = defaultdict(set)
    for _key, seat_id, table_id, _version in rows:
        present[table_id].add(seat_id)
    standing = {key for key, *_ in rows}.difference(sign_ins.lapsed(there))
    return {key: Pulse(versions[key], sorted(present[key])) for key in versions}, standing
