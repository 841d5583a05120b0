"""Limits on rates and on counts per address. docs/hosting.md states them all."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil

from fourleaf.clock import Clock
from fourleaf.rules import Refusal

MAX_SOCKETS = 50_000
MAX_SOCKETS_FROM_AN_ADDRESS = 1000  # a full crowd that reconnects has two sockets each for a while
_TIDY_SECONDS = 60


class Allowance:
    """A token bucket for each key, held as the time at which that bucket will be full again."""

    def __init__(self, clock: Clock, enforced: bool, burst: int, per_minute: float) -> None:
        """`burst` at once, and then `per_minute`."""
        self._clock = clock
        self._cost = 60 / per_minute if enforced else 0
        self._depth = self._cost * burst
        self._full_at: dict[Hashable, float] = {}
        self._tidied = self._clock.elapsed()

    def require(self, key: Hashable, count: float = 1) -> float:
        now = self._clock.elapsed()
        full_at = max(self._full_at.get(key, now), now) + self._cost * count
        if self._cost and full_at - now > self._depth:
            raise Refusal("slow_down", count=ceil(full_at - now - self._depth))
        if now - self._tidied > _TIDY_SECONDS:
            self._tidied = now
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
        return full_at

    def spend(self, key: Hashable, count: float = 1) -> None:
        if self._cost:
            full_at = self.require(key, count)
            self._full_at[key] = full_at

    def refund(self, key: Hashable) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._cost


class Limits:
    """Each is well above what a class of 30 behind one address would use, and lets an office
    of 330 take seats and play the daily clover in the same minute."""

    def __init__(self, clock: Clock, enforced: bool = True) -> None:
        allow = partial(Allowance, clock, enforced)

        # By address.
        self.requests = allow(6000, 12_000)
        self.creations = allow(200, 3)  # rooms and puzzles
        self.wrong_codes = allow(200, 10)
        self.arrivals = allow(600, 120)  # seats and claims
        self.attempts = allow(2000, 240)  # at the daily clover and at puzzles
        self.work = allow(1000, 120)  # whatever takes real CPU
        self.files = allow(150, 10)  # word lists and paper kits
        self.pins = allow(1200, 6)
        self.keyrings = allow(2000, 5)  # KiB by which they grow
        self.short_codes = allow(60, 3)
        # For the whole server, against somebody with many addresses.
        self.all_short_codes = allow(600, 60)
        self._all_notifications = allow(3000, 1200)
        # By endpoint, whichever rooms it is in.
        self._notifications = allow(30, 0.5)
        # By seat, or for a watcher by socket.
        self.commands = allow(1000, 1800)
        self.chat = allow(60, 60)
        self.subscribing = allow(60, 20)  # which includes saying that a page is hidden
        self.sockets = 0
        self._enforced = enforced
        self._sockets_from: Counter[str] = Counter()

    def notify(self, endpoint: str) -> None:
        self._notifications.spend(endpoint)
        self._all_notifications.spend(None)

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        if self.sockets >= MAX_SOCKETS:
            raise Refusal("too_many_sockets", limit=MAX_SOCKETS)
        if self._enforced and self._sockets_from[address] >= MAX_SOCKETS_FROM_AN_ADDRESS:
            raise Refusal("too_many_sockets", limit=MAX_SOCKETS_FROM_AN_ADDRESS)
        self.sockets += 1
        self._sockets_from[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets_from[address] -= 1
            if not self._sockets_from[address]:
                del self._sockets_from[address]
