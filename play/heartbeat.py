"""One loop a process, which tells each socket its table's version and who is connected."""

import asyncio
import logging
from time import monotonic
from typing import Protocol

from channels.db import database_sync_to_async

from campaigns import presence

logger = logging.getLogger(__name__)

# Telling thousands of sockets in one go would hold up every roll meanwhile.
SOCKETS_AT_A_STRETCH = 20
SECONDS_BETWEEN_STRETCHES = 0.002


class Listener(Protocol):
    table_id: int
    seat_id: int
    connection_id: int

    async def beat(self, pulse: presence.Pulse) -> None: ...

    async def close(self) -> None: ...


class Heartbeat:
    """It bypasses the channel layer, whose lost messages it is there to make good."""

    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._task: asyncio.Task[None] | None = None

    def add(self, listener: Listener) -> None:
        self._listeners.add(listener)
        if self._task is None:
            self._task = asyncio.create_task(self._run())

    def discard(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        if self._task and not self._listeners:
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
        listeners = list(self._listeners)
        seats = {listener.connection_id: listener.seat_id for listener in listeners}
        pulses, standing = await database_sync_to_async(presence.take_pulse)(seats)
        for place, listener in enumerate(listeners, start=1):
            if place % SOCKETS_AT_A_STRETCH == 0:
                await asyncio.sleep(SECONDS_BETWEEN_STRETCHES)
            if listener not in self._listeners:
                continue
            if listener.connection_id in standing:
                await listener.beat(pulses[listener.table_id])
            else:
                await listener.close()


heartbeat = Heartbeat()
