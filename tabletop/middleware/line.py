"""One line for requests and new sockets. After a restart, every phone sends both at once.

Served side by side, they would all take too long and all try again, without end.
"""

import asyncio
from contextlib import AsyncExitStack
from typing import Any

from tabletop.services import REQUESTS_IN_FLIGHT


class Line:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(REQUESTS_IN_FLIGHT)

    def before_requests(self, application: Any) -> Any:
        async def wait_and_answer(scope: Any, receive: Any, send: Any) -> None:
            # Daphne has the whole body by now, so a slow client can't hold a place.
            async with self._places:
                await application(scope, receive, send)

        return wait_and_answer

    def before_sockets(self, application: Any) -> Any:
        """A socket holds its place until it is accepted or refused."""

        async def wait_and_connect(scope: Any, receive: Any, send: Any) -> None:
            unread = [await receive()]

            async def receive_again() -> Any:
                return unread.pop() if unread else await receive()

            async def send_and_make_room(message: Any) -> None:
                if message.get("type") != "websocket.send":
                    await place.aclose()
                await send(message)

            async with AsyncExitStack() as place:
                hanging_up = asyncio.ensure_future(receive())
                try:
                    await place.enter_async_context(self._places)
                finally:
                    is_still_there = hanging_up.cancel()
                if is_still_there:
                    await application(scope, receive_again, send_and_make_room)

        return wait_and_connect
