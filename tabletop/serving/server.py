"""Runs Daphne in this process."""

import asyncio
import errno
import os
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from threading import Timer
from typing import Any, cast

from daphne.endpoints import build_endpoint_description_strings
from daphne.management.commands.runserver import get_default_application
from daphne.server import twisted_loop
from django.core.management import CommandError
from twisted.internet import reactor
from twisted.internet.defer import Deferred
from twisted.internet.error import CannotListenError
from twisted.python.failure import Failure

from campaigns.limits import MOST_SOCKET_MESSAGE_BYTES
from play.discord.courier import courier
from tabletop.addresses.network import Listener, recorded
from tabletop.serving import garbage, wire_limits
from tabletop.serving.open_files import allow_many_open_files
from tabletop.serving.sockets import Socket, SocketServer

SECONDS_TO_SHUT_DOWN = 2
SECONDS_TO_EXIT = 3
# Longer than a page waits for its socket, so that none is turned away from the line.
SECONDS_TO_CONNECT = 15
# After a restart, every phone calls at once. Twisted's default lets only 50 wait.
BACKLOG = 1024
# A roll lets go of the interpreter hundreds of times, for each row and each socket. While another
# thread computes, it waits this long to get it back each time. Python's default is 0.005.
SECONDS_BETWEEN_THREADS = 0.001

ADVICE = {
    errno.EADDRINUSE: "the port is in use. Is Tabletop running already? --port picks another.",
    errno.EADDRNOTAVAIL: "that isn't an address of this machine.",
    errno.EACCES: "you aren't allowed to use that port. --port picks another.",
}


class TabletopServer(SocketServer):
    failure: OSError | None = None

    def listen_error(self, failure: Failure) -> None:
        """Daphne would only log this, and then exit as though all were well."""
        self.failure = cast("CannotListenError", failure.value).socketError
        self.stop()

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne's own trips over a connection with no application, and waits without limit."""
        # Python would wait for every request's thread, even one in the midst of a long import.
        # Nothing that was answered is lost by this, since an answer follows its commit.
        deadline = Timer(SECONDS_TO_EXIT, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        return Deferred.fromFuture(twisted_loop.create_task(self._cancel_applications()))

    async def _cancel_applications(self) -> None:
        connections = self.connections.values()
        tasks = [task for each in connections if (task := each.get("application_instance"))]
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=SECONDS_TO_SHUT_DOWN)


def _new_server(endpoints: list[str], on_ready: Callable[[], None]) -> TabletopServer:
    def ready() -> None:
        wire_limits.apply_to(server)
        server.ws_factory.protocol = Socket
        garbage.take_charge(twisted_loop, lambda: len(server.connections))
        sys.setswitchinterval(SECONDS_BETWEEN_THREADS)
        # Cards may have been waiting when the server last stopped.
        courier.wake(twisted_loop)
        on_ready()

    allow_many_open_files()
    server = TabletopServer(
        get_default_application(),
        endpoints,
        websocket_timeout=-1,
        websocket_connect_timeout=SECONDS_TO_CONNECT,
        websocket_handshake_timeout=SECONDS_TO_CONNECT,
        websocket_max_message_size=MOST_SOCKET_MESSAGE_BYTES,
        websocket_max_frame_size=MOST_SOCKET_MESSAGE_BYTES,
        ready_callable=ready,
    )
    return server


def cannot_listen(listener: Listener, error: OSError) -> CommandError:
    reason = ADVICE.get(error.errno or 0, error)
    return CommandError(f"Can't listen on {listener.address}, port {listener.port}: {reason}")


def serve(listener: Listener, on_ready: Callable[[Listener], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. `on_ready` learns the real port, if 0 was asked for."""
    [endpoint] = build_endpoint_description_strings(str(listener.address), listener.port)
    with ExitStack() as stack:

        def ready() -> None:
            _, port = server.listening_addresses[0]
            bound = replace(listener, port=port)
            stack.enter_context(recorded(bound))
            # From inside the loop, by when Ctrl-C is handled.
            twisted_loop.call_soon(on_ready, bound)

        server = _new_server([f"{endpoint}:backlog={BACKLOG}"], ready)
        server.run()
    if server.failure:
        raise cannot_listen(listener, server.failure)


def serve_as_worker(port: socket.socket, lifeline: socket.socket) -> None:
    """Serve on a port that the parent has bound, until SIGTERM or the parent's end."""

    def orphaned() -> None:
        twisted_loop.remove_reader(lifeline)
        server.stop()

    def ready() -> None:
        port.setblocking(False)
        cast("Any", reactor).adoptStreamPort(port.fileno(), port.family, server.http_factory)
        port.close()
        twisted_loop.add_reader(lifeline, orphaned)
        with suppress(BrokenPipeError):
            lifeline.send(b".")

    # Daphne insists on an endpoint, but its kind for an open port takes only IPv4.
    server = _new_server(["adopted once ready"], ready)
    server.endpoints.clear()
    server.run()
