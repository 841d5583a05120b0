"""The rooms' wall clock, with a way to jump ahead."""

import time


class Clock:
    monotonic = staticmethod(time.monotonic)

    def __init__(self):
        self._ahead = 0

    def time(self):
        return time.time() + self._ahead

    def skip(self, seconds):
        self._ahead += seconds


def ring(server, room):
    """Ring a room's alarm now, as the event loop would have done during a skip."""
    server.loop.call_soon_threadsafe(server.site.hub.rooms[room]._ring)
