"""The channel layer and the cache's pool, for a site with Redis."""

import asyncio
import functools
import logging
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer, RedisSingleShardConnection
from channels_redis.utils import create_pool
from redis import ConnectionPool, RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TRIES = 0.5


class SharedPool(ConnectionPool):
    """One pool a process. Under ASGI, Django would make one, and connect, for every request."""

    @classmethod
    @functools.cache
    def from_url(cls, url: str, **options: Any) -> ConnectionPool:  # type: ignore[override]
        return ConnectionPool.from_url(url, **options)


class ChannelLayer(RedisPubSubChannelLayer):  # type: ignore[misc]  # It has no annotations.
    """The pub/sub layer, made to outlast Redis.

    While Redis is away the stock one raises into consumers, which closes their sockets, and loses
    track of its subscriptions. This one drops messages, which the heartbeat makes good.
    """

    def _get_layer(self) -> Any:
        is_new = asyncio.get_running_loop() not in self._layers
        layer = super()._get_layer()
        if is_new:
            layer._shards = [HealingConnection(shard.host, layer) for shard in layer._shards]
        return layer


class HealingConnection(RedisSingleShardConnection):  # type: ignore[misc]
    def __init__(self, host: dict[str, Any], layer: Any) -> None:
        super().__init__(host, layer)
        self._redis: Redis | None = None
        self._pubsub: PubSub | None = None
        self._has_tried = asyncio.Event()
        self._is_away = False

    def _client(self) -> Redis:
        self._redis = self._redis or Redis(connection_pool=create_pool(self.host))
        return self._redis

    async def publish(self, channel: str, message: bytes) -> None:
        try:
            await self._client().publish(channel, message)
        except (RedisError, OSError) as error:
            self._report(error)

    async def subscribe(self, channel: str) -> None:
        self._ensure_receiver()
        await self._has_tried.wait()
        if channel not in self._subscribed_to:
            self._subscribed_to.add(channel)
            await self._tell_redis(channel)

    async def unsubscribe(self, channel: str) -> None:
        self._subscribed_to.discard(channel)
        await self._tell_redis(channel)

    async def _tell_redis(self, channel: str) -> None:
        async with self._lock:
            try:
                if self._pubsub and channel in self._subscribed_to:
                    await self._pubsub.subscribe(channel)
                elif self._pubsub:
                    await self._pubsub.unsubscribe(channel)
            except (RedisError, OSError) as error:
                self._pubsub = None
                self._report(error)

    async def _do_receiving(self) -> None:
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
        async with self._client().pubsub(ignore_subscribe_messages=True) as pubsub:
            async with self._lock:
                # The prefix is a channel that nobody uses, since SUBSCRIBE needs at least one.
                await pubsub.subscribe(self.channel_layer.prefix, *self._subscribed_to)
                self._pubsub = pubsub
            self._has_tried.set()
            if self._is_away:
                self._is_away = False
                logger.error("Redis is back.")
            while self._pubsub is pubsub:
                self._receive_message(await pubsub.get_message(timeout=SECONDS_BETWEEN_TRIES))

    def _report(self, error: Exception) -> None:
        if not self._is_away:
            self._is_away = True
            logger.error("Can't reach Redis, so screens will lag until it is back: %s", error)
