import time

import pytest
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator

from tabletop.backends.layers import SECONDS_BETWEEN_SWEEPS, InProcessChannelLayer
from tabletop.middleware.admission import SameOriginOnly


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
