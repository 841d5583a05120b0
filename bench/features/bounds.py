"""Three costs that must not grow with what callers pile up."""

import asyncio
from contextlib import ExitStack
from itertools import product
from socket import create_connection
from statistics import median

from aiohttp import ClientSession
from yarl import URL

from bench.features.routes import call, pin, with_pins
from bench.load import processes
from bench.load.party import Party
from bench.load.results import Bound
from bench.load.scene import new_scene
from bench.load.timing import ordinary_view, timed
from fourleaf.decks.internal import MAX_BYTES


async def _unfinished_uploads() -> float:
    """Each sends all but the last byte of the largest file."""
    with processes.fourleaf() as server, ExitStack() as connections:
        async with ClientSession() as http:
            party, url = Party(http, server.url), URL(server.url)
            await party.sit()
            head = (
                f"PUT {party.path}/words HTTP/1.1\r\nHost: {url.host}\r\n"
                f"Authorization: Bearer {party.tokens[0]}\r\nContent-Length: {MAX_BYTES}\r\n\r\n"
            )
            before = processes.resident_kib(server.pid)
            uploads = [
                connections.enter_context(create_connection((url.host, url.port or 0)))
                for _ in range(200)
            ]
            for piece in (head.encode(), *[b"a" * (MAX_BYTES // 16)] * 15, b"a" * 65_535):
                for upload in uploads:
                    upload.sendall(piece)
            await ordinary_view(party)  # time for the server to read it all
            return (processes.resident_kib(server.pid) - before) / 1024


async def _page_after_a_cheer() -> float:
    """The two rooms take turns, and so do the writer, the solver and a member who is neither."""
    async with new_scene() as scene:
        rooms = []
        for size in (20, 2000):
            party = await scene.party()
            rooms.append((party, [await pin(scene, party) for _ in range(size)], list[float]()))
        for cheer, (at, side) in enumerate(product(range(20), range(4))):
            for party, pins, times in rooms:
                path = pins[at * len(pins) // 20]
                await call(scene, f"POST {path}/applause", {"side": side}, party.tokens[1])
                times.append(await timed(party.ask("GET", "/pins?limit=20", seat=cheer % 3)))
        small, large = (median(times) for _, _, times in rooms)
        return large / small


async def _wait_behind_lists() -> float:
    """The lists are the first since the server started, and then 30 more."""
    async with new_scene() as scene:
        party, other = await with_pins(scene, 500), await scene.party()
        with scene.stopped():
            pass
        await asyncio.gather(*(party.view() for _ in range(31)))  # opens the connections
        ordinary, longest = await ordinary_view(other), 0.0
        for _ in range(2):
            lists = asyncio.gather(*(party.ask("GET", "/pins") for _ in range(30)))
            while not lists.done():
                longest = max(longest, await timed(other.view()))
            await lists
        return longest / ordinary


BOUNDS = {
    Bound("memory held by 200 unfinished uploads", 64, "MiB"): _unfinished_uploads,
    Bound("a page of pins after a cheer, at 2,000 pins against 20", 2): _page_after_a_cheer,
    Bound("another room's longest wait behind 30 lists of 500 pins", 100, "views"): (
        _wait_behind_lists
    ),
}
