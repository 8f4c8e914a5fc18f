"""One loop a process, which tells each socket its table's version and who is connected."""

import asyncio
import logging
from collections.abc import Sequence
from time import monotonic
from typing import Protocol

from channels.db import database_sync_to_async

from campaigns import presence

logger = logging.getLogger(__name__)

# Reading and telling thousands of sockets in one go would hold up every roll meanwhile.
TABLES_AT_A_STRETCH = 25
# The stretches are spread over this much of a beat. The rest is slack for a busy server.
SHARE_OF_A_BEAT = 0.8


class Listener(Protocol):
    table_id: int
    seat_id: int
    connection_id: int

    async def beat(self, pulse: presence.Pulse) -> None: ...

    async def close(self) -> None: ...


class Heartbeat:
    """It bypasses the channel layer, whose lost messages it is there to make good."""

    def __init__(self) -> None:
        self._tables: dict[int, set[Listener]] = {}
        self._connections: set[int] = set()
        self._task: asyncio.Task[None] | None = None

    def add(self, listener: Listener) -> None:
        self._tables.setdefault(listener.table_id, set()).add(listener)
        self._connections.add(listener.connection_id)
        if self._task is None:
            self._task = asyncio.create_task(self._run())

    def discard(self, listener: Listener) -> None:
        self._connections.discard(listener.connection_id)
        if listeners := self._tables.get(listener.table_id):
            listeners.discard(listener)
            if not listeners:
                del self._tables[listener.table_id]
        if self._task and not self._tables:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        began = monotonic()
        while True:
            await asyncio.sleep(began + presence.BEAT_SECONDS - monotonic())
            began = monotonic()
            try:
                await self.beat()
            except Exception:
                logger.exception("A heartbeat failed. The next one will try again.")

    async def beat(self) -> None:
        began, tables = monotonic(), list(self._tables)
        writable = await database_sync_to_async(presence.renew)(self._connections.copy())
        for first in range(0, len(tables), TABLES_AT_A_STRETCH):
            due = began + SHARE_OF_A_BEAT * presence.BEAT_SECONDS * first / len(tables)
            await asyncio.sleep(due - monotonic())
            await self._tell(tables[first : first + TABLES_AT_A_STRETCH], writable=writable)

    async def _tell(self, tables: Sequence[int], *, writable: bool) -> None:
        """Each stretch is read just before it is told, or pages would hear of old versions."""
        rooms = [list(self._tables.get(table_id, ())) for table_id in tables]
        # One with no row stands only while nothing can be written, since no seat can go then.
        unrecorded = {
            listener.connection_id: listener.seat_id
            for room in rooms
            for listener in room
            if listener.connection_id < 0 and not writable
        }
        pulses, standing = await database_sync_to_async(presence.pulses_at)(tables, unrecorded)
        for room in rooms:
            for listener in room:
                if listener.connection_id not in self._connections:
                    continue
                if listener.connection_id in standing:
                    await listener.beat(pulses[listener.table_id])
                else:
                    await listener.close()
            await asyncio.sleep(0)


heartbeat = Heartbeat()
