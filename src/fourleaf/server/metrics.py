"""Counts for operators. None names a room or a player."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate

from prometheus_client import core, generate_latest
from prometheus_client.registry import Collector

_BOUNDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5)


class Metrics(Collector):
    """Plain numbers, since the library's own take a lock at every move."""

    def __init__(self, rooms: Callable[[], int], sockets: Callable[[], int]) -> None:
        self.refusals: Counter[str] = Counter()
        self._rooms, self._sockets = rooms, sockets
        self._commands, self._seconds = [0] * (len(_BOUNDS) + 1), 0.0

    def note_command(self, seconds: float) -> None:
        self._commands[bisect_left(_BOUNDS, seconds)] += 1
        self._seconds += seconds

    def collect(self) -> Iterator[core.Metric]:
        yield core.GaugeMetricFamily("fourleaf_rooms", "Rooms in memory.", self._rooms())
        yield core.GaugeMetricFamily("fourleaf_sockets", "Open WebSockets.", self._sockets())
        yield core.CounterMetricFamily("process_cpu_seconds", "CPU time used.", time.process_time())
        buckets = list(zip([*map(str, _BOUNDS), "+Inf"], accumulate(self._commands), strict=True))
        about = "Deciding, storing and sending."
        yield core.HistogramMetricFamily("fourleaf_command_seconds", about, buckets, self._seconds)
        refusals = core.CounterMetricFamily("fourleaf_refusals", "By code.", labels=["code"])
        for code, count in self.refusals.items():
            refusals.add_metric([code], count)
        yield refusals

    def text(self) -> bytes:
        return generate_latest(self)
