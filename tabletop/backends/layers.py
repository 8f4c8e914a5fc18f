import time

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
