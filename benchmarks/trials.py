"""What is measured."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from statistics import median
from time import perf_counter
from typing import Any

import pytest

from tests.services import Postgres, Redis

from .bench import Bench, Figures
from .chores import Chores
from .clients import PlayedTable
from .crowds import PlayingCrowd
from .phones import cheap_phone
from .seating import Order
from .sites import Product

SECONDS_BETWEEN_WEIGHINGS = 0.05
# A whole heartbeat, so that no turn falls between two of them.
STRETCH_OF_A_HEARTBEAT = 10
# The median falls between the rolls that change a sheet and those that don't, so it needs many.
STRETCH_FOR_A_MEDIAN = 2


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
    site, ours = await bench.seated(Order(tables))
    kb_per_socket = await connect_and_weigh(site, ours)
    await ours.load_the_other_screens()
    await ours.warm_up()
    ours_alone = await bench.product(Order())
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
    ours_by_post = await bench.product(Order())
    ours_by_post.tables[0].only_posts = True
    found = await bench.latencies(
        busy | quiet | {"ours_1_by_post": ours_by_post}, STRETCH_FOR_A_MEDIAN
    )
    found |= await bench.tails({name: busy[name] for name in ("ours", "plain")})
    found |= await bench.rates(busy)
    return found | {
        "latency_one_vs_plain": found["ours_1_median_ms"] / found["plain_1_median_ms"],
        "latency_one_vs_plain_mean": found["ours_1_mean_ms"] / found["plain_1_mean_ms"],
        "post_one_vs_plain": found["ours_1_by_post_median_ms"] / found["plain_1_median_ms"],
        "latency_vs_plain": found["ours_median_ms"] / found["plain_median_ms"],
        "latency_vs_plain_mean": found["ours_mean_ms"] / found["plain_mean_ms"],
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
        "new_log": await bench.product(Order()),
        "long_log": await bench.product(Order(cards=bench.scale.long_log)),
    }
    found = await bench.latencies(crowds)
    _site, empty = await bench.seated(Order())
    loads = await bench.in_turns(crowds | {"empty_log": empty}, PlayingCrowd.page_loads, 0.5)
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


async def compare(bench: Bench, key: str, crowds: dict[str, PlayingCrowd]) -> Figures:
    """The first over the second. The mean shows a cost that only some rolls pay."""
    found, (first, second) = await bench.latencies(crowds, STRETCH_FOR_A_MEDIAN), crowds
    return found | {
        key: found[f"{first}_median_ms"] / found[f"{second}_median_ms"],
        f"{key}_mean": found[f"{first}_mean_ms"] / found[f"{second}_mean_ms"],
        "stale_screens": await stale_screens(*crowds.values()),
    }


async def big_game(bench: Bench) -> Figures:
    sizes = {"big_game": bench.scale.big_game, "small_game": bench.scale.small_game}
    crowds = {name: await bench.product(Order(moves=size)) for name, size in sizes.items()}
    return await compare(bench, "big_game_vs_small", crowds)


async def busy_table(bench: Bench) -> Figures:
    busy = await bench.product(Order(open_plays=bench.scale.open_plays, pages=bench.scale.notebook))
    crowds = {"busy": busy, "quiet": await bench.product(Order())}
    found, [table] = await compare(bench, "busy_vs_quiet", crowds), busy.tables
    if table.open_plays() != table.left_open:
        raise RuntimeError(f"The open plays changed: {table.open_plays() ^ table.left_open}")
    return found


async def restart(bench: Bench) -> Figures:
    """From when the server is listening again, until every page has its socket and is current."""
    site, crowd = await bench.seated(Order(bench.scale.tables))
    await crowd.connect()
    returns = asyncio.gather(*(page.reconnect() for page in crowd.pages))
    await asyncio.to_thread(site.restart)
    began = perf_counter()
    await returns
    seconds = perf_counter() - began
    await crowd.flat_out(bench.scale.seconds)
    return {"reconnect_seconds": seconds, "stale_screens": await stale_screens(crowd)}


async def most_tables(bench: Bench) -> Figures:
    """The same rolls a second, spread over ten times the tables."""
    (site, crowded), usual = await asyncio.gather(
        bench.seated(Order(bench.scale.most_tables)), bench.product(Order(bench.scale.tables))
    )
    kb_per_socket = await connect_and_weigh(site, crowded)
    await crowded.warm_up()
    found = await bench.tails({"crowded": crowded, "usual": usual}, STRETCH_OF_A_HEARTBEAT)
    return found | {
        "p99_2000_vs_200": found["crowded_random_p99_ms"] / found["usual_random_p99_ms"],
        "median_2000_vs_200": found["crowded_random_median_ms"] / found["usual_random_median_ms"],
        "crowded_kb_per_socket": kb_per_socket,
        "crowded_mb": site.kilobytes_in_memory() / 1000,
        "stale_screens": await stale_screens(crowded, usual),
    }


async def services(bench: Bench) -> Figures:
    """PostgreSQL and Redis, which share the machine with the workers and the clients."""
    postgres = bench.stack.enter_context(Postgres(bench.folder(), durable=True))
    redis, tables = bench.stack.enter_context(Redis(bench.folder())), bench.scale.tables

    def urls(number: int, *, empty: bool = False) -> dict[str, Any]:
        cache = f"{redis.url.removesuffix('0')}{number}"
        return {"DATABASE_URL": postgres.new_database(empty=empty), "REDIS_URL": cache}

    ours = {f"postgres_{n}": await bench.product(Order(tables), n, **urls(n)) for n in (1, 2)}
    plain = await bench.reference("plain.asgi", tables, **urls(0, empty=True))
    crowds: dict[str, Any] = {**ours, "postgres_plain": plain}
    found = await bench.latencies(crowds, STRETCH_FOR_A_MEDIAN) | await bench.rates(crowds)
    for name in ours:
        rate = found[f"{name}_per_second"]
        found[f"{name}_rate_vs_plain"] = rate / found["postgres_plain_per_second"]
    return found | {
        "postgres_vs_plain": found["postgres_1_median_ms"] / found["postgres_plain_median_ms"],
        "postgres_vs_plain_mean": found["postgres_1_mean_ms"] / found["postgres_plain_mean_ms"],
        "stale_screens": await stale_screens(*ours.values()),
    }


async def beside_chores(bench: Bench, name: str, **services: str) -> Figures:
    """One table plays on while another's GM gives the server its heaviest work."""
    scale = bench.scale
    site = Product(bench.folder(), 1, cold=scale.cold_starts, **services)
    [busy] = await asyncio.to_thread(site.seed, Order(cards=scale.moved_plays))
    [quiet] = await asyncio.to_thread(site.seed, Order())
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
    for trial in (
        one_process,
        big_game,
        busy_table,
        services,
        restart,
        most_tables,
        long_log,
        neighbours,
        cheap_phone,
    )
}
