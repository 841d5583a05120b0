"""Keeps this server's rooms in step with the other servers that share its database."""

import asyncio
import logging
from collections.abc import Callable, Collection

from fourleaf.live.room import LiveRoom
from fourleaf.rules import Refusal
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.peers import Attendance, Hint, Peers

_WORTH_TELLING = 5  # seconds by which a player's presence has to move before it is written again
_UNKNOWN: Attendance = {-1: None}  # after a failed write: it differs from any real attendance
_log = logging.getLogger("fourleaf")


class Cluster:
    """A hint only makes it quick. A survey of every room, each few seconds, makes it right."""

    def __init__(
        self, peers: Peers, rooms: dict[str, LiveRoom], forget: Callable[[str], None]
    ) -> None:
        self._peers = peers
        self._rooms = rooms
        self._forget = forget
        self._told: dict[str, Attendance] = {}
        self._telling: set[str] = set()
        self._stirred: set[str] = set()
        self._stir = asyncio.Event()
        peers.listen(self._hear)

    def _hear(self, news: Hint | None) -> None:
        if news is None:
            self._peers.keep_only(self._rooms)
            self._stirred.update(self._rooms)
            self._told = {code: told for code, told in self._told.items() if code in self._rooms}
        elif news.code in self._rooms and news.pointer:
            live = self._rooms[news.code]
            live.audience.point(live.room, *news.pointer)
        elif news.code in self._rooms:
            self._stirred.add(news.code)
        if self._stirred:
            self._stir.set()

    async def follow(self) -> None:
        while await self._stir.wait():
            self._stir.clear()
            codes, self._stirred = self._stirred, set()
            try:
                await self.refresh(codes)
            except Unavailable:
                continue  # the next survey tries again
            except Exception:
                _log.exception("a room could not be brought up to date")  # the others go on
            # Whatever could not be written when it happened. A room may leave during any wait.
            for code in codes:
                if live := self._rooms.get(code):
                    await self.attend(live)

    async def refresh(self, codes: Collection[str]) -> None:
        codes = [code for code in codes if code in self._rooms]
        standings = await self._peers.survey(codes) if codes else {}

        async def refresh_one(live: LiveRoom) -> None:
            try:
                if live.room.code not in standings:
                    raise Refusal("no_such_room")
                await live.reconcile(standings[live.room.code])
            except Refusal as refusal:
                if refusal.code != "no_such_room":
                    raise
                self._forget(live.room.code)

        await asyncio.gather(*(refresh_one(self._rooms[c]) for c in codes if c in self._rooms))

    async def attend(self, live: LiveRoom) -> None:
        """Tell the other servers who is here, if they don't know."""
        code = live.room.code
        if code in self._telling:
            return  # one write at a time, or an older one might land last
        self._telling.add(code)
        try:
            while _differs(attendance := live.attendance, self._told.get(code, {})):
                await self._peers.attend(code, attendance)
                self._told[code] = attendance
                self._peers.tell(Hint(code))
        except Unavailable:
            self._told[code] = _UNKNOWN
        finally:
            self._telling.discard(code)


def _differs(now: Attendance, told: Attendance) -> bool:
    def moved(a: float | None, b: float | None) -> bool:
        return a != b if a is None or b is None else abs(a - b) > _WORTH_TELLING

    return now.keys() != told.keys() or any(moved(now[player], told[player]) for player in now)
