"""A page at a table. It keeps its screen by the rules of static/js/sync.js, through any fault."""

import asyncio
import json
import random
import re
import socket
from contextlib import suppress
from itertools import count, takewhile
from operator import eq
from time import monotonic
from typing import NamedTuple

from aiohttp import ClientError, WSMsgType

from benchmarks.clients import (
    SECONDS_BETWEEN_TRIES,
    SECONDS_FOR_A_TURN,
    SECONDS_OF_SILENCE,
    Client,
    parts_of,
    version_of,
)
from benchmarks.seating import Place

# What a request raises when its server has gone.
SILENCE = (ClientError, TimeoutError, ConnectionError)
SECONDS_FOR_AN_ANSWER = 2
_keys = count()
OF_THE_LOG = re.compile(r"(?:card|previously)-(\d+)")


def _in_common(one, other):
    """How many characters they begin with alike."""
    return sum(1 for _alike in takewhile(bool, map(eq, one, other)))


class Reply(NamedTuple):
    status: int
    html: str


class Screen(NamedTuple):
    version: int
    parts: dict
    older_than: int = 0
    """Its log reaches back to this card."""

    @classmethod
    def of(cls, html):
        """The parts of an answer, without what is wrapped round them."""
        inside = html.strip().removesuffix("</div>").partition("<div data-notice>")[0]
        older_than = re.search(r'data-older-than="(\d+)"', html)
        return cls(version_of(html), parts_of(inside), int(older_than[1]) if older_than else 0)

    def after(self, version, parts):
        kept = {key: html for key, html in (self.parts | parts).items() if html}
        return self._replace(version=version, parts=kept)

    def stops_short_of(self, key):
        card = OF_THE_LOG.fullmatch(key)
        return key not in self.parts and card and int(card[1]) < self.older_than

    def differences(self, fresh):
        for key in sorted(self.parts.keys() | fresh.parts.keys()):
            has, due = self.parts.get(key, ""), fresh.parts.get(key, "")
            if has != due and not (self.stops_short_of(key) or fresh.stops_short_of(key)):
                start = max(_in_common(has, due) - 60, 0)
                yield f"{key} has {has[start:][:200]!r}, and a fresh load {due[start:][:200]!r}"


