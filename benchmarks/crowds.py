"""A server's tables, and the ways to load them. Each returns what it measured."""

import asyncio
import random
from collections.abc import Awaitable, Iterable, Sequence
from itertools import cycle
from time import perf_counter
from typing import Generic, TypeVar

from aiohttp import ClientSession

from .clients import Page, PlayedTable, Table
from .seating import PLAYERS, Place, Seating

AT_ONCE = 16
ARRIVALS_A_SECOND = 20
SECONDS_BETWEEN_ACTIONS = 0.005
TABLES_COMPARED_IN_FULL = 20
TABLES_WARMED = 500

T = TypeVar("T")
Table_co = TypeVar("Table_co", bound=Table, covariant=True)


async def in_batches(jobs: Iterable[Awaitable[T]]) -> list[T]:
    pending, results = iter(jobs), list[T]()

    async def work() -> None:
        for job in pending:
            results.append(await job)

    await asyncio.gather(*(work() for _worker in range(AT_ONCE)))
    return results


class Crowd(Generic[Table_co]):
    def __init__(self, tables: Sequence[Table_co]) -> None:
        self.tables = tables
        self._in_turn = cycle(tables)
        self._chance = random.Random(0)  # noqa: S311  # Every server meets the same arrivals.

    async def connect(self) -> None:
        await in_batches(client.connect() for table in self.tables for client in table.clients)

    async def tidy(self) -> None:
        await in_batches(table.tidy() for table in self.tables)

    async def warm_up(self) -> None:
        """A table whose sockets are open has been played at."""
        await in_batches(table.roll() for table in self.tables[:TABLES_WARMED])
        await self.tidy()

    async def one_at_a_time(self, seconds: float) -> list[float]:
        latencies, end = [], perf_counter() + seconds
        while perf_counter() < end:
            table = next(self._in_turn)
            latencies.append(await table.roll())
            await table.tidy()
            await asyncio.sleep(SECONDS_BETWEEN_ACTIONS)
        return latencies

    async def at_random(self, seconds: float) -> list[float]:
        """No roll waits for the one before it, so a stall counts against all who meet it."""

        async def roll_after(delay: float) -> float:
            await asyncio.sleep(delay)
            return await self._chance.choice(self.tables).roll()

        count = round(ARRIVALS_A_SECOND * seconds)
        delays = [self._chance.uniform(0, seconds) for _roll in range(count)]
        latencies = await asyncio.gather(*map(roll_after, delays))
        await self.tidy()
        return latencies

    async def flat_out(self, seconds: float) -> list[float]:
        """Actions a second, as a sample of one."""
        began = perf_counter()
        in_time = iter(lambda: perf_counter() < began + seconds, False)
        done = await in_batches(next(self._in_turn).roll() for _more in in_time)
        rate = len(done) / (perf_counter() - began)
        await self.tidy()
        return [rate]


class PlayingCrowd(Crowd[PlayedTable]):
    """Comparing whole screens takes two page loads each, so past 20 tables versions must do."""

    @property
    def pages(self) -> list[Page]:
        return [page for table in self.tables for page in table.pages]

    @property
    def _compared(self) -> list[Page]:
        return [page for table in self.tables[:TABLES_COMPARED_IN_FULL] for page in table.pages]

    async def load_screens(self) -> None:
        await in_batches(page.catch_up(whole=True) for page in self._compared)

    async def load_the_other_screens(self) -> None:
        """Real phones all have, which leaves the server with their lists of moves."""
        rest = self.tables[TABLES_COMPARED_IN_FULL:]
        await in_batches(page.snapshot() for table in rest for page in table.pages)

    async def page_loads(self, seconds: float) -> list[float]:
        times, end = [], perf_counter() + seconds
        while perf_counter() < end:
            times.append(await next(self._in_turn).load_page())
        return times

    async def slowest_during(self, chore: Awaitable[None]) -> float:
        """The GM's tidying is timed too, or a stall that began during it would go unseen."""
        running, slowest = asyncio.ensure_future(chore), 0.0
        while not running.done():
            table = next(self._in_turn)
            slowest = max(slowest, await table.roll())
            began = perf_counter()
            await table.tidy()
            slowest = max(slowest, perf_counter() - began)
            await asyncio.sleep(SECONDS_BETWEEN_ACTIONS)
        await running
        return slowest

    async def stale_screens(self) -> int:
        compared = set(self._compared)

        async def is_stale(page: Page) -> bool:
            await page.settle()
            if page.socket.closed or page.version != page.table.version:
                return True
            return page in compared and await page.differs_from_a_fresh_load()

        return sum(await in_batches(map(is_stale, self.pages)))


async def reference_crowd(
    http: ClientSession, url: str, tables: int, *, sessions: bool
) -> Crowd[Table]:
    async def seat(number: int) -> Table:
        path, cookie = f"/t/table{number}/", "none="
        if sessions:
            async with http.get(f"{url}{path}sit/", raise_for_status=True) as response:
                cookie = f"sessionid={response.cookies['sessionid'].value}"
        places = [Place(seat, cookie, [f"{path}roll/"]) for seat in range(PLAYERS + 1)]
        return Table(http, url, Seating(path, places))

    crowd = Crowd(await in_batches(map(seat, range(tables))))
    await crowd.connect()
    await crowd.warm_up()
    return crowd
