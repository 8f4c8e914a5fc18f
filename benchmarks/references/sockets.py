import json
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path

STOCK_LAYER = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
PARTIAL_BYTES = 1500


class Forwarder(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        scope: Any = self.scope
        await self.channel_layer.group_add(scope["url_route"]["kwargs"]["slug"], self.channel_name)
        await self.accept()

    async def rolled(self, message: dict[str, Any]) -> None:
        await self.send(json.dumps({"version": message["version"], "html": message["html"]}))


_forwarder: Any = Forwarder.as_asgi()
_routes: Any = [path("t/<slug:slug>/socket/", _forwarder)]
sockets = URLRouter(_routes)
