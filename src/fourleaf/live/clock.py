"""The time, as the live side is told it."""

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
