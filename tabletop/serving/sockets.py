"""Daphne, for thousands of open sockets."""

from collections.abc import Sequence
from typing import Any, cast

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import reactor

SECONDS_BETWEEN_CHECKS = 2
CHECKS_AT_A_STRETCH = 200


class Socket(WebSocketProtocol):  # type: ignore[misc]  # Daphne has no annotations.
    """Autobahn pretty-prints each socket's options as it copies them, for a log that is off."""

    CONFIG_ATTRS = ()

    def _connectionMade(self) -> None:  # noqa: N802
        for name in WebSocketProtocol.CONFIG_ATTRS:
            if not hasattr(self, name):
                setattr(self, name, getattr(self.factory, name))
        super()._connectionMade()


class SocketServer(Server):  # type: ignore[misc]
    def timeout_checker(self) -> None:
        """Daphne's own pings all that are due at once, and a roll would wait for every pong."""
        protocols, clock = list(self.connections), cast("Any", reactor)
        stretches = 1 + len(protocols) // CHECKS_AT_A_STRETCH
        for first in range(stretches):
            # Those that opened together fall due together, so neighbours go in different stretches.
            delay = SECONDS_BETWEEN_CHECKS * first / stretches
            clock.callLater(delay, self._check, protocols[first::stretches])
        clock.callLater(SECONDS_BETWEEN_CHECKS, self.timeout_checker)

    def _check(self, protocols: Sequence[Any]) -> None:
        for protocol in protocols:
            protocol.check_timeouts()
