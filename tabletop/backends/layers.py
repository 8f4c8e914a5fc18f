import asyncio
import time
from contextlib import suppress
from typing import Any

from channels.layers import InMemoryChannelLayer

SECONDS_BETWEEN_SWEEPS = 5


class InProcessChannelLayer(InMemoryChannelLayer):
    """The stock layer, at a cost for each message that doesn't grow with the number of tables.

    The stock one sweeps every channel for expired messages on each send and receive.
    """

    _next_sweep = 0.0

    def _clean_expired(self) -> None:
        now = time.monotonic()
        if now >= self._next_sweep:
            self._next_sweep = now + SECONDS_BETWEEN_SWEEPS
            super()._clean_expired()  # type: ignore[misc]  # Private, so the stubs omit it.

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """A table has one channel here, which only reads, so it needs no task and no copy."""
        self.require_valid_group_name(group)
        self._clean_expired()
        for channel in list(self.groups.get(group, ())):
            if channel not in self.channels:
                self.channels[channel] = asyncio.Queue(self.get_capacity(channel))
            with suppress(asyncio.QueueFull):
                self.channels[channel].put_nowait((time.time() + self.expiry, message))
