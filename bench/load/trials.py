"""The four trials. Each prints its table, and returns the targets that were missed."""

from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack
from functools import partial
from statistics import median
from typing import NamedTuple

from bench.load import on_fourleaf, on_rival, postgres, processes
from bench.load.driving import Sample, Seater, measure, seated, warm_up
from bench.load.processes import Server, resident_kib
from bench.measuring import print_table

ROOMS = 200


class Effort(NamedTuple):
    runs: int
    seconds: float


class _Run(NamedTuple):
    cpu: float
    median: float
    p99: float
    seated_memory: float
    memory: float


_COMPARED = {
    "cpu": ("server CPU for a move, µs", 0.6),
    "median": ("move to other screens, median, ms", None),
    "p99": ("move to other screens, 99th percentile, ms", 0.5),
    "seated_memory": ("extra memory for a room before any move, KiB", None),
    "memory": ("extra memory for a room, KiB", 0.25),
}


async def against_rival(effort: Effort) -> list[str]:
    ours, theirs = [], []
    for _ in range(effort.runs):
        with processes.fourleaf() as server:
            ours.append(await _run(on_fourleaf.seat_table, server, effort.seconds))
        with processes.rival() as server:
            theirs.append(await _run(on_rival.seat_table, server, effort.seconds))
    rows, missed = [[f"{ROOMS} rooms", "Fourleaf", "boardgame.io", "ratio", "target"]], []
    for field, (label, target) in _COMPARED.items():
        mine, other = ([getattr(run, field) for run in runs] for runs in (ours, theirs))
        ratios = _ratios(mine, other)
        rows.append([label, _spread(mine), _spread(other), _spread(ratios), str(target or "")])
        if target and median(ratios) > target:
            missed.append(label)
    print_table(rows)
    return missed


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


async def many_rooms(effort: Effort) -> list[str]:
    seat = on_fourleaf.seat_table
    cases = {f"{rooms:,} rooms": (seat, rooms) for rooms in (ROOMS, 10 * ROOMS)}
    return await _growth(cases, Effort(effort.runs, effort.seconds / 2), 1.3)


async def long_record(effort: Effort) -> list[str]:
    cases = {
        f"one room, {games:,} finished games": (partial(on_fourleaf.seat_table, games=games), 1)
        for games in (0, 1000)
    }
    # It must not grow at all. A tenth is allowed for noise.
    return await _growth(cases, Effort(effort.runs, effort.seconds / 3), 1.1)


async def _growth(
    cases: Mapping[str, tuple[Seater, int]], effort: Effort, limit: float
) -> list[str]:
    """Two servers take the load in turns, so that a drift in the machine's speed hits both."""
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
    small, large = ([sample.cpu for sample in taken] for taken in samples.values())
    ratios = _ratios(large, small)
    rows = [["", *_HEADINGS, "whole server, MiB", "CPU ratio", "target"]]
    ends = (["", ""], [_spread(ratios), str(limit)])
    for (label, taken), size, end in zip(samples.items(), sizes, ends, strict=True):
        rows.append([label, *_cells(taken), f"{size:.0f}", *end])
    print_table(rows)
    return [rows[-1][0]] if median(ratios) > limit else []


async def on_postgres(effort: Effort) -> list[str]:
    if not postgres.installed():
        print("skipped: PostgreSQL is not installed")
        return []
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
        rows.append([label, *_cells(taken), _spread([sample.database_cpu for sample in taken])])
    print_table(rows)
    return []


_HEADINGS = ("CPU for a move, µs", "median, ms", "99th percentile, ms")


def _cells(samples: Sequence[Sample]) -> list[str]:
    columns = zip(*((sample.cpu, sample.median, sample.p99) for sample in samples), strict=True)
    return [_spread(column) for column in columns]


def _ratios(these: Sequence[float], those: Sequence[float]) -> list[float]:
    return [this / that for this, that in zip(these, those, strict=True)]


def _spread(values: Sequence[float]) -> str:
    digits = 0 if median(values) >= 20 else 2
    return f"{median(values):.{digits}f} ({min(values):.{digits}f}–{max(values):.{digits}f})"
