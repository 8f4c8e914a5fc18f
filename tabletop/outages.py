"""A clear answer when the database is away or its disk is full. It needs no database itself."""

import atexit
import errno
import logging
import sqlite3
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from pathlib import Path

import psycopg
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _

logger = logging.getLogger(__name__)

AWAY, FULL = HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.INSUFFICIENT_STORAGE
NOTICES = {
    # A commit may have gone through unacknowledged, so this can't say that nothing was saved.
    AWAY: _(
        "The server can't reach its database. Everything on the table is safe. "
        "If what you just did doesn't show in a moment, do it again."
    ),
    FULL: _(
        "The server's disk is full or can't be written to, so nothing new can be saved. "
        "Everything on the table is safe. Ask whoever runs the server to make room."
    ),
}

# SQLite reports a quota or a limit on file size as a failed write.
SQLITE_NO_ROOM = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}
SQLITE_AWAY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR}
# The classes of SQLSTATE for connections, resources, shutdowns and system errors.
POSTGRES_AWAY = ("08", "53", "57", "58")


def outage_status(error: BaseException) -> HTTPStatus | None:
    """None for any other error, such as a mistake in a query."""
    if isinstance(error, OSError):
        return FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else None
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    cause = error.__cause__
    if isinstance(cause, psycopg.errors.DiskFull):
        return FULL
    if isinstance(cause, psycopg.Error):
        return AWAY if not cause.sqlstate or cause.sqlstate.startswith(POSTGRES_AWAY) else None
    code = getattr(cause, "sqlite_errorcode", 0)
    if code in SQLITE_NO_ROOM:
        return FULL
    # The low byte of an extended code is its family.
    return AWAY if code & 0xFF in SQLITE_AWAY else None


@cache
def _hold_open(file: Path) -> None:
    """SQLite deletes its index file as the last connection closes, and needs room to remake it."""
    held = sqlite3.connect(file, check_same_thread=False)
    atexit.register(held.close)
    held.execute("PRAGMA schema_version").fetchall()


class OutageMiddleware(MiddlewareMixin):
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        super().__init__(get_response)
        if connection.vendor == "sqlite":
            file = Path(connection.settings_dict["NAME"])
            if file.is_file():
                _hold_open(file)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        status = outage_status(error)
        if status is None:
            return None
        logger.error("%s: %s", status.phrase, error)
        template = "play/update.html" if "HX-Request" in request.headers else "503.html"
        # No page is behind version 0, so it takes only the notice. With no request, no context
        # processor looks for a user.
        html = render_to_string(template, {"version": 0, "notice": NOTICES[status]})
        response = HttpResponse(html, status=status, headers={"Retry-After": "5"})
        add_never_cache_headers(response)
        return response
