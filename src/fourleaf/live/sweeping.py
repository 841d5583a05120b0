"""Sweeps litter out of the database: rooms that hold nothing, and documents past their time."""

import asyncio
import logging
from collections.abc import Mapping

from fourleaf.clock import Clock
from fourleaf.live.room import LiveRoom
from fourleaf.live.timings import Timings
from fourleaf.rules import Refusal
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.documents import MONTH
from fourleaf.storage.entries import read_room
from fourleaf.storage.store import SWEPT_AT_ONCE, Store

_EVERY = 3600
_log = logging.getLogger("fourleaf")


async def keep_sweeping(
    store: Store, held: Mapping[str, LiveRoom], timings: Timings, clock: Clock
) -> None:
    swept = -float("inf")
    await asyncio.sleep(min(timings.first_sweep, timings.idle / 5))  # players reconnect first
    while True:
        if clock.elapsed() - swept > _EVERY:
            try:
                await sweep(store, held)
                swept = clock.elapsed()
            except Unavailable as error:
                _log.warning("could not sweep away litter: %s", error)
        await asyncio.sleep(timings.idle / 5)


async def sweep(store: Store, held: Mapping[str, LiveRoom]) -> None:
    # An hour late, since a room that stays open is renewed only here, once an hour.
    by = await store.record_uptime() - _EVERY
    still_open = [code for code, live in held.items() if live.room.is_empty]
    for start in range(0, len(still_open), SWEPT_AT_ONCE):
        await store.renew(still_open[start : start + SWEPT_AT_ONCE], MONTH)
        await asyncio.sleep(0)
    rooms = 0
    while codes := await store.expired_rooms(by):
        for code in codes:
            if await _is_litter(store, code):
                rooms += await store.delete(code, expired_by=by)  # not if it was opened meanwhile
            else:
                await store.renew([code], None)
            await asyncio.sleep(0)
    documents = await store.sweep_documents(by)
    if store.peers:
        await store.peers.sweep()
    if rooms or documents:
        _log.info("swept away %d empty rooms and %d expired documents", rooms, documents)


async def _is_litter(store: Store, code: str) -> bool:
    try:
        return (await read_room(store, code)).is_empty and not await store.has_documents(code)
    except Refusal:
        return False  # it is damaged, and may yet be mended
