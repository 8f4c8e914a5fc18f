"""Every kind of fault, how often it comes, and their order for a seed."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from . import tables


class Fault(NamedTuple):
    name: str
    strike: Callable
    sqlite: int
    postgres: int
    """How many of every 500 faults on each setup. Those that cost a restart are the rare ones."""


async def _a_connected_phone(run, random):
    phone = random.choice(run.phones)
    await run.until(lambda: phone.is_connected, f"{phone} has a socket")
    return phone


async def cut_a_socket(run, random):
    (await _a_connected_phone(run, random)).cut_socket()


async def cut_a_table_off(run, random):
    for phone in (await _a_connected_phone(run, random)).table.phones:
        if phone.is_connected:
            phone.cut_socket()


async def lose_a_broadcast(run, random):
    (await _a_connected_phone(run, random)).broadcasts_to_miss += 1


async def reload_a_page(run, random):
    random.choice(run.phones).reload()


def at_the_next_tap(mishap):
    async def strike(run, _random):
        run.line.mishaps.put_nowait(mishap)
        await run.until(run.line.mishaps.empty, "somebody taps")

    return strike


def during_a_tap(method):
    async def strike(run, random):
        await run.until(lambda: run.line.in_flight, "somebody taps")
        await asyncio.sleep(random.uniform(0, tables.SECONDS_OF_A_REQUEST / 2))
        await asyncio.to_thread(getattr(run.site, method), random)

    return strike


FAULTS = (
    Fault("socket cut", cut_a_socket, 110, 90),
    Fault("table's sockets cut", cut_a_table_off, 30, 25),
    Fault("broadcast lost", lose_a_broadcast, 60, 50),
    Fault("page reloaded", reload_a_page, 30, 25),
    Fault("answer lost", at_the_next_tap(tables.lose_the_answer), 85, 70),
    Fault("request cut off", at_the_next_tap(tables.hang_up), 85, 70),
    Fault("request sent twice", at_the_next_tap(tables.send_twice), 56, 50),
    Fault("server restarted", during_a_tap("restart_server"), 20, 4),
    Fault("server killed", during_a_tap("kill_server"), 24, 12),
    Fault("worker killed", during_a_tap("kill_worker"), 0, 26),
    Fault("Redis killed", during_a_tap("kill_redis"), 0, 26),
    Fault("PostgreSQL killed", during_a_tap("kill_postgres"), 0, 26),
    Fault("database connections cut", during_a_tap("cut_database_connections"), 0, 26),
)


def deal(setup, count, random):
    """Each kind once, as far as `count` goes, and the rest in proportion."""
    shares = {fault: share for fault in FAULTS if (share := getattr(fault, setup))}
    turns = [(turn / share, fault) for fault, share in shares.items() for turn in range(count)]
    dealt = [fault for _due, fault in sorted(turns, key=lambda turn: turn[0])[:count]]
    random.shuffle(dealt)
    return dealt
