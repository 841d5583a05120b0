"""The trials of card moves. Each prints its table, and returns the figures that have a bound."""

from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack
from functools import partial
from statistics import median
from typing import NamedTuple

from aiohttp import ClientSession

from bench.load import on_fourleaf, on_rival, postgres, processes
from bench.load.driving import Sample, Seater, measure, seated, warm_up
from bench.load.party import PAGE, PLAIN, Party
from bench.load.processes import Server, resident_kib, stopwatch
from bench.load.results import CROWD, IDLE_SERVER, MOVE_CPU, Bound, Effort, Figures, spread
from bench.load.tables import NAMES
from bench.load.waits import watch
from bench.measuring import print_table
from fourleaf.rooms.chat import CHAT_LINES

ROOMS = 200


class _Run(NamedTuple):
    cpu: float
    median: float
    p99: float
    seated_memory: float
    memory: float


_COMPARED = {
    "cpu": ("server CPU for a move, µs", MOVE_CPU),
    "median": ("move to other screens, median, ms", None),
    "p99": (
        "move to other screens, 99th percentile, ms",
        Bound("99th percentile, against boardgame.io", 0.5),
    ),
    "seated_memory": ("extra memory for a room before any move, KiB", None),
    "memory": ("extra memory for a room, KiB", Bound("memory, against boardgame.io", 0.2)),
}


async def against_rival(effort: Effort) -> Figures:
    ours, plain, theirs = [], [], []
    for _ in range(effort.runs):
        with processes.fourleaf() as server:
            ours.append(await _run(on_fourleaf.seat_table, server, effort.seconds))
        with processes.rival() as server:
            theirs.append(await _run(on_rival.seat_table, server, effort.seconds))
        with processes.fourleaf() as server:
            seat = partial(on_fourleaf.seat_table, query=PLAIN)
            plain.append(await _run(seat, server, effort.seconds))
    rows = [[f"{ROOMS} rooms", "boardgame.io", "pages", "ratio", "plain sockets", "ratio"]]
    figures = Figures()
    for field, (label, bound) in _COMPARED.items():
        mine, whole, other = ([getattr(r, field) for r in runs] for runs in (ours, plain, theirs))
        ratios = _ratios(mine, other)
        rows.append([label, *map(spread, (other, mine, ratios, whole, _ratios(whole, other)))])
        if bound:
            figures[bound] = median(ratios)
    print_table(rows)
    return figures


async def _run(seat: Seater, server: Server, seconds: float) -> _Run:
    # One room plays first, so that what is loaded only once is not charged to the others.
    async with seated(seat, [server], 1) as tables:
        await warm_up(tables)
    empty = resident_kib(server.pid)
    async with seated(seat, [server], ROOMS) as tables:
        before = (resident_kib(server.pid) - empty) / ROOMS
        await warm_up(tables)
        sample = await measure(tables, [server], seconds)
        after = (resident_kib(server.pid) - empty) / ROOMS
    return _Run(sample.cpu, sample.median, sample.p99, before, after)


async def many_rooms(effort: Effort) -> Figures:
    seat = on_fourleaf.seat_table
    cases = {f"{rooms:,} rooms": (seat, rooms) for rooms in (ROOMS, 10 * ROOMS)}
    cpu, p99 = await _growth(cases, Effort(effort.runs, effort.seconds / 2))
    return {Bound("CPU at 2,000 rooms, against 200", 1.3): cpu, CROWD: p99}


async def long_record(effort: Effort) -> Figures:
    cases = {
        f"one room, {games:,} finished games": (partial(on_fourleaf.seat_table, games=games), 1)
        for games in (0, 1000)
    }
    cpu, _ = await _growth(cases, Effort(effort.runs, effort.seconds / 3))
    # It must not grow at all. A tenth is allowed for noise.
    return {Bound("CPU with 1,000 finished games, against none", 1.1): cpu}


async def full_chat(effort: Effort) -> Figures:
    async def sent(query: str, chat: int) -> float:
        seat, moves = partial(on_fourleaf.seat_table, query=query, chat=chat), 100
        async with seated(seat, [server], 1) as [table]:
            for _ in range(moves):
                await table.move()
                await table.settle()
            return table.bytes / moves / len(NAMES)

    rows, ratios = [["Bytes that a move sends", "no chat", "full chat", "ratio"]], {}
    with processes.fourleaf() as server:
        for label, query in (("a page", PAGE), ("a plain socket", PLAIN)):
            none, full = await sent(query, 0), await sent(query, CHAT_LINES)
            ratios[query] = full / none
            rows.append([label, *(spread([figure]) for figure in (none, full, full / none))])
    print_table(rows)
    return {Bound("bytes that a move sends a page, with a full chat", 1.2): ratios[PAGE]}


