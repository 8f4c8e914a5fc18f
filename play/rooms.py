"""A table's sockets in this process share one channel, so a broadcast is unpacked only once."""

import asyncio
import logging
from typing import Any, Protocol

from channels.layers import get_channel_layer

from campaigns.broadcasts import group_of

logger = logging.getLogger(__name__)


class Member(Protocol):
    table_id: int

    async def dispatch(self, message: dict[str, Any]) -> None: ...


class Room:
    def __init__(self, table_id: int) -> None:
        self.members: set[Member] = set()
        self.subscribed = asyncio.Event()
        self.relay = asyncio.create_task(self._relay(group_of(table_id)))

    async def _relay(self, group: str) -> None:
        layer: Any = get_channel_layer()
        try:
            channel = await layer.new_channel()
            await layer.group_add(group, channel)
        finally:
            # Even with no subscription, the heartbeat keeps the members current.
            self.subscribed.set()
        try:
            while True:
                await self._tell_everyone(await layer.receive(channel))
        finally:
            await layer.group_discard(group, channel)

    async def _tell_everyone(self, message: dict[str, Any]) -> None:
        for member in list(self.members):
            try:
                await member.dispatch(message)
            except Exception:
                logger.exception("A socket missed a broadcast, and will catch up by heartbeat.")


_rooms: dict[int, Room] = {}


async def enter(member: Member) -> None:
    """Once this returns, the member hears every broadcast to its table."""
    if member.table_id not in _rooms:
        _rooms[member.table_id] = Room(member.table_id)
    room = _rooms[member.table_id]
    room.members.add(member)
    await room.subscribed.wait()


def leave(member: Member) -> None:
    if room := _rooms.get(member.table_id):
        room.members.discard(member)
        if not room.members:
            _rooms.pop(member.table_id).relay.cancel()
