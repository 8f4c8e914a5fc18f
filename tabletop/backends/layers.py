import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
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
        """A table has one channel here, so a task for each only costs turns of the loop."""
        self.require_valid_group_name(group)
        self._clean_expired()
        for channel in list(self.groups.get(group, ())):
            with suppress(ChannelFull):
                await self.send(channel, message)
