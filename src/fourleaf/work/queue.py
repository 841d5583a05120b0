"""Slow work waits its turn on a thread, so that the event loop never waits for it."""

import asyncio
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from fourleaf.rules import Refusal

T = TypeVar("T")

_IDLE_SECONDS = 15 * 60  # long enough to mend a word list and send it again


class Requester(NamedTuple):
    """Who wants some work done. Callers take turns, however much one of them asks for."""

    name: Hashable = None
    has_gone: Callable[[], bool] = lambda: False


ANYBODY = Requester()


class _Job(NamedTuple):
    order: tuple[int, int]  # its rank, and how many of its caller's jobs were ahead of it
    caller: Requester
    work: Callable[[], Any]
    done: Future[Any]


class WorkQueue:
    """One thread. Python runs one at a time anyway, and each more would slow the rooms."""

    def __init__(self, limit: int | None = None, when_idle: Callable[[], None] = lambda: None):
        self._limit, self._when_idle = limit, when_idle
        self._jobs: list[_Job] = []
        self._changed = threading.Condition()
        self._running = False

    async def do(self, work: Callable[[], T], caller: Requester = ANYBODY, rank: int = 0) -> T:
        """A lower rank goes first. Work is dropped if its caller goes before it starts."""
        done: Future[T] = Future()
        with self._changed:
            ahead = sum(job.caller.name == caller.name for job in self._jobs)
            self._jobs.append(_Job((rank, ahead), caller, work, done))
            if self._limit and len(self._jobs) > self._limit:
                # Whoever has asked for most is turned away, not whoever came last.
                _turn_away(self._take(max, lambda job: job.order[1]))
            if not self._running:
                threading.Thread(target=self._serve, daemon=True).start()
                self._running = True
            self._changed.notify()
        return await asyncio.wrap_future(done)

    def _take(self, pick: Callable[..., _Job], key: Callable[[_Job], Any]) -> _Job:
        job = pick(self._jobs, key=key)
        self._jobs.remove(job)
        return job

    def _serve(self) -> None:
        while True:
            with self._changed:
                if not self._changed.wait_for(lambda: self._jobs, _IDLE_SECONDS):
                    self._running = False
                    return self._when_idle()
                job = self._take(min, lambda job: job.order)
            if job.caller.has_gone():
                _turn_away(job)
            elif job.done.set_running_or_notify_cancel():
                try:
                    job.done.set_result(job.work())
                except BaseException as error:
                    job.done.set_exception(error)


def _turn_away(job: _Job) -> None:
    if job.done.set_running_or_notify_cancel():
        job.done.set_exception(Refusal("slow_down", count=5))
