"""How long a request takes, in seconds."""

from collections.abc import Awaitable
from statistics import median
from time import perf_counter

from bench.load.party import Party

_ORDINARY_VIEWS = 200


async def timed(act: Awaitable[object]) -> float:
    start = perf_counter()
    await act
    return perf_counter() - start


async def ordinary_view(party: Party) -> float:
    return median([await timed(party.view()) for _ in range(_ORDINARY_VIEWS)])
