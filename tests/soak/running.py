"""One run on one setup: play under faults, let it settle, and check."""

import asyncio
from functools import partial
from itertools import takewhile
from random import Random
from time import monotonic
from traceback import format_exception

from aiohttp import ClientSession, ClientTimeout, DummyCookieJar, TCPConnector

from tests.browser.server import PATIENCE

from . import checks
from .faults import deal
from .notes import Notes, Tap
from .sites import SITES
from .tables import Line, Table

TAPS_AT_ONCE = 2
"""At each table, so that they race."""
ACTIONS_BETWEEN_FAULTS = 2
FAULTS_BETWEEN_NEWS = 50


class StuckError(Exception):
    pass


class Run:
    def __init__(self, site, seed, actions_between=ACTIONS_BETWEEN_FAULTS):
        self.site, self.seed, self.actions_between = site, seed, actions_between
        self.notes, self.line = Notes(), Line()

    def random(self, *purpose):
        return Random(repr((self.seed, self.site.name, *purpose)))

    async def until(self, condition, what):
        deadline = monotonic() + PATIENCE
        while not condition():
            if monotonic() > deadline:
                raise StuckError(f"Gave up waiting until {what}.")
            await asyncio.sleep(0.005)

    async def _play_on(self):
        due = self.notes.counts["actions"] + self.actions_between
        await self.until(lambda: self.notes.counts["actions"] >= due, "play goes on")

    async def _play_through(self, faults, on_fault):
        done = asyncio.Event()
        players = [
            self.tasks.create_task(table.play(self.random(table.key, hand), done))
            for table in self.tables
            for hand in range(TAPS_AT_ONCE)
        ]
        await self._play_on()
        for number, fault in enumerate(faults):
            await fault.strike(self, self.random(number))
            self.notes.faults[fault.name] += 1
            await self._play_on()
            on_fault(self.notes)
        done.set()
        await self.until(lambda: all(each.done() for each in players), "every tap is answered")

    async def _hear_again(self, table):
        """A socket that had gone deaf would still be kept up to date, slowly, by heartbeats."""
        before, deadline = {p: p.broadcasts_heard for p in table.phones}, monotonic() + PATIENCE
        while deaf := [phone for phone, heard in before.items() if phone.broadcasts_heard == heard]:
            if monotonic() > deadline:
                raise StuckError(f"No broadcast reaches {deaf[0]}.")
            last_word = Tap(table.gm, f"{table.path}talk/", {"words": self.notes.new_marker()})
            await table.send(last_word, self.random(table.key))
            await asyncio.sleep(0.5)

    async def _settle(self, table):
        await self._hear_again(table)
        version = await asyncio.to_thread(checks.last_version, self.site.server, table)
        await self.until(
            lambda: all(phone.screen.version >= version for phone in table.phones),
            f"every screen of table {table.key} reaches version {version}",
        )

    async def _compare_at_last(self, table):
        for phone in table.phones:
            if not await phone.compare_with_a_fresh_load():
                self.notes.find("screens", f"There is no fresh load of the version of {phone}.")

    async def _play(self, seatings, faults, on_fault):
        # No connection is reused, so none is left over from a server that has died.
        self.http = ClientSession(
            connector=TCPConnector(limit=0, force_close=True),
            cookie_jar=DummyCookieJar(),
            timeout=ClientTimeout(total=PATIENCE),
        )
        async with self.http, asyncio.TaskGroup() as self.tasks:
            self.tables = [Table(self, **seating) for seating in seatings]
            self.phones = [phone for table in self.tables for phone in table.phones]
            watches = [self.tasks.create_task(phone.watch()) for phone in self.phones]
            await self._play_through(faults, on_fault)
            await asyncio.gather(*map(self._settle, self.tables))
            for watch in watches:
                watch.cancel()
            # A new server has kept no state and no markup, so its loads come from the database.
            await asyncio.to_thread(self.site.restart_server)
            await asyncio.gather(*map(self._compare_at_last, self.tables))

    def soak(self, tables, faults, on_fault=lambda notes: None):
        with self.site:
            seatings = self.site.open(tables)
            try:
                asyncio.run(self._play(seatings, faults, on_fault))
            except* Exception as stopped:
                # Such as a server that didn't come back. What was played can still be checked.
                for error in stopped.exceptions:
                    self.notes.find("errors", "".join(format_exception(error, limit=-3)))
            checks.check_all(self.site.server, self.tables, self.notes)
        return self.notes


def _tell_news(setup, notes):
    if (faults := notes.faults.total()) % FAULTS_BETWEEN_NEWS == 0:
        actions, found = notes.counts["actions"], sum(map(len, notes.found.values()))
        print(f"{setup}: {faults} faults, {actions} actions, {found} found", flush=True)  # noqa: T201


def soak_setup(options, folder, setup, count):
    run = Run(SITES[setup](folder / setup), options.seed)
    deadline = monotonic() + 60 * options.minutes
    faults = takewhile(lambda _fault: monotonic() < deadline, deal(setup, count, run.random()))
    notes = run.soak(options.tables, faults, partial(_tell_news, setup))
    return notes.faults, notes.counts, dict(notes.found)
