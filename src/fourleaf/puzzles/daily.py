"""The daily clover on this server. A date's board is stored when it is first served, and stands."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

import msgspec

from fourleaf.book import daily
from fourleaf.live import lexicons
from fourleaf.live.clock import Clock
from fourleaf.rules import Board, Refusal
from fourleaf.storage.contract import Conflict, Document, Store


def _folder(lang: str) -> str:
    return "daily" if lang == "en" else f"daily-{lang}"


def plays_folder(day: date, lang: str = "en") -> str:
    return f"plays/{_folder(lang)}/{day}"


class Daily:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    def _has_come(self, day: date) -> bool:
        """Anywhere on Earth."""
        now = datetime.fromtimestamp(self._clock.now(), UTC)
        return daily.FIRST_DAY <= day <= (now + timedelta(hours=14)).date()

    async def board(self, day: date, lang: str = "en") -> Board:
        await lexicons.ready(lang)
        daily.require_book(lang)
        while not (stored := await self._store.document(_folder(lang), str(day))):
            if not self._has_come(day):
                raise Refusal("no_such_day")
            body = msgspec.json.encode(daily.board_for(day, lang))
            with suppress(Conflict):  # another request was first
                await self._store.put(
                    Document(_folder(lang), str(day), 0, self._clock.now(), body, True)
                )
        return msgspec.json.decode(stored.body, type=Board)
