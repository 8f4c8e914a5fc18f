"""The one thread in each process that talks to Discord, so that no request waits for it."""

import logging
import time
from asyncio import AbstractEventLoop
from datetime import timedelta
from threading import Event, Lock, Thread

from django.db import connection
from django.utils import timezone

from campaigns.broadcasts import serving_loop

from .dispatch import send_round

logger = logging.getLogger(__name__)

AFTER_AN_ERROR = timedelta(seconds=30)
SECONDS_TO_GATHER = 0.1
"""A roll's own answer goes out first."""


class Courier:
    """A daemon, which an exit doesn't wait for: all that it has yet to send is in the database."""

    def __init__(self) -> None:
        self._called, self._starting = Event(), Lock()
        self._thread = Thread(target=self._run, name="discord", daemon=True)
        self._loop: AbstractEventLoop | None = None

    def wake(self, loop: AbstractEventLoop | None = None) -> None:
        self._loop = loop or serving_loop.get(self._loop)
        self._called.set()
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()

    def _run(self) -> None:
        seconds: float | None = None
        while True:
            self._called.wait(seconds)
            time.sleep(SECONDS_TO_GATHER)
            self._called.clear()
            if self._loop:
                serving_loop.set(self._loop)
            try:
                again = send_round()
            except Exception:
                logger.exception("Cards couldn't be sent to Discord.")
                again = timezone.now() + AFTER_AN_ERROR
            finally:
                connection.close()
            seconds = (again - timezone.now()).total_seconds() if again else None


courier = Courier()
