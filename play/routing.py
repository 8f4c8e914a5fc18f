from typing import Any

from django.urls import path

from .consumers import TableConsumer

_table_socket: Any = TableConsumer.as_asgi()

websocket_urlpatterns = [path("t/<slug:slug>/socket/", _table_socket)]
