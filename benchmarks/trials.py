"""What is measured. Whatever is compared takes turns, so that all meet the machine's moods."""

import asyncio
import gc
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, TypeVar

import pytest
from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from tests.services import Postgres, Redis

from .chores import Chores
from .clients import PlayedTable, Table
from .crowds import Crowd, PlayingCrowd, reference_crowd
from .sites import Product, Reference

SECONDS_BETWEEN_WEIGHINGS = 0.05

Figures = dict[str, float]
AnyCrowd = TypeVar("AnyCrowd", bound=Crowd[Table])


@dataclass(frozen=True)
class Scale:
    tables: int = 200
    most_tables: int = 2000
    long_log: int = 50_000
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

    async def reference(self, module: str, tables: int) -> Crowd[Table]:
        site = self.stack.enter_context(Reference(self.folder(), module))
        return await reference_crowd(self.http, site.url, tables, sessions=module != "floor")

    async def seated(
        self, tables: int, cards: int = 0, workers: int = 1, **services: str
    ) -> tuple[Product, PlayingCrowd]:
        """Its clients have loaded their screens, and have yet to connect."""
        site = Product(self.folder(), workers, cold=self.scale.cold_starts, **services)
        seatings = await asyncio.to_thread(site.seed, tables, cards)
        await asyncio.to_thread(self.stack.enter_context, site)
        crowd = PlayingCrowd([PlayedTable(self.http, site.url, each) for each in seatings])
        await crowd.load_screens()
        return site, crowd

    async def product(
        self, tables: int, cards: int = 0, workers: int = 1, **services: str
    ) -> PlayingCrowd:
        _site, crowd = await self.seated(tables, cards, workers, **services)
        await crowd.connect()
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

    async def latencies(self, crowds: Mapping[str, Crowd[Table]]) -> Figures:
        samples = await self.in_turns(crowds, Crowd.one_at_a_time)
        return {f"{name}_median_ms": 1000 * median(each) for name, each in samples.items()}

    async def tails(self, crowds: Mapping[str, Crowd[Table]]) -> Figures:
        figures = {}
        for name, each in (await self.in_turns(crowds, Crowd.at_random, stretch=5)).items():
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


async def stale_screens(*crowds: PlayingCrowd) -> int:
    return sum([await crowd.stale_screens() for crowd in crowds])


async def connect_and_weigh(site: Product, crowd: PlayingCrowd) -> float:
    """How many kilobytes the server grows by for each socket."""
    before = site.kilobytes_in_memory()
    await crowd.connect()
    return (site.kilobytes_in_memory() - before) / len(crowd.pages)


async def one_process(bench: Bench) -> Figures:
    """The product on SQLite, against both references."""
    tables = bench.scale.tables
    site, ours = await bench.seated(tables)
    kb_per_socket = await connect_and_weigh(site, ours)
    ours_alone = await bench.product(1)
    busy: dict[str, Any] = {
        "ours": ours,
        "plain": await bench.reference("plain.asgi", tables),
        "floor": await bench.reference("floor", tables),
    }
    quiet: dict[str, Any] = {
        "ours_1": ours_alone,
        "plain_1": await bench.reference("plain.asgi", 1),
        "floor_1": await bench.reference("floor", 1),
    }
    found = await bench.latencies(busy | quiet)
    found |= await bench.tails({name: busy[name] for name in ("ours", "plain")})
    found |= await bench.rates(busy)
    return found | {
        "latency_vs_plain": found["ours_median_ms"] / found["plain_median_ms"],
        "latency_vs_floor": found["ours_median_ms"] / found["floor_median_ms"],
        "latency_200_vs_1": found["ours_median_ms"] / found["ours_1_median_ms"],
        "p99_vs_plain": found["ours_random_p99_ms"] / found["plain_random_p99_ms"],
        "rate_vs_plain": found["ours_per_second"] / found["plain_per_second"],
        "kb_per_socket": kb_per_socket,
        "stale_screens": await stale_screens(ours, ours_alone),
    }


async def long_log(bench: Bench) -> Figures:
    """A long campaign against a new table, whose log holds only this trial's rolls."""
    crowds = {
        "new_log": await bench.product(1),
        "long_log": await bench.product(1, cards=bench.scale.long_log),
    }
    found = await bench.latencies(crowds)
    loads = await bench.in_turns(
        crowds | {"empty_log": await bench.product(1)}, PlayingCrowd.page_loads, stretch=0.5
    )
    found |= {f"{name}_page_ms": 1000 * median(each) for name, each in loads.items()}
    action = found["long_log_median_ms"] / found["new_log_median_ms"]
    page = found["long_log_page_ms"] / found["new_log_page_ms"]
    return found | {
        "long_log_action_vs_new": action,
        "long_log_page_vs_new": page,
        "long_log_page_vs_empty": found["long_log_page_ms"] / found["empty_log_page_ms"],
        "long_log_vs_new": max(action, page),
        "stale_screens": await stale_screens(*crowds.values()),
    }


