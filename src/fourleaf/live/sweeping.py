"""Sweeps abandoned rooms out of the database."""

import asyncio
import logging
from collections.abc import Collection

from fourleaf.live.clock import Clock, SteadyTime
from fourleaf.live.timings import Timings
from fourleaf.storage.contract import Store, Unavailable

_EVERY = 3600
_log = logging.getLogger("fourleaf")


async def keep_sweeping(
    store: Store, held: Collection[str], timings: Timings, clock: Clock
) -> None:
    """A room's age is counted by steady time, so a clock that jumps ahead makes none older."""
    time, trusted = SteadyTime(clock), clock.elapsed()
    swept = -float("inf")
    # A laptop's server may never be up for an hour. Players get a moment to reconnect first.
    await asyncio.sleep(min(timings.first_sweep, timings.idle / 5))
    while True:
        if time.jump <= 0 or clock.elapsed() - trusted > timings.abandoned:
            time.follow_the_clock()  # all that was stamped before the jump is by now truly old
            trusted = clock.elapsed()
        if clock.elapsed() - swept > min(_EVERY, timings.abandoned):
            try:
                await store.sweep(time.now() - timings.abandoned, spared=list(held))
                swept = clock.elapsed()
            except Unavailable as error:
                _log.warning("could not sweep away abandoned rooms: %s", error)
        await asyncio.sleep(timings.idle / 5)
