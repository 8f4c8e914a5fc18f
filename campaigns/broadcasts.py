"""What a write tells the open sockets. It is only a hint: pages heal from the database."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from contextvars import Context, ContextVar
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from .models import Seat

logger = logging.getLogger(__name__)

SECONDS_TO_GIVE_WAY = 0.005
SECONDS_TO_WAIT = 0.25
SECONDS_TO_GIVE_UP = 5

serving_loop: ContextVar[asyncio.AbstractEventLoop] = ContextVar("serving_loop")
"""Set for a request by the server. A command or a test has none."""

# The event loop holds tasks only weakly.
_deliveries: set[asyncio.Task[None]] = set()


@dataclass(frozen=True)
class Update:
    """Rendered fragments, each once, and which of them each audience may see."""

    fragments: Sequence[str] = ()
    audiences: Mapping[str, Sequence[int]] = field(default_factory=dict)
    redraw: bool = False
    """More has changed than fragments can tell, so every page must fetch a snapshot."""

    def reaches(self, audience: str) -> bool:
        """It doesn't reach a page in another language than its seat's, which needs a snapshot."""
        return audience in self.audiences

    def html_for(self, audience: str) -> str:
        return "".join(self.fragments[place] for place in self.audiences.get(audience, ()))

    def beside(self, other: "Update") -> "Update":
        """One update for the audiences of both."""
        start = len(self.fragments)
        more = {name: [start + each for each in places] for name, places in other.audiences.items()}
        return Update([*self.fragments, *other.fragments], {**self.audiences, **more})


def group_of(table_id: int) -> str:
    return f"table.{table_id}"


async def _deliver(table_id: int, message: dict[str, Any]) -> None:
    try:
        async with asyncio.timeout(SECONDS_TO_GIVE_UP):
            if layer := get_channel_layer():
                await layer.group_send(group_of(table_id), message)
    except Exception as error:
        logger.error("A broadcast was lost, so screens will catch up by heartbeat: %r", error)


def _begin_delivery(table_id: int, message: dict[str, Any]) -> asyncio.Task[None]:
    delivery = asyncio.create_task(_deliver(table_id, message))
    _deliveries.add(delivery)
    delivery.add_done_callback(_deliveries.discard)
    return delivery


async def send(table_id: int, message: dict[str, Any]) -> None:
    """A channel layer that is down fails nobody, and one that hangs holds nobody up."""
    await asyncio.wait([_begin_delivery(table_id, message)], timeout=SECONDS_TO_WAIT)


def _give_way_to(loop: asyncio.AbstractEventLoop, table_id: int, message: dict[str, Any]) -> None:
    """Or this thread would keep the interpreter, and all would wait for one person's answer."""
    told = Lock()

    def begin() -> None:
        _begin_delivery(table_id, message)
        # The delivery runs in the loop's next turn, and the sockets that it wakes in the one after.
        loop.call_soon(loop.call_soon, told.release)

    told.acquire()
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(begin, context=Context())
        # Only briefly: once the loop has stopped, the server's exit waits for this thread.
        told.acquire(timeout=SECONDS_TO_GIVE_WAY)


def _send_after_commit(table_id: int, message: dict[str, Any]) -> None:
    def deliver() -> None:
        if loop := serving_loop.get(None):
            _give_way_to(loop, table_id, message)
        else:
            async_to_sync(send)(table_id, message)

    # Whatever goes wrong here, a write that has been committed must not answer 500.
    transaction.on_commit(deliver, robust=True)


def announce(table_id: int, version: int, update: Update) -> None:
    if update.redraw:
        nudge(table_id, version)
        return
    message = {"fragments": list(update.fragments), "audiences": dict(update.audiences)}
    _send_after_commit(table_id, {"type": "table.update", "version": version, **message})


def nudge(table_id: int, version: int) -> None:
    """A new version with no fragments to go with it, so every page fetches a snapshot."""
    _send_after_commit(table_id, {"type": "table.beat", "version": version})


def evict(seat: Seat) -> None:
    """Close a seat's sockets. Should this message be lost, the heartbeat misses their rows."""
    seat.connections.all().delete()
    _send_after_commit(seat.table_id, {"type": "table.evict", "seat": seat.pk})
