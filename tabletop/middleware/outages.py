"""A clear answer when the database is away or its disk is full. It needs no database itself."""

import errno
import logging
import sqlite3
from http import HTTPStatus

from django.db import InterfaceError, OperationalError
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
POSTGRES_NO_ROOM = "53100"
# The classes of SQLSTATE for connections, resources, shutdowns and system errors.
POSTGRES_AWAY = ("08", "53", "57", "58")


def outage_status(error: BaseException) -> HTTPStatus | None:
    """None for any other error, such as a mistake in a query."""
    if isinstance(error, OSError):
        return FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else None
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    cause = error.__cause__
    # psycopg's errors have this, and it is None when there is no server to give one.
    state = getattr(cause, "sqlstate", "")
    if state == POSTGRES_NO_ROOM:
        return FULL
    if state is None or state.startswith(POSTGRES_AWAY):
        return AWAY
    code = getattr(cause, "sqlite_errorcode", 0)
    if code in SQLITE_NO_ROOM:
        return FULL
    # The low byte of an extended code is its family.
    return AWAY if code & 0xFF in SQLITE_AWAY else None


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        status = outage_status(error)
        if status is None:
            return None
        logger.error("%s: %s", status.phrase, error)
        template = "play/update.html" if getattr(request, "htmx", False) else "503.html"
        # No page is behind version 0, so it takes only the notice. With no request, no context
        # processor looks for a user.
        html = render_to_string(template, {"version": 0, "notice": NOTICES[status]})
        response = HttpResponse(html, status=status, headers={"Retry-After": "5"})
        add_never_cache_headers(response)
        return response
