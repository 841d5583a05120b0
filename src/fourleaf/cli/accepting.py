"""Keeps the port open on Windows.

There, asyncio closes the listening socket at any error in accepting, such as a phone that drops
off the network half-way. Its other event loop doesn't, but can watch only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

_PAUSE = 0.05  # so that an error that lasts, such as a lack of handles, does not spin


async def accept_patiently(
    accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket
) -> Any:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_PAUSE)


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":

        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
                return asyncio.ensure_future(accept_patiently(super().accept, listener))

        return asyncio.ProactorEventLoop(Proactor())
    return asyncio.new_event_loop()
