import asyncio
import time

import pytest
import redis as redis_py
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator

from tabletop.backends.layers import SECONDS_BETWEEN_SWEEPS, InProcessChannelLayer
from tabletop.backends.redis import Cache, ChannelLayer
from tabletop.middleware.admission import SameOriginOnly
from tests.services import Redis


async def accept_anyone(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})


@pytest.mark.parametrize(
    ("host", "origin", "accepted"),
    [
        ("localhost:8000", "http://localhost:8000", True),
        ("LOCALHOST", "https://localhost", True),
        ("[::1]:8000", "http://[::1]:8000", True),
        ("localhost:8000", "http://localhost:9000", False),
        ("localhost:8000", "http://other.test", False),
        ("other.test", "http://other.test", False),
        ("localhost:8000", "null", False),
        ("localhost:8000", "http://é", False),
        ("localhost:8000", None, False),
        (None, "http://", False),
    ],
)
async def test_only_the_sites_own_pages_may_open_a_socket(host, origin, accepted):
    pairs = [(b"host", host), (b"origin", origin)]
    headers = [(name, value.encode()) for name, value in pairs if value]
    socket = WebsocketCommunicator(SameOriginOnly(accept_anyone), "/", headers)
    assert (await socket.connect(timeout=30))[0] is accepted
    await socket.disconnect()


async def test_the_layer_sweeps_now_and_then_not_on_every_message(monkeypatch):
    assert isinstance(get_channel_layer(), InProcessChannelLayer)
    now = time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    layer = InProcessChannelLayer(expiry=-1)
    await layer.group_add("table", "deaf")
    await layer.group_send("table", {"type": "expires.at.once"})
    await layer.group_send("other", {"type": "too.soon.to.sweep"})
    assert "deaf" in layer.groups["table"]
    now += SECONDS_BETWEEN_SWEEPS
    await layer.group_send("other", {"type": "sweeps"})
    assert "deaf" not in layer.groups["table"]


async def test_redis_carries_a_groups_messages_in_order_even_from_a_command(tmp_path):
    with Redis(tmp_path) as redis, redis_py.Redis.from_url(redis.url) as watcher:
        worker, command = (ChannelLayer([{"address": redis.url}], "site.") for _ in range(2))
        ours, theirs = await worker.new_channel(), await worker.new_channel()
        await worker.group_add("table.1", ours)
        await worker.group_add("table.2", theirs)

        async def subscribed(*wanted):
            while set(watcher.pubsub_channels("site.table.*")) != set(wanted):
                await asyncio.sleep(0.01)

        async with asyncio.timeout(30):
            await subscribed(b"site.table.1", b"site.table.2")
            for group, words in (("table.1", "Zoë"), ("table.2", "aside"), ("table.1", "🐉")):
                # A command runs each on an event loop of its own.
                await asyncio.to_thread(asyncio.run, command.group_send(group, {"words": words}))
            heard = [(await worker.receive(each))["words"] for each in (ours, ours, theirs)]
            assert heard == ["Zoë", "🐉", "aside"]
            await worker.group_discard("table.1", ours)
            await subscribed(b"site.table.2")


def test_workers_add_up_their_counts_in_redis_a_batch_at_a_time(tmp_path):
    with Redis(tmp_path) as redis:
        one, other = (Cache(redis.url, {}) for _worker in range(2))
        assert [one.count("taps", 60, batch=3) for _tap in range(4)] == [1, 2, 3, 4]
        assert [other.count("taps", 60, batch=3) for _tap in range(3)] == [1, 2, 6]
        assert [each.count("guesses", 60) for each in (one, other, one)] == [1, 2, 3]
