"""Who is turned away: an address that asks too often, and a socket from another site's page."""

from typing import Any

from asgiref.sync import sync_to_async
from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host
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


class SameOriginOnly(BaseMiddleware):
    """Refuse a websocket unless one of this site's own pages opened it.

    Channels' validator compares only names, so it would let in a page on another port.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
        allowed = is_own_page(headers.get(b"origin", ""), headers.get(b"host", ""))
        application: Any = self.inner if allowed else WebsocketDenier.as_asgi()
        return await application(scope, receive, send)


def is_own_page(origin: str, host: str) -> bool:
    domain, _ = split_domain_port(host)
    return (
        bool(domain)
        and validate_host(domain, settings.ALLOWED_HOSTS)
        and origin in {f"http://{host}", f"https://{host}"}
    )
