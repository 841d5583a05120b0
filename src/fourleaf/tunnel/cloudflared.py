"""One run of Cloudflare's `cloudflared`, and what it says about itself.

Its output quotes the addresses of failed requests, room codes and all, so none is passed on.
"""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from fourleaf.tunnel import child

# The disclaimer and the errors have addresses too, but only ours is alone in a box.
_BOXED = re.compile(rb"\|\s*(https://[A-Za-z0-9.-]+(?::\d+)?)/?\s*\|")
_CONNECTED = b"Registered tunnel connection"
_RATE_LIMITED = re.compile(rb"\bstatus\w*\W+429\b|\b429 Too Many|\bcode: 1015\b")
_FLAGS = (
    *("--config", str(Path(__file__).with_name("cloudflared.yml"))),
    *("--protocol", "http2"),  # over TCP: the default, QUIC, fails for good where UDP is blocked
    "--no-autoupdate",
)


class Cloudflared:
    def __init__(self, process: asyncio.subprocess.Process, metrics: str) -> None:
        self.url: str | None = None
        self.was_rate_limited = False
        self._process, self._metrics = process, metrics
        self._has_connected = False

    @property
    def exit_status(self) -> int | None:
        return self._process.returncode

    async def is_ready(self) -> bool:
        """Asks cloudflared itself, since an early look-up of the address is cached as a miss."""
        if self.url is None:
            return False
        with suppress(aiohttp.ClientError, TimeoutError):
            url, timeout = f"http://{self._metrics}/ready", aiohttp.ClientTimeout(2)
            async with aiohttp.request("GET", url, timeout=timeout, allow_redirects=False) as reply:
                if reply.status in (200, 503):
                    self._has_connected = reply.status == 200
        return self._has_connected

    async def read_log(self) -> None:
        assert self._process.stdout
        while not self._process.stdout.at_eof():
            with suppress(ValueError):  # an overlong line, which is then dropped
                line = await self._process.stdout.readline()
                # Later lines can quote a visitor, so only the first box counts.
                if self.url is None and (boxed := _BOXED.search(line)):
                    self.url = boxed[1].decode()
                self.was_rate_limited |= self.url is None and bool(_RATE_LIMITED.search(line))
                self._has_connected |= _CONNECTED in line


def find() -> str | None:
    """The program's path. Windows' installer adds its folder to the PATH of new windows only."""
    folders = [os.environ.get(name) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
    installed = [str(Path(folder, "cloudflared")) for folder in folders if folder]
    return shutil.which("cloudflared", path=os.pathsep.join([*os.get_exec_path(), *installed]))


@asynccontextmanager
async def run(program: str, target: str) -> AsyncIterator[Cloudflared]:
    metrics = f"127.0.0.1:{_free_port()}"
    spawning = asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", child.__file__, program),
        *("tunnel", *_FLAGS, "--metrics", metrics, "--url", target),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # Ours can hold a password. Its own could point it at another service, or hide its log.
        env={k: v for k, v in os.environ.items() if not k.startswith(("FOURLEAF_", "TUNNEL_"))},
        # Ctrl+C is for Fourleaf alone, which would take the tunnel's end for a failure.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    # Cancelled half-way, asyncio would kill child.py, which could leave cloudflared running.
    starting = asyncio.create_task(spawning)
    try:
        process = await asyncio.shield(starting)
    except asyncio.CancelledError:
        with suppress(OSError):
            await _end(await starting)
        raise
    cloudflared = Cloudflared(process, metrics)
    reading = asyncio.create_task(cloudflared.read_log())
    try:
        yield cloudflared
    finally:
        await _end(process, reading)


async def _end(process: asyncio.subprocess.Process, *reading: asyncio.Task[None]) -> None:
    """Closing its input is what tells child.py to end the program."""
    assert process.stdin
    process.stdin.close()
    with suppress(TimeoutError):
        async with asyncio.timeout(3):
            await asyncio.gather(process.wait(), *reading)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port
