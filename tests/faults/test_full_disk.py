"""A limit on the server's file size fails its writes, without filling anybody's real disk."""

import resource
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from django.db import OperationalError
from psycopg import errors
from websockets.exceptions import ConnectionClosed

from tabletop.middleware.outages import outage_status

from .client import assert_live, query, until, version_of


@contextmanager
def no_room(server):
    pid = server.process.pid
    was = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, was[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, was)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a running process.")
def test_a_full_disk_refuses_writes_clearly_and_play_resumes(on_sqlite, sit):
    gm, thief = sit(on_sqlite, "Thief")
    version = version_of(thief.gain_xp())
    with no_room(on_sqlite):
        assert [each.get().status_code for each in (gm, thief)] == [200, 200]
    early = gm.listen()
    with no_room(on_sqlite):
        notice, page = thief.gain_xp(once="tap"), thief.gain_xp(htmx=False)
        for reply, shape in ((notice, "data-notice"), (page, "<h1>")):
            assert reply.status_code == 507
            assert "disk is full" in reply.text
            assert shape in reply.text
        late = thief.listen()
        until(lambda: len(late.heartbeats()) >= 2, "hearts beat")
        assert early.heartbeats()[-1] == late.heartbeats()[-1] == version
        assert version_of(thief.get("snapshot/")) == version
    assert query(on_sqlite, "PRAGMA integrity_check") == [("ok",)]
    assert thief.track("xp") == 1
    assert version_of(thief.gain_xp(once="tap")) == version + 1
    assert thief.track("xp") == 2
    # A socket with no row is sent to reconnect, which checks its seat again.
    with pytest.raises(ConnectionClosed):
        until(lambda: late.read() is None, "the socket closes")
    assert_live(thief, early, thief.listen())


def as_django_raises(cause):
    error = OperationalError()
    error.__cause__ = cause
    return error


@pytest.mark.parametrize(
    ("sql", "status"), [("INSERT INTO t VALUES (zeroblob(99999))", 507), ("SELECT x FROM u", None)]
)
def test_sqlite_running_out_of_pages_is_an_outage_and_a_bad_query_is_not(sql, status):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE t (x); PRAGMA max_page_count = 2")
        with pytest.raises(sqlite3.OperationalError) as raised:
            database.execute(sql)
    assert outage_status(as_django_raises(raised.value)) == status


@pytest.mark.parametrize(
    ("cause", "status"),
    [(errors.DiskFull, 507), (errors.AdminShutdown, 503), (errors.ProgramLimitExceeded, None)],
)
def test_postgres_errors_are_told_apart(cause, status):
    assert outage_status(as_django_raises(cause())) == status
