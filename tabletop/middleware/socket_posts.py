"""A form posted over a table's open socket, which spares a phone a new connection.

It becomes an ordinary request, with the headers that the socket opened with, so it meets the same
middleware and the same view. Whenever it doesn't succeed, the page posts it in the ordinary way.
"""

import asyncio
import json
import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from autobahn.exception import Disconnected
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from campaigns.limits import MOST_SOCKET_MESSAGE_BYTES

logger = logging.getLogger(__name__)

MOST_CHARACTERS = 65_536
MOST_TURNED_AWAY = 20
"""In a row. Those meet no rate limit, so after that many the socket is no longer listened to."""
PAGES_OWN_HEADERS = frozenset(
    (b"x-csrftoken", b"hx-request", b"tabletop-seat", b"tabletop-language", b"tabletop-cards")
)
"""A page can set no other, so it can't pass for another address or another site."""
_REPLACED = PAGES_OWN_HEADERS | {b"accept-encoding", b"content-type", b"content-length"}


class Post(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: int
    path: str = Field(pattern=r"^[!-~]+$")
    headers: dict[str, str]
    body: str


def _post_in(message: dict[str, Any]) -> Post | None:
    with suppress(ValidationError):
        if len(text := message.get("text") or "") <= MOST_CHARACTERS:
            return Post.model_validate_json(text)
    return None


def _request_scope(socket: dict[str, Any], post: Post) -> dict[str, Any]:
    given = ((name.lower().encode(), value.encode()) for name, value in post.headers.items())
    path, _mark, query = post.path.partition("?")
    return socket | {
        "type": "http",
        "method": "POST",
        "scheme": socket.get("scheme", "ws").replace("ws", "http"),
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [
            *(header for header in socket["headers"] if header[0] not in _REPLACED),
            *(header for header in given if header[0] in PAGES_OWN_HEADERS),
            (b"content-type", b"application/x-www-form-urlencoded"),
            (b"content-length", b"%d" % len(post.body.encode())),
        ],
    }


class SocketPosts:
    def __init__(self, sockets: Any, requests: Any) -> None:
        self._sockets, self._requests = sockets, requests
        # The event loop holds tasks only weakly.
        self._answering: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        latest: asyncio.Task[None] | None = None
        turned_away, table = 0, scope["path"].removesuffix("socket/")

        async def receive_the_rest() -> Any:
            nonlocal latest, turned_away
            while (message := await receive())["type"] == "websocket.receive":
                turned_away += 1
                if turned_away > MOST_TURNED_AWAY or not (post := _post_in(message)):
                    continue
                # One at a time, so that no socket can pile up work.
                if (latest is None or latest.done()) and post.path.startswith(table):
                    latest, turned_away = asyncio.create_task(self._answer(scope, post, send)), 0
                    self._answering.add(latest)
                    latest.add_done_callback(self._answering.discard)
                else:
                    await _reply(send, post)
            return message

        await self._sockets(scope, receive_the_rest, send)

    async def _answer(self, socket: Any, post: Post, send: Any) -> None:
        sent: list[dict[str, Any]] = []

        async def read() -> dict[str, Any]:
            return {"type": "http.request", "body": post.body.encode()}

        async def keep(message: dict[str, Any]) -> None:
            sent.append(message)

        answer = {}
        try:
            await self._requests(_request_scope(socket, post), read, keep)
            start, *rest = sent
            is_repeat = any(name.lower() == b"tabletop-repeated" for name, _ in start["headers"])
            if start["status"] == HTTPStatus.OK and not is_repeat:
                answer["body"] = b"".join(each.get("body", b"") for each in rest).decode()
        except Exception:
            logger.exception("A post over a socket failed, so its page will send it again.")
        await _reply(send, post, **answer)


async def _reply(send: Any, post: Post, **answer: str) -> None:
    text = json.dumps({"answers": post.id, **answer}, ensure_ascii=False)
    if len(text.encode()) > MOST_SOCKET_MESSAGE_BYTES:
        text = json.dumps({"answers": post.id})
    with suppress(Disconnected):
        await send({"type": "websocket.send", "text": text})