class Phone(Client):
    def __init__(self, table, address, *, role, character, language, **place):
        super().__init__(table, Place(**place), address)
        self.headers |= {"HX-Request": "true", "Tabletop-Language": language}
        self._socket_query = f"seat={self.place.seat}&language={language}&greet"
        self.role, self.character, self.notes = role, character, table.notes
        self.screen = Screen(-1, {})
        self.socket = None
        self.broadcasts_heard = self.broadcasts_to_miss = 0
        self._heard_at = self._latest_heard_of = 0
        self._is_offline = False
        self._fetching = self._listening = None

    def __str__(self):
        return f"seat {self.place.seat} ({self.role}) of table {self.table.key} ({self.table.game})"

    @property
    def cards_shown(self):
        return sum(key.startswith("card-") for key in self.screen.parts)

    @property
    def is_connected(self):
        return self.socket is not None and not self.socket.closed

    async def ask(self, method, path, form=None):
        """None if there is no answer."""
        headers = self.headers | {"Tabletop-Cards": str(self.cards_shown)}
        try:
            async with self.table.http.request(
                method, self.table.url + path, data=form, headers=headers, allow_redirects=False
            ) as response:
                html = await response.text()
        except SILENCE:
            return None
        reply = Reply(response.status, html)
        self.notes.answered(self, method, path, reply)
        return reply

    async def post_over_the_socket(self, path, body):
        """As socket-posts.js does. None if it is to be posted, and with no answer it raises."""
        key, headers = next(_keys), self.headers | {"Tabletop-Cards": str(self.cards_shown)}
        answer = self._answers[key] = asyncio.get_running_loop().create_future()
        try:
            await self.socket.send_json({"id": key, "path": path, "headers": headers, "body": body})
            html = await asyncio.wait_for(answer, SECONDS_FOR_AN_ANSWER)
        finally:
            del self._answers[key]
        if html is None:
            return None
        self.notes.answered(self, "POST", path, reply := Reply(200, html))
        self.notes.counts["taps over a socket"] += 1
        return reply

    def receive(self, html, *, rewind=False):
        if "data-update=" not in html:
            return
        update = Screen.of(html)
        if "data-whole" not in html:
            self._receive_update(update.version, update.parts)
        elif update.version >= self.screen.version or rewind:
            self._compare(self.screen, update)
            self.screen = update

    def _receive_update(self, version, parts):
        self._latest_heard_of = max(self._latest_heard_of, version)
        if version == self.screen.version + 1 and self.screen.parts:
            self.screen = self.screen.after(version, parts)
        elif version > self.screen.version:
            self.catch_up()

    def catch_up(self, *, restart=False):
        if self._fetching and not restart:
            return
        if self._fetching:
            self._fetching.cancel()
        self._fetching = self.table.tasks.create_task(self._fetch())

    async def _fetch(self):
        began, self._latest_heard_of, reply = self.screen.version, 0, None
        query = f"version={began if self.screen.parts else ''}&cards={self.cards_shown}"
        query += "" if self.is_connected else "&polling"
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                reply = await self.ask("GET", f"{self.table.path}snapshot/?{query}")
        if reply and reply.status == 200:
            self.receive(reply.html, rewind=began == self.screen.version)
        if self._fetching is not asyncio.current_task():
            return
        self._fetching, self._is_offline = None, not (reply and reply.status < 300)
        if not self._is_offline and self._latest_heard_of > self.screen.version:
            self.catch_up()

    def _hear(self, text):
        message, self._heard_at = json.loads(text), monotonic()
        self.notes.sent_to(self, text)
        if "answers" in message:
            if (answer := self._answers.get(message["answers"])) and not answer.done():
                answer.set_result(message.get("body"))
        elif "html" in message and self.broadcasts_to_miss:
            self.broadcasts_to_miss -= 1
        elif "html" in message:
            self.broadcasts_heard += 1
            self._receive_update(message["version"], parts_of(message["html"]))
        elif message.get("version", self.screen.version) != self.screen.version:
            self._latest_heard_of = max(self._latest_heard_of, message["version"])
            self.catch_up()

    def _connect(self):
        if self._listening:
            self._listening.cancel()
        self._heard_at, self.socket = monotonic(), None
        self._listening = self.table.tasks.create_task(self._listen())

    async def _listen(self):
        address = f"{self.table.url}{self.table.path}socket/?{self._socket_query}"
        is_greeted = False
        with suppress(*SILENCE):
            async with self.table.http.ws_connect(address, headers=self.headers) as self.socket:
                async for frame in self.socket:
                    if frame.type != WSMsgType.TEXT:
                        continue
                    if not is_greeted and self._fetching:
                        self.catch_up(restart=True)
                    elif not is_greeted:
                        self._is_offline = False
                    is_greeted = True
                    self._hear(frame.data)
        if not is_greeted and self._is_offline:
            self.catch_up()

    @property
    def _awaits_its_turn(self):
        is_opening = self.socket is None and monotonic() - self._heard_at < SECONDS_FOR_A_TURN
        return self._is_offline and is_opening

    async def watch(self):
        """With no working socket the page polls, and keeps trying for a new one."""
        self.reload()
        try:
            while True:
                await asyncio.sleep(random.uniform(*SECONDS_BETWEEN_TRIES))
                is_silent = monotonic() - self._heard_at > SECONDS_OF_SILENCE
                is_troubled = is_silent or not self.is_connected or self._is_offline
                if is_silent or self._listening.done():
                    self._connect()
                if is_troubled and not self._awaits_its_turn:
                    self.catch_up()
        finally:
            for task in filter(None, (self._listening, self._fetching)):
                task.cancel()

    def cut_socket(self):
        """With no closing handshake."""
        with suppress(OSError):
            if wire := self.socket.get_extra_info("socket"):
                wire.shutdown(socket.SHUT_RDWR)

    def reload(self):
        self.screen = Screen(-1, {})
        self._connect()
        self.catch_up(restart=True)

    async def compare_with_a_fresh_load(self):
        """Return whether it could: only a screen of the same version can be compared."""
        before = self.screen
        reply = await self.ask("GET", f"{self.table.path}snapshot/?cards={self.cards_shown}")
        if not reply or reply.status != 200:
            return False
        fresh = Screen.of(reply.html)
        return self._compare(before, fresh) or self._compare(self.screen, fresh)

    def _compare(self, screen, fresh):
        if screen.version != fresh.version:
            return False
        self.notes.counts["screens compared"] += 1
        for difference in screen.differences(fresh):
            where = f"{self} at version {fresh.version}"
            self.notes.find("screens", f"{where}: {difference}", once=(self, difference))
        return True
