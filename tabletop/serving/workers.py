"""Several server processes on one port, and the parent that keeps them running.

The parent binds the port and hands it down, so callers wait in its queue while a worker is
replaced. Each worker also has a lifeline, a socket pair: it sends one byte when it is ready, and
when either process ends, however suddenly, the other reads the end of the stream.
"""

import logging
import os
import select
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from tabletop.addresses.network import Listener, recorded
from tabletop.serving.server import BACKLOG, SECONDS_TO_EXIT, cannot_listen

logger = logging.getLogger(__name__)

SECONDS_TO_STOP = SECONDS_TO_EXIT + 1
SECONDS_BEFORE_REPLACING = 1


def check_workers_can_share() -> None:
    if os.name != "posix":
        raise CommandError("Several workers need Linux or macOS, where they can share a port.")
    reasons = []
    if connection.vendor != "postgresql":
        reasons.append("Set DATABASE_URL, since SQLite has one writer at a time.")
    if "redis" not in settings.CACHES["default"]["BACKEND"].lower():
        reasons.append("Set REDIS_URL, which carries live updates and rate limits between them.")
    if reasons:
        raise CommandError(" ".join(["Several workers need PostgreSQL and Redis.", *reasons]))


class Worker:
    def __init__(self, port: socket.socket) -> None:
        self.is_ready = False
        self.lifeline, far_end = socket.socketpair()
        with far_end:
            descriptors = port.fileno(), far_end.fileno()
            command = [sys.executable, "-P", "-m", "tabletop", "serve", "--as-worker"]
            self.process = subprocess.Popen(  # noqa: S603  # No input reaches the command.
                [*command, *map(str, descriptors)],
                pass_fds=descriptors,
                # The parent's own code, whatever else lies in the current folder.
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                # Ctrl-C reaches the parent alone, which stops the workers in good order.
                start_new_session=True,
            )

    def fileno(self) -> int:
        return self.lifeline.fileno()

    def is_alive(self) -> bool:
        """Read its news, which must be waiting."""
        self.is_ready = bool(self.lifeline.recv(1))
        return self.is_ready


def supervise(listener: Listener, count: int, on_ready: Callable[[Listener], None]) -> None:
    """Keep `count` workers running until Ctrl-C or SIGTERM."""
    workers: list[Worker] = []
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        port = stack.enter_context(_bind(listener))
        bound = replace(listener, port=port.getsockname()[1])
        stack.enter_context(recorded(bound))
        stack.callback(_stop, workers)
        _on_stop_signals(signal.default_int_handler)
        stack.callback(_on_stop_signals, signal.SIG_IGN)
        workers.extend(Worker(port) for _ in range(count))
        while not all(worker.is_ready for worker in workers):
            if _wait_for_deaths(workers):
                raise CommandError("A worker stopped as it started. The log above says why.")
        on_ready(bound)
        while True:
            for dead in _wait_for_deaths(workers):
                _stop([dead])
                pid, code = dead.process.pid, dead.process.returncode
                logger.error("Worker %d ended with code %d. Starting another.", pid, code)
                time.sleep(SECONDS_BEFORE_REPLACING)
                workers[workers.index(dead)] = Worker(port)


def _bind(listener: Listener) -> socket.socket:
    family = socket.AF_INET6 if ":" in str(listener.address) else socket.AF_INET
    try:
        return socket.create_server(
            (str(listener.address), listener.port),
            family=family,
            backlog=BACKLOG,
            dualstack_ipv6=family == socket.AF_INET6 and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        raise cannot_listen(listener, error) from error


def _on_stop_signals(handler: Callable[..., object] | signal.Handlers) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)


def _wait_for_deaths(workers: list[Worker]) -> list[Worker]:
    with_news, _, _ = select.select(workers, [], [])
    return [worker for worker in with_news if not worker.is_alive()]


def _stop(workers: list[Worker]) -> None:
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + SECONDS_TO_STOP
    for worker in workers:
        with suppress(subprocess.TimeoutExpired):
            worker.process.wait(max(0, deadline - time.monotonic()))
        worker.process.kill()
        worker.process.wait()
        worker.lifeline.close()
