"""The socket's consumer, which forwards its own audience's part of each broadcast."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import OperationalError
from django.http import QueryDict

from campaigns import broadcasts, limits, presence
from campaigns.access import find_seat
from campaigns.broadcasts import Update

from . import assets, rooms
from .heartbeat import heartbeat


def _text_of(**message: Any) -> str:
    text = json.dumps(message, ensure_ascii=False)
    # A version with no fragments makes the page fetch a snapshot.
    is_too_long = len(text.encode()) > limits.MOST_SOCKET_MESSAGE_BYTES
    return json.dumps({"version": message["version"]}) if is_too_long else text


_text_for_a_run = lru_cache(maxsize=4)(_text_of)
"""Most of a table's sockets are sent the same, one after another."""


class TableConsumer(AsyncWebsocketConsumer):
    # It has no channel of its own, since its room has one.
    channel_layer_alias = ""
    table_id = 0
    connection_id = 0
    missed_version = 0
    """The newest that was broadcast while the socket was opening."""
    news: Mapping[str, str] = {}
    """What else its greeting says."""
    accepted = False
    closed = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._stop_listening()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """The stock one first visits the one database thread, where a slow query would stall us."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        present = await self._take_seat()
        if present is None:
            await self.close()
            return
        await rooms.enter(self)
        # From here on it hears of a write or a sign-out, but either may have come already.
        read_version = database_sync_to_async(presence.version_for)
        version = await read_version(self.connection_id, self.seat_id)
        if version is None:
            await self.close()
        if version is None or self.closed:
            return
        await self.accept()
        self.accepted = True
        heartbeat.add(self)
        if self.wants_greeting:
            await self._tell(version=max(version, self.missed_version), **self.news)
        await broadcasts.send(self.table_id, {"type": "table.beat", "present": present})

    @database_sync_to_async
    def _take_seat(self) -> list[int] | None:
        scope: Any = self.scope
        slug = scope["url_route"]["kwargs"]["slug"]
        query = QueryDict(scope["query_string"])
        seat = find_seat(scope["user"], scope["cookies"], slug, query.get("seat", ""))
        if seat is None:
            return None
        # A page that doesn't ask to be told the version fetches it, once its socket is open.
        self.wants_greeting = "greet" in query
        self.news = {"edition": assets.edition()} if "edition" in query else {}
        needs_sign_in = seat.is_gm or seat.held_by_id is not None
        arrival = presence.arrive(seat, scope["session"].session_key if needs_sign_in else "")
        # A page that is refused a socket polls instead.
        if arrival is None:
            return None
        self.table_id, self.seat_id = seat.table_id, seat.pk
        self.audience = seat.audience_in(query.get("language", seat.language))
        self.connection_id = arrival.connection_id
        return arrival.present

    def _stop_listening(self) -> None:
        heartbeat.discard(self)
        rooms.leave(self)

    async def disconnect(self, code: int) -> None:
        if not self.connection_id:
            return
        self._stop_listening()
        # With the database away, the next heartbeat tells the table who has left.
        with suppress(OperationalError):
            present = await self._leave_seat()
            await broadcasts.send(self.table_id, {"type": "table.beat", "present": present})

    @database_sync_to_async
    def _leave_seat(self) -> list[int]:
        presence.leave(self.connection_id)
        return presence.present_at(self.table_id)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        """Nothing more is forwarded, even if the other end takes its time to hang up."""
        if not self.closed:
            self.closed = True
            await super().close(code, reason)

    async def _tell(self, **message: Any) -> None:
        await self._send(_text_of(**message), message.get("version", 0))

    async def _send(self, text: str, version: int) -> None:
        if not self.accepted:
            self.missed_version = max(self.missed_version, version)
        elif not self.closed:
            # It may have gone before we are told, and the caller has other sockets to tell.
            with suppress(Disconnected):
                await self.send(text)

    async def beat(self, pulse: presence.Pulse) -> None:
        await self._tell(version=pulse.version, present=pulse.present)

    async def table_beat(self, message: dict[str, Any]) -> None:
        await self._tell(**{key: value for key, value in message.items() if key != "type"})

    async def table_evict(self, message: dict[str, Any]) -> None:
        if message["seat"] == self.seat_id:
            await self.close()

    async def table_update(self, message: dict[str, Any]) -> None:
        version, update = message["version"], Update(message["fragments"], message["audiences"])
        if update.reaches(self.audience):
            await self._send(
                _text_for_a_run(version=version, html=update.html_for(self.audience)), version
            )
        else:
            await self._tell(version=version)
