"""Daphne, for thousands of open sockets."""

from collections.abc import Sequence
from typing import Any, cast

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import reactor

SECONDS_BETWEEN_CHECKS = 2
CHECKS_AT_A_STRETCH = 200


def _is_idle(transport: Any) -> bool:
    return transport.connected and not (transport.dataBuffer or transport._tempDataLen)


class Socket(WebSocketProtocol):  # type: ignore[misc]  # Daphne has no annotations.
    """The method names are Autobahn's."""

    CONFIG_ATTRS = ()

    def _connectionMade(self) -> None:  # noqa: N802
        """Autobahn would pretty-print the options as it copied them, for a log that is off."""
        for name in WebSocketProtocol.CONFIG_ATTRS:
            if not hasattr(self, name):
                setattr(self, name, getattr(self.factory, name))
        super()._connectionMade()

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:  # noqa: N802
        """Twisted would first ask the loop to watch for room, which costs more than the write."""
        transport = self.transport
        is_queued = sync or chopsize or self.send_queue
        if self.state == self.STATE_OPEN and not is_queued and _is_idle(transport):
            # What doesn't fit, or meets an error, goes the usual way.
            written = transport.writeSomeData(data)
            data = data[written:] if isinstance(written, int) else data
        if data:
            super().sendData(data, sync, chopsize)


class SocketServer(Server):  # type: ignore[misc]
    connections: dict[Any, dict[str, Any]]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._ending: set[Any] = set()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        queue = super().create_application(protocol, scope)
        if task := self.connections.get(protocol, {}).get("application_instance"):
            task.add_done_callback(lambda _task: self._ending.add(protocol))
        return queue

    def protocol_disconnected(self, protocol: Any) -> None:
        super().protocol_disconnected(protocol)
        self._ending.add(protocol)

    def application_checker(self) -> None:
        """Daphne looks through them all each second. It is shown only those with one end closed."""
        everyone = self.connections
        shown = [protocol for protocol in self._ending if protocol in everyone]
        self.connections = {protocol: everyone[protocol] for protocol in shown}
        try:
            super().application_checker()
        finally:
            for protocol in shown:
                if protocol not in self.connections:
                    del everyone[protocol]
            self._ending, self.connections = set(self.connections), everyone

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
