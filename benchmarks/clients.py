"""Six clients at a table, each with a real websocket."""

import asyncio
import json
import random
import re
import secrets
from collections import defaultdict
from collections.abc import Awaitable
from ipaddress import ip_address
from itertools import count, cycle
from time import perf_counter

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse

from .seating import Place, Seating

CSRF_TOKEN = secrets.token_hex(16)
SECONDS_TO_ARRIVE = 60
# As in static/js/sync.js.
SECONDS_BETWEEN_TRIES = (0.9, 1.5)
SECONDS_OF_SILENCE = 12
SECONDS_FOR_A_TURN = 6
PART = re.compile(r'<div (?:class="part" )?id="([^"]+)" data-(slot="\w+"|gone)')

_keys = count()
_addresses = (str(ip_address("10.0.0.1") + number) for number in count())


def parts_of(html: str) -> dict[str, str]:
    """Each part's markup by its id. That of a part which has gone is empty."""
    found = list(PART.finditer(html))
    ends = [*(match.start() for match in found[1:]), len(html)][: len(found)]
    return {
        match[1]: "" if match[2] == "gone" else html[match.start() : end].strip()
        for match, end in zip(found, ends, strict=True)
    }


def version_of(html: str) -> int:
    match = re.search(r'data-update="(\d+)"', html)
    if match is None:
        raise ValueError(f"This answer has no version: {html}")
    return int(match[1])


class Client:
    """It notes when each broadcast arrives."""

    socket: ClientWebSocketResponse

    def __init__(self, table: "Table", place: Place, address: str) -> None:
        self.table, self.place = table, place
        self._answers: dict[int, asyncio.Future[str | None]] = {}
        self.headers = {
            "Cookie": f"{place.cookie}; csrftoken={CSRF_TOKEN}",
            "X-CSRFToken": CSRF_TOKEN,
            "X-Forwarded-For": address,
            "Origin": table.url,
            "Tabletop-Seat": str(place.seat),
        }

    async def request(self, method: str, path: str, **form: str) -> str:
        async with self.table.http.request(
            method, self.table.url + path, data=form or None, headers=self.headers
        ) as response:
            response.raise_for_status()
            return await response.text()

    async def post(self, path: str) -> int:
        return version_of(await self.request("POST", path, once=secrets.token_hex(12)))

    async def roll(self, path: str) -> int:
        return await self.post(path)

    async def connect(self) -> None:
        address = f"{self.table.url}{self.table.path}socket/?seat={self.place.seat}&greet"
        self.socket = await self.table.http.ws_connect(address, headers=self.headers)
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for frame in self.socket:
            message = json.loads(frame.data)
            if "answers" in message:
                self._answers.pop(message["answers"]).set_result(message.get("body"))
                continue
            if "html" in message:
                self.table.note_arrival(message["version"])
            self.hear(message.get("version"), message.get("html"))

    def hear(self, version: int | None, html: str | None) -> None:
        pass


