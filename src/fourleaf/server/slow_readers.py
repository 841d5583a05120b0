"""Drops clients that have stopped reading. aiohttp would wait for one for ever."""

import asyncio

from aiohttp import web


async def drop_stalled(server: web.Server, seconds: float) -> None:
    """A connection goes if none of what waits for it has left between two looks."""
    waiting: dict[asyncio.Transport, int] = {}
    while True:
        await asyncio.sleep(seconds)
        # aiohttp lets go of a transport that it closes, but that still waits to send the rest.
        transports = {handler.transport for handler in server.connections} | waiting.keys()
        before = waiting
        waiting = {t: unsent for t in transports if t and (unsent := t.get_write_buffer_size())}
        for transport, unsent in list(waiting.items()):
            if unsent == before.get(transport):
                del waiting[transport]
                transport.abort()
