"""A bare ASGI handler that broadcasts 1.5 KB through Channels."""

from itertools import count
from typing import Any

from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter
from django.conf import settings

from .sockets import PARTIAL_BYTES, STOCK_LAYER, sockets

settings.configure(CHANNEL_LAYERS=STOCK_LAYER)
layer: Any = get_channel_layer()
versions = count(1)


async def broadcast(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    version, slug = next(versions), scope["path"].split("/")[2]
    html = f'<div data-update="{version}">'.ljust(PARTIAL_BYTES)
    await layer.group_send(slug, {"type": "rolled", "version": version, "html": html})
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": html.encode()})


application = ProtocolTypeRouter({"http": broadcast, "websocket": sockets})
