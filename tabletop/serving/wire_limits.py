"""Limits on size, applied as the bytes arrive. Daphne reads a whole body before Django sees it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from importlib import import_module
from io import BytesIO
from typing import IO, Any

from channels.db import database_sync_to_async
from daphne.http_protocol import WebRequest
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.access import seats_held
from campaigns.accounts import RUN_TABLES
from campaigns.models import Seat
from campaigns.refusals import refused
from campaigns.throttle import Counter, client_address
from moves.bringing import uploads
from play.pictures import limits as picture_limits
from tabletop.middleware import outages
from tabletop.middleware.policy import content_policy
from tabletop.serving.handler import BODY_ON_DISK

logger = logging.getLogger(__name__)

BRINGING = "admin:bring-game"
UPLOAD_VIEWS = {BRINGING: "moves.add_game", "import-table": RUN_TABLES}
"""The pages that take a large body, and the permission that each requires."""
MOST_BYTES_WITH_A_PICTURE = picture_limits.MOST_BYTES + limits.MB // 2
SECONDS_TO_LINGER = 5

Objection = Callable[[HttpRequest], str]
"""Why this sender may not send a large body, or nothing."""


def _view_at(path: str) -> str:
    try:
        return resolve(path).view_name
    except Resolver404:
        return ""


def _table_at(path: str) -> str:
    try:
        found = resolve(path)
    except Resolver404:
        return ""
    return str(found.kwargs.get("slug", ""))


def _permission_for(path: str) -> str | None:
    """None unless this is an upload page."""
    return UPLOAD_VIEWS.get(_view_at(path))


def most_bytes_for(path: str) -> int:
    if _view_at(path) == BRINGING:
        return uploads.MOST_BYTES
    return limits.MOST_UPLOAD_BYTES if _permission_for(path) else limits.MOST_BODY_BYTES


def _unless_permitted(permission: str, request: HttpRequest) -> str:
    if isinstance(user := get_user(request), User) and user.has_perm(permission):
        return ""
    return _("Only a GM who is signed in can upload a file. Nothing was saved.")


def _unless_seated(slug: str, request: HttpRequest) -> str:
    seats = seats_held(get_user(request), request.COOKIES).exclude(role=Seat.Role.TV)
    if seats.filter(table__slug=slug).exists():
        return ""
    return _("Only someone with a seat at the table can send a picture. Nothing was saved.")


def _allowance(path: str, content_type: str) -> tuple[int, Objection | None]:
    """Any form at a table that can hold a file may hold a picture."""
    if permission := _permission_for(path):
        return most_bytes_for(path), partial(_unless_permitted, permission)
    if content_type.lower().startswith("multipart/form-data") and (slug := _table_at(path)):
        return MOST_BYTES_WITH_A_PICTURE, partial(_unless_seated, slug)
    return limits.MOST_BODY_BYTES, None


@database_sync_to_async
def _refusal_of_upload(address: str, cookies: str, objection: Objection) -> HttpResponse | None:
    counter = Counter(limits.REQUESTS, address)
    if not counter.spend():
        return counter.refusal(_("Too many requests have come from your network."))
    request = HttpRequest()
    request.COOKIES = parse_cookie(cookies)
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    reason = objection(request)
    return refused(reason, HTTPStatus.FORBIDDEN) if reason else None


class BoundedRequest(WebRequest):  # type: ignore[misc]  # Daphne has no annotations.
    """A body may pass the usual limit only if it is an upload, and once its sender is known.

    The method names are Twisted's.
    """

    received = 0
    most = limits.MOST_BODY_BYTES
    is_refused = False
    is_whole = False
    content: IO[bytes]
    body_on_disk: IO[bytes] | None = None
    _vetting: asyncio.Task[None] | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse each form in memory, only for Django to parse it again.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self._expect(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._expect(self.received)
        if not self.is_refused:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        self.is_whole = True
        if self.is_refused:
            return
        if self.received > limits.MOST_BODY_BYTES:
            # Daphne would copy all of Twisted's file into memory, while every socket waited.
            self.body_on_disk, self.content = self.content, BytesIO()
            self.body_on_disk.seek(0)
        super().requestReceived(command, path, version)

    def _expect(self, size: int) -> None:
        if size <= self.most or self.is_refused:
            return
        # Until the body is in, only the channel knows the path.
        path = self.channel._path.decode("latin-1").partition("?")[0]
        self.most, objection = _allowance(path, self._header("Content-Type", ","))
        if size > self.most:
            reason = _("That is too large to send: the limit is %d MB. Nothing was saved.")
            megabytes = self.most // limits.MB
            self._refuse(refused(reason % megabytes, HTTPStatus.REQUEST_ENTITY_TOO_LARGE))
        elif objection:
            self.channel.transport.pauseProducing()
            self._vetting = asyncio.get_event_loop().create_task(self._vet(objection))

    def _header(self, name: str, separator: str) -> str:
        values = self.requestHeaders.getRawHeaders(name.encode(), [])
        return separator.join(value.decode("latin-1") for value in values)

    async def _vet(self, objection: Objection) -> None:
        """Nothing more is read meanwhile."""
        transport = self.transport
        peer = getattr(transport.getPeer(), "host", "")
        address = client_address(peer, self._header("X-Forwarded-For", ","))
        try:
            refusal = await _refusal_of_upload(address, self._header("Cookie", "; "), objection)
        except Exception as error:
            logger.error("An upload's sender can't be checked: %r", error)
            refusal = refused(outages.NOTICES[outages.AWAY], outages.AWAY)
        # What had been read already may have ended the body, and then Django answers.
        if refusal and not (self.is_whole or self.is_refused or self._disconnected):
            self._refuse(refusal)
        transport.resumeProducing()

    def _refuse(self, response: HttpResponse) -> None:
        self.is_refused = True
        self.requestHeaders.removeHeader(b"Expect")
        response["Content-Length"] = len(response.content)
        response["Content-Security-Policy"] = content_policy()
        response["Connection"] = "close"
        status = f"HTTP/1.1 {response.status_code} {response.reason_phrase}\r\n"
        channel = self.channel
        channel.transport.write(status.encode() + response.serialize())
        # A browser reads the answer only once it has finished sending, so the rest is thrown
        # away for a while. Hanging up now would show it a broken connection instead.
        channel.dataReceived = lambda _data: None
        channel.callLater(SECONDS_TO_LINGER, channel.transport.abortConnection)


def apply_to(server: Any) -> None:
    """Bound a Daphne server's requests. Its factory must exist by now."""
    build_protocol = server.http_factory.buildProtocol
    create_application = server.create_application

    def build_bounded_protocol(address: object) -> Any:
        protocol = build_protocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    def create_with_body(protocol: object, scope: dict[str, Any]) -> Any:
        if body := getattr(protocol, "body_on_disk", None):
            scope[BODY_ON_DISK] = body
        return create_application(protocol, scope)

    server.http_factory.buildProtocol = build_bounded_protocol
    server.create_application = create_with_body
