"""Servers and their clients. Whatever is compared takes turns, so all meet the machine's moods."""

import asyncio
import gc
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import TypeVar

from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from .clients import PlayedTable, Table
from .crowds import Crowd, PlayingCrowd, reference_crowd
from .seating import Order
from .sites import Product, Reference

Figures = dict[str, float]
AnyCrowd = TypeVar("AnyCrowd", bound=Crowd[Table])


@dataclass(frozen=True)
class Scale:
    tables: int = 200
    most_tables: int = 2000
    long_log: int = 50_000
    small_game: int = 50
    big_game: int = 500
    open_plays: int = 100
    notebook: int = 300
    note_lines: int = 1000
    pasted_moves: int = 500
    moved_plays: int = 20_000
    rounds: int = 12
    seconds: float = 0.5
    # A forked server starts sooner, but its memory isn't what a user's would be.
    cold_starts: bool = True


class Bench:
    """Starts servers with their clients, and stops them all at the end of a trial."""

    def __init__(self, stack: AsyncExitStack, http: ClientSession, scale: Scale) -> None:
        self.stack, self.http, self.scale = stack, http, scale

    def folder(self) -> Path:
        return Path(self.stack.enter_context(TemporaryDirectory(prefix="tabletop-bench-")))

    async def reference(self, module: str, tables: int, **services: str) -> Crowd[Table]:
        site = self.stack.enter_context(Reference(self.folder(), module, **services))
        return await reference_crowd(self.http, site.url, tables, sessions=module != "floor")

    async def seated(
        self, order: Order, workers: int = 1, **services: str
    ) -> tuple[Product, PlayingCrowd]:
        """Its clients have loaded their screens, and have yet to connect."""
        site = Product(self.folder(), workers, cold=self.scale.cold_starts, **services)
        seatings = await asyncio.to_thread(site.seed, order)
        await asyncio.to_thread(self.stack.enter_context, site)
        crowd = PlayingCrowd([PlayedTable(self.http, site.url, each) for each in seatings])
        await crowd.load_screens()
        return site, crowd

    async def product(self, order: Order, workers: int = 1, **services: str) -> PlayingCrowd:
        _site, crowd = await self.seated(order, workers, **services)
        await crowd.connect()
        await crowd.warm_up()
        return crowd

    async def in_turns(
        self,
        crowds: Mapping[str, AnyCrowd],
        measure: Callable[[AnyCrowd, float], Awaitable[list[float]]],
        stretch: float = 1,
    ) -> dict[str, list[float]]:
        """A first round warms each server up, and isn't counted."""
        samples: dict[str, list[float]] = defaultdict(list)
        # The clients' own garbage collections would count as the server's delays.
        gc.freeze()
        for crowd in crowds.values():
            await measure(crowd, self.scale.seconds)
        for _round in range(self.scale.rounds):
            for name, crowd in crowds.items():
                samples[name] += await measure(crowd, self.scale.seconds * stretch)
        return samples

    async def latencies(self, crowds: Mapping[str, Crowd[Table]], stretch: float = 1) -> Figures:
        figures = {}
        for name, each in (await self.in_turns(crowds, Crowd.one_at_a_time, stretch)).items():
            figures[f"{name}_median_ms"] = 1000 * median(each)
            figures[f"{name}_mean_ms"] = 1000 * mean(each)
        return figures

    async def tails(self, crowds: Mapping[str, Crowd[Table]], stretch: float = 5) -> Figures:
        figures = {}
        for name, each in (await self.in_turns(crowds, Crowd.at_random, stretch)).items():
            figures[f"{name}_random_median_ms"] = 1000 * median(each)
            figures[f"{name}_random_p99_ms"] = 1000 * quantiles(each, n=100, method="inclusive")[-1]
        return figures

    async def rates(self, crowds: Mapping[str, Crowd[Table]]) -> Figures:
        samples = await self.in_turns(crowds, Crowd.flat_out, stretch=2)
        return {f"{name}_per_second": median(each) for name, each in samples.items()}


@asynccontextmanager
async def bench(scale: Scale) -> AsyncIterator[Bench]:
    async with AsyncExitStack() as stack:
        http = ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar())
        async with http:
            yield Bench(stack, http, scale)
