"""A public address that can be opened and closed while the server runs, and mends itself."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.tunnel import child, cloudflared

State = Literal["off", "starting", "on", "failed"]
Step = Literal["asking", "connecting"]  # for an address, and then to Cloudflare
Trouble = Literal[
    "not_installed",
    "cannot_start",
    "no_address",
    "rate_limited",
    "cannot_connect",
    "disconnected",
    "stopped",
]
TROUBLES: dict[Trouble, str] = {
    "not_installed": "cloudflared is not installed",
    "cannot_start": "cloudflared could not be started",
    "no_address": "cloudflared got no address from Cloudflare",
    "rate_limited": "Cloudflare has had too many requests for links from this network",
    "cannot_connect": "cloudflared could not connect to Cloudflare",
    "disconnected": "cloudflared lost its connection to Cloudflare",
    "stopped": "cloudflared stopped",
}

_LONGEST_WAIT = 5  # seconds, which is also how long such a request can hold up a stop
_log = logging.getLogger("fourleaf")


class Progress(Struct, frozen=True):
    state: State = "off"
    step: Step | None = None  # what an attempt is doing now, also while the state is "failed"
    trouble: Trouble | None = None  # why the state is "failed"


@dataclass(frozen=True, slots=True)
class Patience:
    """In seconds."""

    to_connect: float = 60
    to_reconnect: float = 180  # longer, since starting again costs the guests their link
    first_pause: float = 5  # tripled after each failure, since each start asks for a new address
    longest_pause: float = 120
    when_rate_limited: float = 300
    between_looks: float = 1


class Tunnel:
    def __init__(self) -> None:
        self.progress = Progress()
        self.rev = 0  # rises as `progress` changes
        self._changed = asyncio.Event()
        self.url: str | None = None  # known a little before it works
        self.end: tuple[str, int] | None = None  # the loopback port that only cloudflared uses
        self.on_change: Callable[[Progress], None] = lambda before: None
        self._listener: asyncio.Server | None = None
        self._keeping: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()
        self._rate_limited_until = 0.0

    @property
    def state(self) -> State:
        return self.progress.state

    @asynccontextmanager
    async def leading_to(
        self, new_connection: Callable[[], asyncio.Protocol], patience: Patience
    ) -> AsyncIterator[None]:
        """Within this block the tunnel can be started, and `new_connection` serves its visitors."""
        self._new_connection, self._patience = new_connection, patience
        try:
            yield
        finally:
            self.on_change = lambda before: None
            await self.stop()
            if self._listener:
                self._listener.close()

    async def wait_until(self, has_news: Callable[[], bool]) -> None:
        """For a page that asks what is new. Gives up in time for it to ask again."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                while not has_news():
                    await self._changed.wait()

    async def start(self) -> None:
        """Returns at once, and `progress` tells the rest. Does nothing if it is started already."""
        async with self._switching:
            if self._listener is None:
                # A port of its own, so that nobody on the network can pass for a visitor. It
                # outlives a stop, so that a request in flight is still known as a visitor's.
                self._listener = await asyncio.get_running_loop().create_server(
                    self._new_connection, "127.0.0.1", 0, backlog=1024
                )
                self.end = self._listener.sockets[0].getsockname()
            if self._keeping is None:
                self._report(Progress("starting"))
                self._keeping = asyncio.create_task(self._keep_open())

    async def stop(self) -> None:
        """Returns once cloudflared has ended."""
        async with self._switching:
            if keeping := self._keeping:
                keeping.cancel()
                self._keeping = self.url = None
                self._report(Progress("off"))
                await asyncio.wait([keeping])

    async def _keep_open(self) -> None:
        patience = self._patience
        pause = patience.first_pause
        while True:
            # Stopping and starting again must not cut this wait short.
            if (left := self._rate_limited_until - time.monotonic()) > 0:
                self._fail("rate_limited")
                await asyncio.sleep(left)
            while not (program := await asyncio.to_thread(cloudflared.find)):
                self._fail("not_installed")
                await asyncio.sleep(patience.between_looks)
            if self.progress.trouble == "not_installed":
                self._report(Progress("starting"))
            started = time.monotonic()
            try:
                trouble = await self._run_once(program)
            except OSError:
                trouble = "cannot_start"
            if trouble == "rate_limited":
                self._rate_limited_until = time.monotonic() + patience.when_rate_limited
            if time.monotonic() - started > patience.longest_pause:  # it worked for a good while
                pause = patience.first_pause
            self.url = None
            self._fail(trouble)
            await asyncio.sleep(pause)
            pause = min(3 * pause, patience.longest_pause)

    async def _run_once(self, program: str) -> Trouble:
        """Returns why it ended."""
        assert self.end
        patience = self._patience
        async with cloudflared.run(program, f"http://{self.end[0]}:{self.end[1]}") as running:
            give_up = time.monotonic() + patience.to_connect
            while running.exit_status is None:
                ready, self.url = await running.is_ready(), running.url
                if ready:
                    give_up = time.monotonic() + patience.to_reconnect
                    self._report(Progress("on"))
                elif self.state == "on":
                    self._report(Progress("failed", "connecting", "disconnected"))
                elif time.monotonic() > give_up:
                    return "cannot_connect"
                else:
                    step = "connecting" if self.url else "asking"
                    self._report(replace(self.progress, step=step))
                await asyncio.sleep(patience.between_looks / (1 if ready else 5))
        if running.exit_status == child.CANNOT_START:
            return "cannot_start"
        if running.url:
            return "stopped"
        return "rate_limited" if running.was_rate_limited else "no_address"

    def _fail(self, trouble: Trouble) -> None:
        self._report(Progress("failed", trouble=trouble))

    def _report(self, now: Progress) -> None:
        before, self.progress = self.progress, now
        if (now.state, now.trouble) != (before.state, before.trouble):
            news = f"failed: {TROUBLES[now.trouble]}" if now.trouble else f"is {now.state}"
            _log.info("sharing %s", news)
        if now != before:
            self.rev += 1
            self._changed.set()
            self._changed.clear()
            self.on_change(before)
