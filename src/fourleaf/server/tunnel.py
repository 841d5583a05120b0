"""Keeps a public address open for `--share`, and starts again when it fails."""

import asyncio
import logging
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fourleaf.server import cloudflared, tether

State = Literal["off", "starting", "on", "failed"]
NOT_INSTALLED = "cloudflared is not installed"

_log = logging.getLogger("fourleaf")


@dataclass(frozen=True, slots=True)
class Patience:
    """In seconds."""

    to_connect: float = 60
    to_reconnect: float = 180  # longer, since starting again costs the guests their link
    first_pause: float = 1
    longest_pause: float = 60
    between_looks: float = 1


class Tunnel:
    def __init__(self) -> None:
        self.state: State = "off"
        self.trouble = ""  # why it failed, in our own words
        self.url: str | None = None  # known a little before it works
        self.end: tuple[str, int] | None = None  # the listener that only cloudflared uses
        self.on_change: Callable[[], None] = lambda: None

    async def keep_open(self, patience: Patience) -> None:
        assert self.end
        target, pause = f"http://{self.end[0]}:{self.end[1]}", patience.first_pause
        while True:
            started = time.monotonic()
            try:
                trouble = await self._run_once(target, patience)
            except OSError:
                trouble = "cloudflared could not be started"
            # Only a tunnel that lasted earns a quick retry: each start asks for a new address.
            if self.state == "on" and time.monotonic() - started > patience.longest_pause:
                pause = patience.first_pause
            self.url = None
            self._become("failed", trouble)
            await asyncio.sleep(pause)
            pause = min(2 * pause, patience.longest_pause)

    async def _run_once(self, target: str, patience: Patience) -> str:
        """Returns why it ended."""
        program = await asyncio.to_thread(shutil.which, "cloudflared")
        if program is None:
            return NOT_INSTALLED
        async with cloudflared.run(program, target) as running:
            give_up = time.monotonic() + patience.to_connect
            while running.exit_status is None:
                ready, self.url = await running.is_ready(), running.url
                if ready:
                    give_up = time.monotonic() + patience.to_reconnect
                    self._become("on")
                elif self.state == "on":
                    self._become("failed", "cloudflared lost its connection to Cloudflare")
                elif time.monotonic() > give_up:
                    return "cloudflared could not connect to Cloudflare"
                await asyncio.sleep(patience.between_looks / (1 if ready else 5))
            if running.exit_status == tether.CANNOT_START:
                return "cloudflared could not be started"
            if running.url is None:
                return f"cloudflared got no address (exit status {running.exit_status})"
            return f"cloudflared stopped (exit status {running.exit_status})"

    def _become(self, state: State, trouble: str = "") -> None:
        if (state, trouble) != (self.state, self.trouble):
            self.state, self.trouble = state, trouble
            _log.info("sharing %s", f"failed: {trouble}" if trouble else f"is {state}")
            self.on_change()
