"""Django's ASGI handler, for a site whose views and middleware are all synchronous."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, cast

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import HttpResponseBase
from django.urls import set_script_prefix

from campaigns.broadcasts import serving_loop
from tabletop.services import REQUESTS_IN_FLIGHT

BODY_ON_DISK = "tabletop.body"
"""The key in a request's scope of the file that already holds a large body."""


class PooledHandler(ASGIHandler):
    """Runs each request from end to end on one of a few lasting threads.

    The stock handler starts a thread for each request, which opens a database connection of its
    own, and crosses to it and back for every middleware. That costs as much as a roll does.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # The thread that worked last goes next, while its connection's cache is still warm.
        self._idle = asyncio.LifoQueue[ThreadPoolExecutor]()
        for _thread in range(REQUESTS_IN_FLIGHT):
            self._idle.put_nowait(ThreadPoolExecutor(1, thread_name_prefix="request"))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = scope.get(BODY_ON_DISK) or await self.read_body(receive)
        except RequestAborted:
            return
        thread, loop = await self._idle.get(), asyncio.get_running_loop()
        work = loop.run_in_executor(thread, self._respond_for, loop, scope, body)
        work.add_done_callback(lambda _work: self._idle.put_nowait(thread))
        # If the client hangs up, the thread is still busy until the view returns.
        await self.send_response(await asyncio.shield(work), send)

    def _respond_for(
        self, loop: asyncio.AbstractEventLoop, scope: Any, body: IO[bytes]
    ) -> HttpResponseBase:
        """The thread keeps its own context, as under WSGI, and with it its cache's client."""
        serving_loop.set(loop)
        with body:
            return self._respond(scope, body)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else cast("HttpResponseBase", refusal)
        # Closing gives back this thread's database connection, so no response may stream.
        response.close()
        return response
