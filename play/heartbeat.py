"""One loop a process, which tells each socket its table's version and who is connected."""

import asyncio
import logging
from typing import Protocol

from channels.db import database_sync_to_async

from campaigns import presence

logger = logging.getLogger(__name__)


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
        while True:
            await asyncio.sleep(presence.BEAT_SECONDS)
            try:
                await self.beat()
            except Exception:
                logger.exception("A heartbeat failed. The next one will try again.")

    async def beat(self) -> None:
        listeners = list(self._listeners)
        seats = {listener.connection_id: listener.seat_id for listener in listeners}
        pulses, standing = await database_sync_to_async(presence.take_pulse)(seats)
        for listener in self._listeners.intersection(listeners):
            if listener.connection_id in standing:
                await listener.beat(pulses[listener.table_id])
            else:
                await listener.close()


heartbeat = Heartbeat()
