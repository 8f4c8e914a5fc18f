"""On SQLite, every kind of write waits in one line."""

from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.db import IntegrityError, OperationalError, connection, transaction

from campaigns import presence
from campaigns.models import Seat, Table
from tabletop.backends.sqlite.base import writers
from tabletop.middleware.outages import outage_status
from tests.faults.client import until

pytestmark = pytest.mark.django_db(transaction=True)

if connection.vendor != "sqlite":
    # PostgreSQL locks rows, and has no such line. A skipped test would fail CI.
    __test__ = False


def closing(write):
    try:
        return write()
    finally:
        connection.close()


def test_writers_of_every_kind_go_in_the_order_that_they_came(cast):
    seat, order = cast.gm.seat, []
    writes = {
        "INSERT INTO campaigns_connection": lambda: presence.arrive(seat),
        "INSERT INTO django_session": lambda: SessionStore().create(),
        "UPDATE campaigns_table": lambda: Table.objects.update(night=2),
        "DELETE FROM campaigns_connection": lambda: presence.leave(0),
    }

    def traced(write):
        connection.ensure_connection()
        connection.connection.set_trace_callback(lambda sql: order.append(sql.replace('"', "")))
        write()

    with ThreadPoolExecutor(len(writes)) as pool, transaction.atomic():
        for waiting, write in enumerate(writes.values(), start=2):
            pool.submit(closing, lambda write=write: traced(write))
            until(lambda waiting=waiting: len(writers) == waiting, "the writer is in line")
        assert Table.objects.get(pk=cast.table.pk).night == 1
    assert [name for sql in order for name in writes if sql.startswith(name)] == list(writes)
    assert len(writers) == 0


def test_a_write_that_fails_leaves_the_line(cast):
    with pytest.raises(IntegrityError):
        Seat.objects.create(table_id=0, name="Nowhere")
    assert len(writers) == 0
    with pytest.raises(IntegrityError), transaction.atomic():
        Seat.objects.create(table_id=0, name="Nowhere")
    assert len(writers) == 0


def test_a_writer_that_waits_too_long_is_told_of_an_outage(cast, monkeypatch):
    with ThreadPoolExecutor(1) as pool, transaction.atomic():
        monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.01)
        error = pool.submit(closing, lambda: Table.objects.update(night=2)).exception()
        assert len(writers) == 1
    assert isinstance(error, OperationalError)
    assert outage_status(error) == HTTPStatus.SERVICE_UNAVAILABLE
