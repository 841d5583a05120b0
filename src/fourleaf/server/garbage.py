"""Keeps Python's garbage collector from stopping every room.

A full collection looks at every socket's objects: most of a second at 2,000 rooms. Rooms and
sockets are freed without one, as they leave no cycles, so it runs only if memory shows a need.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_NEVER = 2**30
_YOUNG_ROUNDS = 5  # between looks at the memory
_PROCESS = 1500  # a server with no rooms takes as much memory as this many sockets or rooms


async def keep_collecting(held: Callable[[], int], every: float = 1.0) -> None:
    """`held` counts the sockets and rooms in memory."""

    def memory_for_each() -> float:
        return sys.getallocatedblocks() / (_PROCESS + held())

    gc.freeze()
    gc.set_threshold(2_000, 1, _NEVER)
    usual = memory_for_each()
    while True:
        # Python counts objects made less objects freed, so under a steady load new ones pile up.
        for _ in range(_YOUNG_ROUNDS):
            await asyncio.sleep(every)
            gc.collect(1)
        usual = min(usual, now := memory_for_each())
        if now > 2 * usual:
            gc.collect()
            usual = memory_for_each()
