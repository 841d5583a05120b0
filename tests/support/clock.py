"""A clock that can jump ahead."""

import asyncio

from fourleaf.clock import Clock


class SkippingClock(Clock):
    def __init__(self):
        self._ahead, self._set_by, self._alarms = 0, 0, {}

    def now(self):
        return super().now() + self._ahead + self._set_by

    def elapsed(self):
        return super().elapsed() + self._ahead

    def call_later(self, seconds, ring):
        def once():
            if self._alarms.pop(handle, None) and not handle.cancelled():
                ring()

        handle = super().call_later(seconds, once)
        self._alarms[handle] = (asyncio.get_running_loop(), self.elapsed() + seconds, once)
        return handle

    def skip(self, seconds):
        """Time passes, but no alarm rings yet: a test can get a command in first."""
        self._ahead += seconds

    def jump(self, seconds):
        """Somebody sets the clock. No time passes."""
        self._set_by += seconds

    def ring(self):
        """Ring the alarms that fell due during a skip."""
        for loop, due, once in list(self._alarms.values()):
            if due <= self.elapsed() and not loop.is_closed():
                loop.call_soon_threadsafe(once)