async def garbage_at_2000_rooms(effort: Effort) -> Figures:
    """Beside 2,000 rooms, as many again come and lose their connections, twice over."""

    async def come_and_go() -> None:
        for _ in range(20):
            async with seated(on_fourleaf.seat_table, [server], ROOMS, at_once=2) as tables:
                for table in tables:
                    await table.cut_off()

    with processes.fourleaf() as server:
        async with ClientSession() as http, seated(on_fourleaf.seat_table, [server], 10 * ROOMS):
            other, before = Party(http, server.url), resident_kib(server.pid)
            await other.sit()
            wait = await watch(other, come_and_go, moves=False)
            sizes = (before / 1024, resident_kib(server.pid) / 1024)
    rows = [["2,000 rooms", "longest wait, ms", "in views", "MiB before", "after"]]
    figures = (wait.longest, wait.in_views, *sizes)
    print_table([*rows, ["4,000 more come and go", *(spread([one]) for one in figures)]])
    return {
        Bound("longest wait at 2,000 rooms, as others come and go", 100, "views"): wait.in_views
    }


async def _growth(cases: Mapping[str, tuple[Seater, int]], effort: Effort) -> tuple[float, float]:
    """The second case's CPU and 99th percentile, as ratios to the first's.

    Two servers take the load in turns, so that a drift in the machine's speed hits both.
    """
    samples: dict[str, list[Sample]] = {label: [] for label in cases}
    async with AsyncExitStack() as stack:
        ready = {}
        for label, (seat, rooms) in cases.items():
            server = stack.enter_context(processes.fourleaf())
            tables = await stack.enter_async_context(seated(seat, [server], rooms))
            await warm_up(tables)
            ready[label] = tables, server
        for _ in range(effort.runs):
            for label, (tables, server) in ready.items():
                samples[label].append(await measure(tables, [server], effort.seconds))
        sizes = [resident_kib(server.pid) / 1024 for _, server in ready.values()]
    small, large = samples.values()
    cpu = _ratios([sample.cpu for sample in large], [sample.cpu for sample in small])
    p99 = _ratios([sample.p99 for sample in large], [sample.p99 for sample in small])
    rows = [["SQLite", *_HEADINGS, "whole server, MiB"]]
    for (label, taken), size in zip(samples.items(), sizes, strict=True):
        rows.append([label, *_cells(taken), f"{size:.0f}"])
    print_table([*rows, ["ratio", spread(cpu), "", spread(p99), ""]])
    return median(cpu), median(p99)


async def on_postgres(effort: Effort) -> Figures:
    if not postgres.installed():
        print("skipped: PostgreSQL is not installed")
        return {}
    rows = [[f"PostgreSQL, {ROOMS} rooms", *_HEADINGS, "database CPU, µs"]]
    for label, count in (("one server", 1), ("two servers", 2)):
        with ExitStack() as stack:
            url = stack.enter_context(postgres.cluster())
            servers = [stack.enter_context(processes.fourleaf(url)) for _ in range(count)]
            async with seated(on_fourleaf.seat_table, servers, ROOMS) as tables:
                await warm_up(tables)
                taken = [
                    await measure(tables, servers, effort.seconds / 2, await postgres.pids(url))
                    for _ in range(effort.runs)
                ]
        rows.append([label, *_cells(taken), spread([sample.database_cpu for sample in taken])])
    print_table(rows)
    return await _beside_a_busy_server(effort)


async def _beside_a_busy_server(effort: Effort) -> Figures:
    """The other server has a quiet room of its own, so it has a reason to listen for news."""
    with (
        postgres.cluster() as url,
        processes.fourleaf(url) as busy,
        processes.fourleaf(url) as other,
    ):
        seat, ratios = on_fourleaf.seat_table, []
        async with seated(seat, [other], 1), seated(seat, [busy], ROOMS) as tables:
            await warm_up(tables)
            for _ in range(effort.runs):
                busy_cpu, other_cpu = stopwatch([busy.pid]), stopwatch([other.pid])
                await measure(tables, [busy], effort.seconds / 2)
                ratios.append(other_cpu() / busy_cpu())
    print_table([[IDLE_SERVER.measure, spread(ratios)]])
    return {IDLE_SERVER: median(ratios)}


_HEADINGS = ("CPU for a move, µs", "median, ms", "99th percentile, ms")


def _cells(samples: Sequence[Sample]) -> list[str]:
    columns = zip(*((sample.cpu, sample.median, sample.p99) for sample in samples), strict=True)
    return [spread(column) for column in columns]


def _ratios(these: Sequence[float], those: Sequence[float]) -> list[float]:
    return [this / that for this, that in zip(these, those, strict=True)]
