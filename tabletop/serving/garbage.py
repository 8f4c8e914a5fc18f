"""When to collect garbage. A full collection stops every table, for longer with each open socket.

Python begins one once enough objects have grown old, even if they have all been freed since, as
kept states are. Here it takes growth that more sockets don't explain, or a long time for the
length of the pause.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from time import monotonic, thread_time

# At Python's default, one roll sets off several collections.
OBJECTS_BETWEEN_COLLECTIONS = 10_000
NEVER = 2**31 - 1
SECONDS_BETWEEN_LOOKS = 10
MOST_GROWTH = 1.5
MOST_SHARE_OF_TIME = 0.001
LEAST_SECONDS_BETWEEN = 60
MOST_BLOCKS_OF_A_SOCKET = 1000
SECONDS_FOR_A_BLOCK = 2e-7
"""About. It tells how much longer the next pause will be than the last."""


class Collector:
    def __init__(self, count_sockets: Callable[[], int] = int) -> None:
        self._count_sockets = count_sockets
        self._note(pause=0)

    def _note(self, pause: float) -> None:
        self._in_use = self._last_seen = sys.getallocatedblocks()
        self._most_sockets, self._since = self._count_sockets(), monotonic()
        self._pause, self._scanned = pause, self._in_use

    def _allow_for_new_sockets(self, blocks: int) -> None:
        if (more := self._count_sockets() - self._most_sockets) > 0:
            self._in_use += min(max(blocks - self._last_seen, 0), more * MOST_BLOCKS_OF_A_SOCKET)
            self._most_sockets += more
        self._last_seen = blocks

    def collect_if_due(self) -> None:
        self._allow_for_new_sockets(blocks := sys.getallocatedblocks())
        pause = self._pause + SECONDS_FOR_A_BLOCK * max(blocks - self._scanned, 0)
        is_time = monotonic() - self._since > max(LEAST_SECONDS_BETWEEN, pause / MOST_SHARE_OF_TIME)
        if is_time or blocks > MOST_GROWTH * self._in_use:
            began = thread_time()
            gc.collect()
            self._note(pause=thread_time() - began)


def take_charge(loop: asyncio.AbstractEventLoop, count_sockets: Callable[[], int] = int) -> None:
    # What start-up has loaded lives for good, so no collection need pause to look through it.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, gc.get_threshold()[1], NEVER)
    collector = Collector(count_sockets)

    def look() -> None:
        loop.call_later(SECONDS_BETWEEN_LOOKS, look)
        collector.collect_if_due()

    look()
