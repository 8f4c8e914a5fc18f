import asyncio

import pytest
from channels.testing import ApplicationCommunicator

from tabletop.middleware.line import Line
from tabletop.services import REQUESTS_IN_FLIGHT


class Site:
    """It answers nothing until it is opened, and keeps its sockets for good."""

    def __init__(self):
        self.line, self.opened, self.served = Line(), asyncio.Event(), []
        self.callers = []

    async def __call__(self, scope, receive, send):
        self.served.append(scope["name"])
        first = await receive()
        await self.opened.wait()
        await send({"answers": first["type"]})
        while scope["type"] == "websocket":
            await send({"answers": (await receive())["type"]})

    async def call(self, kind, name):
        wait = self.line.before_sockets if kind == "websocket" else self.line.before_requests
        caller = ApplicationCommunicator(wait(self), {"type": kind, "name": name})
        self.callers.append(caller)
        await caller.send_input({"type": "hello"})
        await asyncio.sleep(0.01)
        return caller


@pytest.fixture
async def site():
    site = Site()
    yield site
    for caller in site.callers:
        caller.stop(exceptions=False)


async def test_requests_and_sockets_wait_in_one_line_and_an_open_socket_leaves_it(site):
    kinds = ["websocket"] * REQUESTS_IN_FLIGHT + ["http", "websocket", "http"]
    callers = [await site.call(kind, place) for place, kind in enumerate(kinds)]
    assert site.served == list(range(REQUESTS_IN_FLIGHT))
    site.opened.set()
    for caller in callers:
        assert await caller.receive_output(30) == {"answers": "hello"}
    assert site.served == list(range(len(kinds)))
    await callers[-2].send_input({"type": "goodbye"})
    assert await callers[-2].receive_output(30) == {"answers": "goodbye"}


async def test_a_socket_that_gives_up_waiting_costs_nothing(site):
    for place in range(REQUESTS_IN_FLIGHT):
        await site.call("http", place)
    impatient = await site.call("websocket", "impatient")
    await impatient.send_input({"type": "websocket.disconnect"})
    patient = await site.call("websocket", "patient")
    site.opened.set()
    await patient.receive_output(30)
    assert site.served[REQUESTS_IN_FLIGHT:] == ["patient"]
