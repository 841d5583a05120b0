"""Sockets go without a full collection, and cycles that do pile up still get one."""

import asyncio
import gc
import socket
import sys
import weakref

import pytest

from fourleaf.server.connection import Connection
from fourleaf.server.garbage import keep_collecting
from tests.support.client import seat_table
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def collector_as_it_was():
    thresholds = gc.get_threshold()
    yield
    gc.enable()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


class Knot:
    def __init__(self):
        self.itself = self


async def collections():
    for _ in range(30):
        await asyncio.sleep(0)


@pytest.mark.parametrize(
    ("growth", "rooms", "is_old_kept"),
    [(0, 0, True), (2, 0, False), (2, 3000, True)],
    ids=["steady", "memory has tripled", "memory has tripled with the rooms"],
)
def test_old_cycles_are_looked_for_only_when_memory_outgrows_the_rooms(growth, rooms, is_old_kept):
    async def run():
        held = 0
        chore = asyncio.create_task(keep_collecting(lambda: held, every=0))
        await collections()
        knot = Knot()
        await collections()
        old, new = weakref.ref(knot), weakref.ref(Knot())
        del knot
        held, _load = rooms, [object() for _ in range(growth * sys.getallocatedblocks())]
        await collections()
        chore.cancel()
        assert new() is None
        assert (old() is not None) == is_old_kept

    asyncio.run(run())


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_a_socket_that_ends_is_freed_without_the_collector(server, is_cut_off):
    def sockets():
        return [found for found in gc.get_objects() if type(found) is Connection]

    player = seat_table(server, 2).players[0]
    gc.freeze()
    gc.disable()
    with player.socket() as phone:
        [response] = [weakref.ref(connection._socket) for connection in sockets()]
        if is_cut_off:
            phone.raw.socket.shutdown(socket.SHUT_RDWR)
    eventually(lambda: response() is None)