class Page(Client):
    """It also keeps its screen up to date, by the rules of static/js/sync.js."""

    def __init__(self, table: "Table", place: Place, address: str) -> None:
        super().__init__(table, place, address)
        self.version = table.version
        self.parts: dict[str, str] = {}
        self._latest_heard_of = 0
        self._is_offline = False
        self._greeted = asyncio.Event()
        self._fetching: asyncio.Task[None] | None = None

    async def roll(self, path: str) -> int:
        """Over the socket, as static/js/socket-posts.js sends it, or else as a POST."""
        once, key = secrets.token_hex(12), next(_keys)
        answer = self._answers[key] = asyncio.get_running_loop().create_future()
        headers = {name: self.headers[name] for name in ("X-CSRFToken", "Tabletop-Seat")}
        await self.socket.send_json(
            {"id": key, "path": path, "headers": headers, "body": f"once={once}"}
        )
        return version_of(await answer or await self.request("POST", path, once=once))

    def hear(self, version: int | None, html: str | None) -> None:
        self._greeted.set()
        if version is None or version <= self.version:
            return
        self._latest_heard_of = max(self._latest_heard_of, version)
        if html is not None and version == self.version + 1:
            self.version = version
            self.parts |= parts_of(html)
        elif self._fetching is None or self._fetching.done():
            self._fetching = asyncio.create_task(self._close_the_gap())

    async def _close_the_gap(self) -> None:
        """A snapshot may be older than a broadcast that came while it was on its way."""
        while self._latest_heard_of > self.version:
            self._latest_heard_of = 0
            await self.catch_up()

    async def settle(self) -> None:
        """Rolls made together can be broadcast out of order, and a snapshot then heals the gap."""
        if self._fetching and not self._fetching.done():
            await asyncio.wait([self._fetching])

    async def snapshot(self, since: int | str = "", *, polling: bool = False) -> str:
        query = f"version={since}{'&polling' * polling}"
        return await self.request("GET", f"{self.table.path}snapshot/?{query}")

    async def catch_up(self, *, whole: bool = False, polling: bool = False) -> None:
        html = await self.snapshot("" if whole else self.version, polling=polling)
        if html and version_of(html) >= self.version:
            self.version = version_of(html)
            self.parts = parts_of(html.strip().removesuffix("</div>"))

    async def differs_from_a_fresh_load(self) -> bool:
        fresh = parts_of((await self.snapshot()).strip().removesuffix("</div>"))
        # A live page keeps the cards that have dropped off the first page of the log.
        return fresh != {
            key: html
            for key, html in self.parts.items()
            if html and (key in fresh or not key.startswith("card-"))
        }

    async def _poll(self) -> None:
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                await self.catch_up(polling=True)
            self._is_offline = False
        except (ClientError, TimeoutError):
            self._is_offline = True

    def _poll_unless_fetching(self) -> None:
        if self._fetching is None or self._fetching.done():
            self._fetching = asyncio.create_task(self._poll())

    async def _try_a_socket(self) -> None:
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                await self.connect()
        except (ClientError, TimeoutError):
            if self._is_offline:
                self._poll_unless_fetching()

    async def _watch(self) -> None:
        attempt, began = None, 0.0
        while True:
            await asyncio.sleep(random.uniform(*SECONDS_BETWEEN_TRIES))  # noqa: S311
            if not self.socket.closed:
                return
            if attempt is None or attempt.done():
                attempt, began = asyncio.create_task(self._try_a_socket()), perf_counter()
            if not self._is_offline or perf_counter() - began > SECONDS_FOR_A_TURN:
                self._poll_unless_fetching()

    async def reconnect(self) -> None:
        """From when the socket closes, until a new one has greeted the page and it is current."""
        await self._listening
        self._greeted.clear()
        watching = asyncio.create_task(self._watch())
        await self._greeted.wait()
        watching.cancel()
        if self._fetching and self._fetching.cancel():
            await self.catch_up()


class Table:
    only_posts = False
    """As pages do that have no socket, though these still listen on one."""

    def __init__(self, http: ClientSession, url: str, seating: Seating) -> None:
        self.http, self.url, self.path, self.version = http, url, seating.path, seating.version
        self.left_open = set(seating.left_open)
        self.clients = self.seat(seating.places, next(_addresses))
        players = self.clients[1:]
        rounds = zip(*(cycle(player.place.rolls) for player in players), strict=True)
        self._turns = (turn for paths in rounds for turn in zip(players, paths, strict=True))
        self._arrivals: dict[int, list[float]] = defaultdict(list)
        self._everywhere: dict[int, asyncio.Event] = defaultdict(asyncio.Event)

    def seat(self, places: list[Place], address: str) -> list[Client]:
        return [Client(self, place, address) for place in places]

    def note_arrival(self, version: int) -> None:
        self._arrivals[version].append(perf_counter())
        if len(self._arrivals[version]) == len(self.clients):
            self._everywhere[version].set()

    async def arrival_of(self, version: int) -> float:
        """When it reached the last client."""
        self.version = max(self.version, version)
        await self._everywhere[version].wait()
        del self._everywhere[version]
        return self._arrivals.pop(version)[-1]

    async def _timed(self, sending: Awaitable[int]) -> float:
        """Seconds from sending it to its arrival at the last client."""
        began = perf_counter()
        async with asyncio.timeout(SECONDS_TO_ARRIVE):
            return await self.arrival_of(await sending) - began

    async def act(self, client: Client, path: str) -> float:
        return await self._timed(client.post(path))

    async def roll(self) -> float:
        client, path = next(self._turns)
        return await self._timed(client.post(path) if self.only_posts else client.roll(path))

    async def tidy(self) -> None:
        """What happens between one roll and the next."""


class PlayedTable(Table):
    """A table of the product."""

    def seat(self, places: list[Place], address: str) -> list[Client]:
        self.pages = [Page(self, place, address) for place in places]
        return list(self.pages)

    def open_plays(self) -> set[int]:
        """Those with a prompt on any screen."""
        parts = (part for page in self.pages for part in page.parts.items())
        prompts = "".join(html for key, html in parts if key.startswith("prompt-"))
        return set(map(int, re.findall(r"/t/[\w-]+/plays/(\d+)/", prompts)))

    async def tidy(self) -> None:
        """The GM closes what rolls have left open, so that the table stays as it was seeded."""
        for page in self.pages:
            await page.settle()
        for play in sorted(self.open_plays() - self.left_open):
            await self.act(self.pages[0], f"{self.path}plays/{play}/cancel/")

    async def load_page(self) -> float:
        began = perf_counter()
        await self.pages[1].request("GET", self.path)
        return perf_counter() - began
