"""Who is connected. It lives in the database, so that it holds across processes."""

import secrets
from collections import defaultdict
from datetime import timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from .models import Connection, Seat

BEAT_SECONDS = 5
STALE_AFTER = timedelta(seconds=3 * BEAT_SECONDS)
PROCESS = secrets.token_hex(8)


class Pulse(NamedTuple):
    """What a heartbeat says of one table."""

    version: int
    present: list[int]


def _fresh() -> QuerySet[Connection]:
    return Connection.objects.filter(seen__gte=timezone.now() - STALE_AFTER)


def present_at(table_id: int) -> list[int]:
    return sorted(set(_fresh().filter(seat__table=table_id).values_list("seat", flat=True)))


def arrive(seat: Seat) -> int:
    return Connection.objects.create(seat=seat, process=PROCESS).pk


def leave(connection_id: int) -> None:
    Connection.objects.filter(pk=connection_id).delete()


def take_pulse() -> tuple[dict[int, Pulse], set[int]]:
    """Each connected table's pulse, and the connections that still stand."""
    now = timezone.now()
    Connection.objects.filter(process=PROCESS).update(seen=now)
    Connection.objects.filter(seen__lt=now - 4 * STALE_AFTER).delete()
    versions: dict[int, int] = {}
    present: dict[int, set[int]] = defaultdict(set)
    standing = set()
    rows = _fresh().values_list("pk", "seat", "seat__table", "seat__table__version")
    for connection_id, seat_id, table_id, version in rows:
        standing.add(connection_id)
        versions[table_id] = version
        present[table_id].add(seat_id)
    return {key: Pulse(versions[key], sorted(present[key])) for key in versions}, standing
