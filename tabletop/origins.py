from typing import Any

from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host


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
