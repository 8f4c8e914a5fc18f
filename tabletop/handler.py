"""Django's ASGI handler, for a site whose views and middleware are all synchronous."""

from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, cast

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import HttpResponseBase
from django.urls import set_script_prefix

from tabletop.services import REQUESTS_IN_FLIGHT


class PooledHandler(ASGIHandler):
    """Runs each request from end to end on one of a few lasting threads.

    The stock handler starts a thread for each request, which opens a database connection of its
    own, and crosses to it and back for every middleware. That costs as much as a roll does.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(REQUESTS_IN_FLIGHT, thread_name_prefix="request")
        self._respond_in_a_thread = sync_to_async(
            self._respond, thread_sensitive=False, executor=threads
        )

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            response = await self._respond_in_a_thread(scope, body)
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else cast("HttpResponseBase", refusal)
        # Closing gives back this thread's database connection, so no response may stream.
        response.close()
        return response
