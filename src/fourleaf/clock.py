"""The time. Whoever needs it is given a Clock, so that a test can skip ahead."""

import asyncio
import time
from collections.abc import Callable


class Clock:
    def now(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def elapsed(self) -> float:
        """Seconds since some moment of this process. It never jumps."""
        return time.monotonic()

    def call_later(self, seconds: float, ring: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, ring)


class SteadyTime:
    """The time of day as it would be if nobody had set the clock, and no laptop had slept."""

    __slots__ = ("_clock", "_offset")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset = clock.now() - clock.elapsed()

    def now(self) -> float:
        return self._clock.elapsed() + self._offset

    def follow_the_clock(self) -> float:
        """Catches up with the clock, if that has moved over a second away. Returns by how much."""
        jump = self._clock.now() - self._clock.elapsed() - self._offset
        if abs(jump) <= 1:
            return 0
        self._offset += jump
        return jump
