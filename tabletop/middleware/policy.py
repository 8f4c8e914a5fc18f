"""The Content-Security-Policy: a page loads from this site alone, and runs nothing inline."""

from contextlib import suppress

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin


def content_policy(*, socket: str = "", framed: bool = False) -> str:
    directives = {
        "default-src": "'self'",
        # Older Safari doesn't count a websocket as 'self'.
        "connect-src": f"'self' {socket}".strip(),
        "object-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'self'",
        "frame-ancestors": "'self'" if framed else "'none'",
    }
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())


def _own_socket(request: HttpRequest) -> str:
    with suppress(DisallowedHost):
        host = request.get_host()
        # A policy has no way to write an IPv6 address.
        if not host.startswith("["):
            return f"{'wss' if request.is_secure() else 'ws'}://{host}"
    return ""


class ContentPolicyMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        socket, framed = _own_socket(request), response.get("X-Frame-Options") == "SAMEORIGIN"
        response["Content-Security-Policy"] = content_policy(socket=socket, framed=framed)
        return response
