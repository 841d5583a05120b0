"""What the parts of this benchmark share."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from statistics import median
from time import perf_counter
from typing import NamedTuple

from aiohttp import ClientSession, TCPConnector

from bench.load.party import Party
from bench.load.scene import Scene

REPEATS = 7  # of a warm call


class Times(NamedTuple):
    cold: float
    warm: float | None = None

    def against(self, unit: float) -> "Times":
        return Times(self.cold / unit, self.warm and self.warm / unit)


class Feature(NamedTuple):
    label: str
    size: int | None  # the usual one, if it has a size. It stands for {} in the label
    measure: Callable[[int], Awaitable[Times]]  # in seconds, at a size


@asynccontextmanager
async def new_scene() -> AsyncIterator[Scene]:
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        with Scene(http) as scene:
            yield scene


async def timed(act: Awaitable[object]) -> float:
    start = perf_counter()
    await act
    return perf_counter() - start


async def ordinary_view(party: Party) -> float:
    return median([await timed(party.view()) for _ in range(200)])
