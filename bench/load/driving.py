"""The load: seating many rooms, warming up, and one measured stretch of moves."""

import asyncio
import gc
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from statistics import quantiles
from time import perf_counter
from typing import NamedTuple

from aiohttp import ClientSession, TCPConnector

from bench.load.processes import Server, stopwatch
from bench.load.tables import NAMES, Failed, Table
from fourleaf.storage.entries import SNAPSHOT_EVERY

RATE = 1000  # moves a second, over all rooms
_AT_ONCE = 16

Seater = Callable[[ClientSession, Sequence[str]], Awaitable[Table]]


class Sample(NamedTuple):
    cpu: float  # microseconds for a move
    median: float  # milliseconds from a move to another screen
    p99: float
    database_cpu: float


@asynccontextmanager
async def seated(
    seat: Seater, servers: Sequence[Server], rooms: int, at_once: int = _AT_ONCE
) -> AsyncIterator[list[Table]]:
    urls, tables = [server.url for server in servers], list[Table]()

    async def one(number: int) -> None:
        # Each server in turn gets a room's seat 0, which sends nothing.
        first = number % len(urls)
        tables.append(await seat(http, urls[first:] + urls[:first]))

    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        try:
            await _each(one, rooms, at_once)
            yield tables
        finally:
            await _each(lambda number: tables[number].close(), len(tables))


async def warm_up(tables: Sequence[Table]) -> None:
    """Warms the JIT, and staggers the rooms so that any stretch has its share of snapshots."""

    async def one(number: int) -> None:
        for _ in range(1 + number % SNAPSHOT_EVERY):
            await tables[number].move()
            await tables[number].settle()

    await _each(one, len(tables))


async def _each(job: Callable[[int], Awaitable[None]], count: int, at_once: int = _AT_ONCE) -> None:
    numbers = iter(range(count))

    async def work() -> None:
        for number in numbers:
            await job(number)

    await asyncio.gather(*(work() for _ in range(at_once)))


@contextmanager
def undisturbed() -> Iterator[None]:
    """A pause for this process's garbage would be charged to the server."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def measure(
    tables: Sequence[Table], servers: Sequence[Server], seconds: float, database: Sequence[int] = ()
) -> Sample:
    moves, pids = int(RATE * seconds), [server.pid for server in servers]
    for table in tables:
        table.delays.clear()
    with undisturbed():
        server_cpu, database_cpu = stopwatch(pids), stopwatch(database)
        await _send(tables, moves)
        for table in tables:
            await table.settle()
        used, database_used = server_cpu(), database_cpu()
    delays = [delay for table in tables for delay in table.delays]
    if len(delays) != moves * (len(NAMES) - 1):
        raise Failed(f"{moves} moves reached other screens {len(delays)} times")
    cuts = quantiles(delays, n=100)
    return Sample(used / moves * 1e6, cuts[49] * 1e3, cuts[98] * 1e3, database_used / moves * 1e6)


async def _send(tables: Sequence[Table], moves: int) -> None:
    """By the clock, never waiting for answers: a slow server gets no lighter a load."""
    start = perf_counter()
    for number in range(moves):
        while perf_counter() < start + number / RATE:
            await asyncio.sleep(1 / RATE)
        await tables[number % len(tables)].move()
    if perf_counter() - start > 1.1 * moves / RATE:
        raise Failed("this machine is too busy to send the moves on time")
