"""The daily clover: chosen when a date is first asked for, and never changed."""

import asyncio
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

import msgspec

from fourleaf import decks
from fourleaf.live import bot_threads
from fourleaf.live.clock import Clock
from fourleaf.rules import Board, Refusal
from fourleaf.storage.contract import Conflict, Document, Store

_FOLDER = "daily"


def plays_folder(day: date) -> str:
    return f"plays/daily/{day}"


def _is_today_somewhere(day: date, instant: float) -> bool:
    now = datetime.fromtimestamp(instant, UTC)
    return (now - timedelta(hours=12)).date() <= day <= (now + timedelta(hours=14)).date()


class Daily:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._clock = clock
        self._store = store
        self._choosing = asyncio.Lock()

    async def board(self, day: date) -> Board:
        if board := await self._stored(day):
            return board
        if not _is_today_somewhere(day, self._clock.now()):
            raise Refusal("no_such_day")
        async with self._choosing:
            while not (board := await self._stored(day)):
                body = msgspec.json.encode(await bot_threads.daily_board(decks.builtin("en")))
                with suppress(Conflict):  # another server chose first, and its board stands
                    await self._store.put(
                        Document(_FOLDER, str(day), 0, self._clock.now(), body, True)
                    )
        return board

    async def _stored(self, day: date) -> Board | None:
        stored = await self._store.document(_FOLDER, str(day))
        return msgspec.json.decode(stored.body, type=Board) if stored else None
