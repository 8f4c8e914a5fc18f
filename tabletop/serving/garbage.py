"""When to collect garbage. A full collection stops every table, for longer with each open socket.

Python begins one once enough objects have grown old, even if they have all been freed since, as
kept states are. Here it takes real growth, or a long time for the length of the pause.
"""

import asyncio
import gc
import sys
from time import monotonic, thread_time

# At Python's default, one roll sets off several collections.
OBJECTS_BETWEEN_COLLECTIONS = 10_000
NEVER = 2**31 - 1
SECONDS_BETWEEN_LOOKS = 10
MOST_GROWTH = 1.5
MOST_SHARE_OF_TIME = 0.001
LEAST_SECONDS_BETWEEN = 60


class Collector:
    def __init__(self) -> None:
        self._note(pause=0)

    def _note(self, pause: float) -> None:
        self._most_blocks = MOST_GROWTH * sys.getallocatedblocks()
        self._due = monotonic() + max(LEAST_SECONDS_BETWEEN, pause / MOST_SHARE_OF_TIME)

    def collect_if_due(self) -> None:
        if monotonic() > self._due or sys.getallocatedblocks() > self._most_blocks:
            began = thread_time()
            gc.collect()
            self._note(pause=thread_time() - began)


def take_charge(loop: asyncio.AbstractEventLoop) -> None:
    # What start-up has loaded lives for good, so no collection need pause to look through it.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, gc.get_threshold()[1], NEVER)
    collector = Collector()

    def look() -> None:
        loop.call_later(SECONDS_BETWEEN_LOOKS, look)
        collector.collect_if_due()

    look()
