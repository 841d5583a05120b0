"""Counts for operators, in Prometheus's text format. None names a room or a player."""

import time
from bisect import bisect_left
from collections import Counter
from itertools import accumulate

_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5)


class Metrics:
    def __init__(self) -> None:
        self.refusals: Counter[str] = Counter()
        self._commands = [0] * (len(_BUCKETS) + 1)
        self._seconds = 0.0

    def command_took(self, seconds: float) -> None:
        self._commands[bisect_left(_BUCKETS, seconds)] += 1
        self._seconds += seconds

    def text(self, rooms: int, sockets: int) -> str:
        counts = zip((*_BUCKETS, "+Inf"), accumulate(self._commands), strict=True)
        commands: dict[str, float] = {f'_bucket{{le="{bound}"}}': count for bound, count in counts}
        commands |= {"_sum": self._seconds, "_count": sum(self._commands)}
        refusals: dict[str, float] = {
            f'{{code="{c}"}}': n for c, n in sorted(self.refusals.items())
        }
        families: list[tuple[str, str, str, dict[str, float]]] = [
            ("fourleaf_rooms", "gauge", "Rooms in memory.", {"": rooms}),
            ("fourleaf_sockets", "gauge", "Open WebSockets.", {"": sockets}),
            ("fourleaf_command_seconds", "histogram", "Deciding, storing and sending.", commands),
            ("fourleaf_refusals_total", "counter", "Refusals, by code.", refusals),
            ("process_cpu_seconds_total", "counter", "CPU time used.", {"": time.process_time()}),
        ]
        lines = []
        for name, kind, meaning, samples in families:
            lines += [f"# HELP {name} {meaning}", f"# TYPE {name} {kind}"]
            lines += [f"{name}{suffix} {value}" for suffix, value in samples.items()]
        return "\n".join(lines) + "\n"
