"""Hints and presence between servers, through PostgreSQL.

A notification's payload must be under 8,000 bytes, and one that is sent while a listener is
disconnected is lost. So news names a room and carries none of it, and is never relied on.

Each server has a channel of its own, and `holdings` says which rooms it has in memory. A hint goes
only to the other servers that hold its room. A channel for each room would need no table, but
would send a busy server all of its own news back.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection
from contextlib import suppress

import msgspec

from fourleaf.storage.contract import Unavailable
from fourleaf.storage.peers import Attendance, Hint, Standing
from fourleaf.storage.postgres.pool import Connection, Pool, connect, translated
from fourleaf.storage.postgres.url import Address

BEAT = 3.0  # seconds between a server's signs of life, and between its surveys
_LEASE = 10.0  # a server that has been silent for this long has taken its sockets with it
_RETRY = 0.5
_NEWS_IN_A_NOTIFICATION = 200  # each is under 30 bytes

_BEAT = "INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET until = $2"
_HOLD = "INSERT INTO holdings SELECT unnest($2::text[]), $1 ON CONFLICT DO NOTHING"
_HOLD_ONLY = """
    WITH released AS (DELETE FROM holdings WHERE server = $1 AND code <> ALL($2::text[]))
    INSERT INTO holdings
    (SELECT unnest($2::text[]), $1 EXCEPT SELECT code, server FROM holdings WHERE server = $1)
    ON CONFLICT DO NOTHING
"""
_NOTIFY = """
    SELECT pg_notify('fourleaf_' || server, '[' || string_agg(news, ',' ORDER BY place) || ']')
    FROM unnest($2::text[], $3::text[]) WITH ORDINALITY AS told (code, news, place)
    JOIN holdings USING (code) WHERE server <> $1 GROUP BY server
"""
_ATTEND = """
    WITH departed AS (DELETE FROM presence WHERE code = $1 AND server = $2 AND player <> ALL($3))
    INSERT INTO presence SELECT $1, $2, * FROM unnest($3::bigint[], $4::float8[])
    ON CONFLICT (code, server, player) DO UPDATE SET until = excluded.until
"""
_SURVEY = """
    SELECT code, coalesce((SELECT max(version) FROM moves WHERE code = rooms.code), version), ARRAY(
        SELECT ARRAY[player, max(coalesce(presence.until, servers.until, 0))]
        FROM presence LEFT JOIN servers ON servers.id = server
        WHERE code = rooms.code AND server <> $2 GROUP BY player
    ) FROM rooms WHERE code = ANY($1)
"""
_SWEEP = """
    WITH dead AS (DELETE FROM servers WHERE until < $1),
    released AS (DELETE FROM holdings WHERE server NOT IN (SELECT id FROM servers))
    DELETE FROM presence
    WHERE coalesce(until, (SELECT until FROM servers WHERE id = server), 0) < $1
"""

_payload = msgspec.json.Decoder(list[Hint])
_log = logging.getLogger("fourleaf")


class PostgresPeers:
    def __init__(self, address: Address, pool: Pool, now: Callable[[], float]) -> None:
        self._address, self._pool, self._now = address, pool, now
        self._id = secrets.token_hex(8)
        self._held: set[str] = set()
        self._outbox: dict[Hint, None] = {}
        self._posted = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._lost: Unavailable | None = None

    def listen(self, hear: Callable[[Hint | None], None]) -> None:
        self._task = asyncio.create_task(self._stay_in_touch(hear))

    def tell(self, news: Hint) -> None:
        if self._task and not self._lost:
            self._outbox[news] = None
            self._posted.set()

    async def attend(self, code: str, attendance: Attendance) -> None:
        await self._pool.fetch(_ATTEND, code, self._id, list(attendance), list(attendance.values()))

    async def survey(self, codes: Collection[str]) -> dict[str, Standing]:
        # Hold first, and survey afterwards, so that no change falls between the two.
        if new := sorted(set(codes) - self._held):
            self._held.update(new)
            await self._pool.fetch(_HOLD, self._id, new)
        return {
            code: Standing(version, {int(player): until for player, until in elsewhere})
            for code, version, elsewhere in await self._pool.fetch(_SURVEY, list(codes), self._id)
        }

    def keep_only(self, codes: Collection[str]) -> None:
        self._held.intersection_update(codes)

    async def sweep(self) -> None:
        await self._pool.fetch(_SWEEP, self._now() - 24 * 3600)

    def require_listening(self) -> None:
        if self._lost:
            raise self._lost

    async def close(self) -> None:
        # A cancellation that meets a failing connection is taken for an outage, so insist.
        while self._task and self._task.cancel():
            await asyncio.wait([self._task], timeout=_RETRY)

    async def _stay_in_touch(self, hear: Callable[[Hint | None], None]) -> None:
        while True:
            try:
                connection = await connect(self._address)
                try:
                    with translated():
                        await self._converse(connection, hear)
                finally:
                    connection.terminate()
            except Unavailable as error:
                if not self._lost:
                    _log.warning("lost touch with the database: %s", error)
                self._lost = Unavailable(str(error))
                await asyncio.sleep(_RETRY)

    async def _converse(self, db: Connection, hear: Callable[[Hint | None], None]) -> None:
        def notified(_db: object, _pid: int, _channel: str, payload: str) -> None:
            with suppress(msgspec.MsgspecError):
                for news in _payload.decode(payload):
                    hear(news)

        db.add_termination_listener(lambda _: self._posted.set())
        # Listen first, and survey afterwards, so that no change falls between the two.
        await db.add_listener(f"fourleaf_{self._id}", notified)
        self._lost = None
        while True:
            await db.execute(_BEAT, self._id, self._now() + _LEASE)
            await db.execute(_HOLD_ONLY, self._id, list(self._held))  # also mends a failed _HOLD
            hear(None)
            next_beat = time.monotonic() + BEAT
            while (left := next_beat - time.monotonic()) > 0 and not db.is_closed():
                # Not wait_for: in Python 3.11 it swallows a cancellation that comes with the news.
                with suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await self._posted.wait()
                await self._post(db)

    async def _post(self, db: Connection) -> None:
        """Apart from the writes: commits that notify queue on one lock, disk flush and all."""
        self._posted.clear()
        batch, self._outbox = list(self._outbox), {}
        for start in range(0, len(batch), _NEWS_IN_A_NOTIFICATION):
            part = batch[start : start + _NEWS_IN_A_NOTIFICATION]
            encoded = [msgspec.json.encode(news).decode() for news in part]
            await db.execute(_NOTIFY, self._id, [news.code for news in part], encoded)
