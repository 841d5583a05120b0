"""The daily clover on this server. A date's board is stored when it is first served, and stands."""

import asyncio
from datetime import UTC, date, datetime, timedelta

from fourleaf.book import daily
from fourleaf.book.calendar import FIRST_DAY
from fourleaf.clock import Clock
from fourleaf.puzzles.solving import Play
from fourleaf.rules import Board, Refusal
from fourleaf.storage.documents import MONTH, Folder
from fourleaf.storage.store import Store


def _folder(lang: str) -> str:
    return "daily" if lang == "en" else f"daily-{lang}"


class Daily:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._loaded: set[str] = set()

    def _has_come(self, day: date) -> bool:
        """Anywhere on Earth."""
        now = datetime.fromtimestamp(self._clock.now(), UTC)
        return FIRST_DAY <= day <= (now + timedelta(hours=14)).date()

    async def board(self, day: date, lang: str = "en") -> Board:
        if lang not in self._loaded:
            await asyncio.to_thread(daily.load, lang)
            self._loaded.add(lang)
        boards = Folder(self._store, _folder(lang), Board)
        if board := await boards.read(str(day)):
            return board
        if not self._has_come(day):
            raise Refusal("no_such_day")
        return await boards.ensure(str(day), daily.board_for(day, lang))

    def plays(self, day: date, lang: str) -> Folder[Play]:
        """By the key of each solver."""
        return Folder(self._store, f"plays/{_folder(lang)}/{day}", Play, MONTH)
