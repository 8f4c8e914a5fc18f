"""A table's people at play. Like forms.js, they send a token again until it is answered."""

import asyncio
from contextlib import contextmanager
from urllib.parse import urlencode

from aiohttp import BytesPayload

from benchmarks.clients import SECONDS_BETWEEN_TRIES, version_of

from .choosing import choose
from .phones import SILENCE, Phone

MOST_SECONDS_OF_THOUGHT = 1.5
CHANCE_OF_A_COMPARISON = 0.5
SECONDS_OF_A_REQUEST = 0.04
"""About. A fault comes at a random moment within it."""


class Line:
    """The taps that are on their way, and the mishap that awaits the next."""

    def __init__(self):
        self.mishaps = asyncio.Queue()
        self.in_flight = 0

    @contextmanager
    def carrying(self):
        self.in_flight += 1
        try:
            yield
        finally:
            self.in_flight -= 1


class Table:
    def __init__(self, run, *, key, game, path, version, places):
        self.url, self.http, self.tasks = run.site.server.url, run.http, run.tasks
        self.notes, self.line = run.notes, run.line
        self.key, self.game, self.path, self.first_version = key, game, path, version
        # Each table names an address of its own, or together they would pass the rate limit.
        self.phones = [Phone(self, f"10.0.{key // 256}.{key % 256}", **each) for each in places]
        self.gm = self.phones[0]

    async def play(self, random, done):
        people = [phone for phone in self.phones if phone.role != "tv"]
        while not done.is_set():
            await asyncio.sleep(random.uniform(0, MOST_SECONDS_OF_THOUGHT))
            if tap := await choose(random.choice(people), random):
                await self.send(tap, random)
                if tap.counted and random.random() < CHANCE_OF_A_COMPARISON:
                    await random.choice(self.phones).compare_with_a_fresh_load()

    async def send(self, tap, random):
        self.notes.sending(tap)
        attempt = _post if self.line.mishaps.empty() else self.line.mishaps.get_nowait()
        while True:
            try:
                with self.line.carrying():
                    is_answered = await attempt(tap, random)
            except asyncio.CancelledError:
                tap.went_unanswered = True
                raise
            if is_answered:
                break
            tap.went_unanswered, attempt = True, _post
            await asyncio.sleep(random.uniform(0, min(SECONDS_BETWEEN_TRIES)))
        self.notes.counts["actions" if tap.counted else "refusals"] += 1
        self.notes.counts["taps sent again"] += tap.went_unanswered


async def _request(tap):
    body = urlencode(tap.form | {"once": tap.token}, doseq=True)
    if tap.path.endswith("/start/") and tap.phone.is_connected:
        try:
            if reply := await tap.phone.post_over_the_socket(tap.path, body):
                return reply
        except SILENCE:
            tap.went_unanswered = True
    form = BytesPayload(body.encode(), content_type="application/x-www-form-urlencoded")
    return await tap.phone.ask("POST", tap.path, form)


async def _post(tap, _random):
    """Return whether the person now knows how it went."""
    reply = await _request(tap)
    if reply is None or reply.status == 503:
        return False
    if reply.status == 200:
        tap.counted = True
        # A whole screen may be of a later version than the write's.
        if "data-whole" not in reply.html:
            tap.versions.add(version_of(reply.html))
    tap.went_unanswered |= reply.status >= 500
    tap.phone.receive(reply.html)
    return True


async def lose_the_answer(tap, _random):
    await _request(tap)
    return False


async def hang_up(tap, random):
    request = asyncio.ensure_future(_request(tap))
    await asyncio.wait([request], timeout=random.uniform(0, SECONDS_OF_A_REQUEST))
    request.cancel()
    return False


async def send_twice(tap, random):
    return all(await asyncio.gather(_post(tap, random), _post(tap, random)))
