"""The limit on how often one address may ask, for pages and sockets together."""

from typing import Any

from asgiref.sync import sync_to_async
from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.throttle import Counter, address_of, client_address


class RequestRateMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        counter = Counter(limits.REQUESTS, address_of(request))
        if counter.spend():
            return None
        return counter.refusal(_("Too many requests have come from your network."))


class SocketRate(BaseMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        peer, _port = scope.get("client") or ("", 0)
        hops = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
        counter = Counter(limits.REQUESTS, client_address(peer, hops.decode("latin-1")))
        allowed = await sync_to_async(counter.spend, thread_sensitive=False)()
        application: Any = self.inner if allowed else WebsocketDenier.as_asgi()
        return await application(scope, receive, send)
