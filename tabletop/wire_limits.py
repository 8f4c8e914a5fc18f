"""Limits on size, applied as the bytes arrive. Daphne reads a whole body before Django sees it."""

from http import HTTPStatus
from typing import Any

from daphne.http_protocol import WebRequest
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.refusals import refused
from tabletop.policy import content_policy

UPLOAD_VIEWS = {"admin:bring-game", "import-table"}
SECONDS_TO_LINGER = 5


def most_bytes_for(path: str) -> int:
    try:
        takes_uploads = resolve(path).view_name in UPLOAD_VIEWS
    except Resolver404:
        takes_uploads = False
    return limits.MOST_UPLOAD_BYTES if takes_uploads else limits.MOST_BODY_BYTES


def _too_large(most: int) -> bytes:
    reason = _("That is too large to send: the limit is %d MB. Nothing was saved.")
    response = refused(reason % (most // limits.MB), HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    response["Content-Length"] = len(response.content)
    response["Content-Security-Policy"] = content_policy()
    response["Connection"] = "close"
    return b"HTTP/1.1 413 Content Too Large\r\n" + response.serialize()


class BoundedRequest(WebRequest):  # type: ignore[misc]  # Daphne has no annotations.
    """The method names are Twisted's."""

    received = 0
    most = limits.MOST_BODY_BYTES
    is_refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse each form in memory, only for Django to parse it again.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        if length is None or length > self.most:
            # Until the body is in, only the channel knows the path.
            self.most = most_bytes_for(self.channel._path.decode("latin-1").partition("?")[0])
        if length is not None and length > self.most:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self.is_refused:
            return
        self.received += len(data)
        if self.received > self.most:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if not self.is_refused:
            super().requestReceived(command, path, version)

    def _refuse(self) -> None:
        self.is_refused = True
        self.requestHeaders.removeHeader(b"Expect")
        channel = self.channel
        channel.transport.write(_too_large(self.most))
        # A browser reads the answer only once it has finished sending, so the rest is thrown
        # away for a while. Hanging up now would show it a broken connection instead.
        channel.dataReceived = lambda _data: None
        channel.callLater(SECONDS_TO_LINGER, channel.transport.abortConnection)


def apply_to(server: Any) -> None:
    """Bound a Daphne server's requests and socket messages. Its factories must exist by now."""
    build_protocol = server.http_factory.buildProtocol

    def build_bounded_protocol(address: object) -> Any:
        protocol = build_protocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    server.http_factory.buildProtocol = build_bounded_protocol
    server.ws_factory.setProtocolOptions(
        maxMessagePayloadSize=limits.MOST_SOCKET_MESSAGE_BYTES,
        maxFramePayloadSize=limits.MOST_SOCKET_MESSAGE_BYTES,
    )
