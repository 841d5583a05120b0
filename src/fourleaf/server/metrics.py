"""Counts for operators. None names a room or a player."""

import time
from collections.abc import Callable, Iterator

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5)


class _CpuTime(Collector):
    """The library's own collector reads /proc, which only Linux has."""

    def collect(self) -> Iterator[CounterMetricFamily]:
        yield CounterMetricFamily("process_cpu_seconds", "CPU time used.", time.process_time())


class Metrics:
    def __init__(self, rooms: Callable[[], int], sockets: Callable[[], int]) -> None:
        registry = self._registry = CollectorRegistry()
        Gauge("fourleaf_rooms", "Rooms in memory.", registry=registry).set_function(rooms)
        Gauge("fourleaf_sockets", "Open WebSockets.", registry=registry).set_function(sockets)
        self.commands = Histogram(
            "fourleaf_command_seconds",
            "Deciding, storing and sending.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.refusals = Counter(
            "fourleaf_refusals", "Refusals, by code.", ["code"], registry=registry
        )
        registry.register(_CpuTime())

    def text(self) -> bytes:
        return generate_latest(self._registry)