async def restart(bench: Bench) -> Figures:
    """From when the server is listening again, until every page has its socket and is current."""
    site, crowd = await bench.seated(bench.scale.tables)
    await crowd.connect()
    returns = asyncio.gather(*(page.reconnect() for page in crowd.pages))
    await asyncio.to_thread(site.restart)
    began = perf_counter()
    await returns
    seconds = perf_counter() - began
    await crowd.flat_out(bench.scale.seconds)
    return {"reconnect_seconds": seconds, "stale_screens": await stale_screens(crowd)}


async def most_tables(bench: Bench) -> Figures:
    site, crowd = await bench.seated(bench.scale.most_tables)
    kb_per_socket = await connect_and_weigh(site, crowd)
    crowds = {"crowded": crowd, "alone": await bench.product(1)}
    found = await bench.latencies(crowds)
    found |= await bench.tails({"crowded": crowd}) | await bench.rates({"crowded": crowd})
    return found | {
        "latency_2000_vs_1": found["crowded_median_ms"] / found["alone_median_ms"],
        "crowded_kb_per_socket": kb_per_socket,
        "crowded_mb": site.kilobytes_in_memory() / 1000,
        "stale_screens": await stale_screens(*crowds.values()),
    }


async def services(bench: Bench) -> Figures:
    """PostgreSQL and Redis, which share the machine with the workers and the clients."""
    postgres = bench.stack.enter_context(Postgres(bench.folder(), durable=True))
    ours = {}
    for workers in (1, 2):
        redis = bench.stack.enter_context(Redis(bench.folder()))
        urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        ours[f"postgres_{workers}"] = await bench.product(bench.scale.tables, 0, workers, **urls)
    plain = await bench.reference("plain.asgi", bench.scale.tables)
    crowds: dict[str, Crowd[Table]] = {**ours, "plain_beside": plain}
    found = await bench.latencies(crowds) | await bench.rates(crowds)
    for name in ours:
        latency, rate = found[f"{name}_median_ms"], found[f"{name}_per_second"]
        found[f"{name}_latency_vs_plain"] = latency / found["plain_beside_median_ms"]
        found[f"{name}_rate_vs_plain"] = rate / found["plain_beside_per_second"]
    return found | {"stale_screens": await stale_screens(*ours.values())}


async def beside_chores(bench: Bench, name: str, **services: str) -> Figures:
    """One table plays on while another's GM gives the server its heaviest work."""
    scale = bench.scale
    site = Product(bench.folder(), 1, cold=scale.cold_starts, **services)
    [busy] = await asyncio.to_thread(site.seed, 1, scale.moved_plays)
    [quiet] = await asyncio.to_thread(site.seed, 1)
    await asyncio.to_thread(bench.stack.enter_context, site)
    chores = Chores(PlayedTable(bench.http, site.url, busy), busy)
    crowd = PlayingCrowd([PlayedTable(bench.http, site.url, quiet)])
    await crowd.load_screens()
    await crowd.connect()
    await crowd.one_at_a_time(scale.seconds)
    found: Figures = {}

    async def weighed_export() -> None:
        exporting, weights = asyncio.create_task(chores.export()), [site.kilobytes_in_memory()]
        while not exporting.done():
            await asyncio.wait([exporting], timeout=SECONDS_BETWEEN_WEIGHINGS)
            weights.append(site.kilobytes_in_memory())
        await exporting
        found[f"{name}_export_peak_mb"] = max(weights) / 1000

    # The export comes first, so that its memory isn't what another chore left behind.
    jobs: dict[str, Callable[[], Awaitable[None]]] = {
        "export": weighed_export,
        "import": chores.import_the_export,
        "note": lambda: chores.edit_a_note(scale.note_lines),
        "paste": lambda: chores.paste(scale.pasted_moves),
        "delete": chores.delete,
    }
    for job, begin in jobs.items():
        found[f"{name}_{job}_seconds"] = await crowd.slowest_during(begin())
    found["stale_screens"] = await stale_screens(crowd)
    return found


async def neighbours(bench: Bench) -> Figures:
    found = await beside_chores(bench, "neighbour_sqlite")
    try:
        postgres = bench.stack.enter_context(Postgres(bench.folder(), durable=True))
    except pytest.skip.Exception as missing:
        sys.stderr.write(f"Skipped on PostgreSQL: {missing}\n")
    else:
        more = await beside_chores(bench, "neighbour_postgres", DATABASE_URL=postgres.url)
        found |= more | {"stale_screens": found["stale_screens"] + more["stale_screens"]}
    worst = max(figure for key, figure in found.items() if key.endswith("_seconds"))
    return found | {"neighbour_worst_seconds": worst}


TRIALS = {
    trial.__name__: trial
    for trial in (one_process, long_log, restart, most_tables, services, neighbours)
}
