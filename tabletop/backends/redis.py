"""The channel layer and the cache, for a site with Redis."""

import asyncio
import functools
import json
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Lock
from typing import Any, cast

from django.core.cache.backends.redis import RedisCache
from redis import ConnectionPool, Redis, RedisError
from redis.asyncio import Redis as AsyncRedis
from redis.asyncio.client import PubSub

from campaigns.limits import YEAR

from .layers import InProcessChannelLayer

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TRIES = 0.5
TALLIES_KEPT = 4096
SENDER = "sender"


class SharedPool(ConnectionPool):
    """One pool a process. Django would make one, and connect, for every thread and socket."""

    @classmethod
    @functools.cache
    def from_url(cls, url: str, **options: Any) -> ConnectionPool:  # type: ignore[override]
        return ConnectionPool.from_url(url, **options)


@dataclass
class _Tally:
    told: int = 0
    """What Redis last said that all the workers had counted."""
    untold: int = 0


@functools.lru_cache(maxsize=TALLIES_KEPT)
def _tally_of(_pool: ConnectionPool, _key: str) -> _Tally:
    return _Tally()


_tallying = Lock()


class Cache(RedisCache):
    def count(self, key: str, seconds: int, batch: int = 1) -> int:
        """Add one. Redis is told once a batch, and in one round trip."""
        pool, key = cast("Any", self._cache)._get_connection_pool(write=True), self.make_key(key)
        with _tallying:
            tally = _tally_of(pool, key)
            tally.untold += 1
            if tally.untold < batch:
                return tally.told + tally.untold
            more, tally.untold = tally.untold, 0
        with _client_of(pool).pipeline(transaction=False) as both:
            both.set(key, 0, ex=seconds, nx=True)
            both.incr(key, more)
            tally.told = total = int(both.execute()[-1])
        return total


@functools.cache
def _client_of(pool: ConnectionPool) -> Redis:
    return Redis(connection_pool=pool)


class ChannelLayer(InProcessChannelLayer):
    """Channels stay in their process, and Redis carries a group's messages to every other.

    While Redis is away, channels_redis would raise into consumers, which closes their sockets, and
    lose track of its subscriptions. This one drops those messages, and heartbeats make them good.
    """

    def __init__(self, hosts: list[Any], prefix: str = "asgi") -> None:
        super().__init__(group_expiry=YEAR)
        self.prefix, self._name = prefix, secrets.token_hex(8)
        self._redis = HealingConnection(hosts[0], self)

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        await self._redis.subscribe(self.prefix + group)

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if group not in self.groups:
            await self._redis.unsubscribe(self.prefix + group)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        await super().group_send(group, message)
        # Its own sockets go first.
        await asyncio.sleep(0)
        signed = json.dumps(message | {SENDER: self._name})
        await self._redis.publish(self.prefix + group, signed.encode())

    async def deliver(self, channel: bytes, message: bytes) -> None:
        if (heard := json.loads(message)).pop(SENDER, None) != self._name:
            await super().group_send(channel.decode().removeprefix(self.prefix), heard)


class HealingConnection:
    def __init__(self, host: dict[str, Any] | str, layer: ChannelLayer) -> None:
        self._options = {"address": host} if isinstance(host, str) else dict(host)
        self._url = self._options.pop("address")
        self._layer = layer
        # A command has a new event loop for each message. One thread serves all, and keeps order.
        self._sender = ThreadPoolExecutor(1, thread_name_prefix="redis")
        self._publish = Redis.from_url(self._url, **self._options).publish
        self._wanted: set[str] = set()
        self._listener: asyncio.Task[None] | None = None
        self._pubsub: PubSub | None = None
        self._lock, self._has_tried = asyncio.Lock(), asyncio.Event()
        self._is_away = False

    async def publish(self, channel: str, message: bytes) -> None:
        try:
            await asyncio.wrap_future(self._sender.submit(self._publish, channel, message))
        except (RedisError, OSError) as error:
            self._report(error)

    async def subscribe(self, channel: str) -> None:
        self._listener = self._listener or asyncio.create_task(self._keep_listening())
        self._wanted.add(channel)
        await self._has_tried.wait()
        await self._tell_redis(channel)

    async def unsubscribe(self, channel: str) -> None:
        self._wanted.discard(channel)
        await self._tell_redis(channel)

    async def _tell_redis(self, channel: str) -> None:
        async with self._lock:
            try:
                if self._pubsub and channel in self._wanted:
                    await self._pubsub.subscribe(channel)
                elif self._pubsub:
                    await self._pubsub.unsubscribe(channel)
            except (RedisError, OSError) as error:
                self._pubsub = None
                self._report(error)

    async def _keep_listening(self) -> None:
        while True:
            try:
                await self._listen()
            except Exception as error:  # Were this task to end, every socket would go deaf.
                self._report(error)
            self._pubsub = None
            self._has_tried.set()
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    async def _listen(self) -> None:
        """Subscribe to all that is wanted, on a new connection, and deliver until it fails."""
        client = AsyncRedis.from_url(self._url, **self._options)
        async with client, client.pubsub(ignore_subscribe_messages=True) as pubsub:
            async with self._lock:
                # The prefix is a channel that nobody uses, since SUBSCRIBE needs at least one.
                await pubsub.subscribe(self._layer.prefix, *self._wanted)
                self._pubsub = pubsub
            self._has_tried.set()
            if self._is_away:
                self._is_away = False
                logger.error("Redis is back.")
            while self._pubsub is pubsub:
                if heard := await pubsub.get_message(timeout=SECONDS_BETWEEN_TRIES):
                    await self._layer.deliver(heard["channel"], heard["data"])

    def _report(self, error: Exception) -> None:
        if not self._is_away:
            self._is_away = True
            logger.error("Can't reach Redis, so screens will lag until it is back: %s", error)
