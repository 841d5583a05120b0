"""Rooms, their records and documents, as rows of bytes. It knows nothing of the game."""

import asyncio
from collections.abc import AsyncIterator, Collection

from msgspec import Struct

from fourleaf.clock import Clock
from fourleaf.storage.contract import BATCH, Conflict, Database, Rows
from fourleaf.storage.peers import Hint

SWEPT_AT_ONCE = 50
ROOM_FOLDERS = ("pins", "dailies", "subscriptions")
SIGNPOSTS = "signposts"  # for a room's document that is asked for by name alone: its room's code

# The primary key refuses a version that exists; the condition, one that a snapshot has replaced.
_APPEND = "INSERT INTO moves SELECT code, $2, $3 FROM rooms WHERE code = $1 AND version < $2"
_SNAPSHOT = "UPDATE rooms SET version = $2, snapshot = $3 WHERE code = $1 AND version < $2"
# One statement, so that a snapshot can't fall between the reading of the two tables.
_LOAD = """
    SELECT version, CASE WHEN version > $2 THEN snapshot END FROM rooms WHERE code = $1
    UNION ALL SELECT version, patch FROM moves WHERE code = $1 AND version > $2
    ORDER BY 1
"""
_LEGENDS = "SELECT number, legend FROM legends WHERE code = $1 AND number > $2"
_DOCUMENT = "folder = $1 AND name = $2"
_REPLACE_DOCUMENT = f"""
    UPDATE documents SET version = version + 1, at = $4, body = $5, expires = $6
    WHERE {_DOCUMENT} AND version = $3
"""
_DELETE_FOLDER = (
    f"""DELETE FROM documents WHERE folder = '{SIGNPOSTS}'
    AND name IN (SELECT name FROM documents WHERE folder = $1)""",
    "DELETE FROM documents WHERE folder = $1",
)


def room_folder(code: str, kind: str) -> str:
    """The name of a folder that is deleted with its room, as its documents' signposts are."""
    assert kind in ROOM_FOLDERS
    return f"rooms/{code}/{kind}"


class Entry(Struct, frozen=True, gc=False):
    """One change to a room. All of it is stored, or none."""

    code: str
    version: int
    body: bytes
    is_snapshot: bool = False  # the body is the whole room, and replaces all before it
    legend: tuple[int, bytes, bytes | None] | None = None  # number, entry and recap
    struck: int | None = None  # the number of a legend to remove, before that one is added


class Store:
    """Lifetimes are counted in uptime: the seconds for which a server has run on this database.

    No clock that is set wrongly can move that, so none can make anything expire.
    """

    def __init__(self, db: Database, clock: Clock, uptime: float) -> None:
        self.db = db
        self.peers = db.peers
        self._clock = clock
        self._born = clock.elapsed() - uptime
        # FOR SHARE makes it wait for another server's snapshot, and then test the condition again.
        self._append = f"{_APPEND} FOR SHARE" if db.peers else _APPEND

    @classmethod
    async def on(cls, db: Database, clock: Clock) -> "Store":
        [(uptime,)] = await db.fetch("SELECT seconds FROM uptime")
        return cls(db, clock, uptime)

    def tell(self, hint: Hint) -> None:
        """Tells the other servers, if there can be any."""
        if self.peers:
            self.peers.tell(hint)

    async def aclose(self) -> None:
        await self.db.close()

    # Rooms

    async def create(self, code: str, snapshot: bytes, lasts: float) -> None:
        sql = "INSERT INTO rooms VALUES ($1, 0, $2, $3)"
        await self.db.change(sql, code, self._expiry(lasts), snapshot)

    async def append(self, entry: Entry) -> None:
        """Store the next version of a room, or raise Conflict."""
        code, version, body = entry.code, entry.version, entry.body
        if not entry.is_snapshot:
            if not await self.db.change(self._append, code, version, body):
                raise Conflict
            return
        legend, struck = entry.legend, entry.struck
        async with self.db.transaction(durable=legend is not None) as db:
            if not await db.change(_SNAPSHOT, code, version, body):
                raise Conflict
            await db.change("DELETE FROM moves WHERE code = $1 AND version < $2", code, version)
            if await db.fetch("SELECT 1 FROM moves WHERE code = $1", code):
                raise Conflict
            if struck is not None:
                await db.change("DELETE FROM legends WHERE code = $1 AND number = $2", code, struck)
            if legend:
                await db.change("INSERT INTO legends VALUES ($1, $2, $3, $4)", code, *legend)

    async def load(self, code: str, after: int = -1) -> list[bytes] | None:
        """The bodies that bring a room from version `after` up to date; None for no room."""
        rows = await self.db.fetch(_LOAD, code, after)
        return [body for _, body in rows if body is not None] if rows else None

    async def codes(self) -> list[str]:
        return [code for (code,) in await self.db.fetch("SELECT code FROM rooms")]

    async def legends(self, code: str) -> list[bytes]:
        return [legend async for rows in self._pages(_LEGENDS, code, -1) for _, legend in rows]

    async def recap(self, code: str, number: int) -> bytes | None:
        sql = "SELECT recap FROM legends WHERE code = $1 AND number = $2"
        return next((recap for (recap,) in await self.db.fetch(sql, code, number)), None)

    async def delete(self, code: str, expired_by: float | None = None) -> bool:
        """Remove a room, its record and its folders. With an uptime, only if it had expired."""
        condition = "" if expired_by is None else f"AND expires < {expired_by:f}"
        async with self.db.transaction(durable=expired_by is None) as db:
            if not await db.change(f"DELETE FROM rooms WHERE code = $1 {condition}", code):
                return False
            for table in ("moves", "legends"):
                await db.change(f"DELETE FROM {table} WHERE code = $1", code)
            for kind in ROOM_FOLDERS if expired_by is None else ():  # litter has none
                for sql in _DELETE_FOLDER:
                    await db.change(sql, room_folder(code, kind))
        return True

    # Documents. Only documents.py calls these.

    async def document(self, folder: str, name: str) -> tuple[int, bytes] | None:
        """Returns its version and its body."""
        sql = f"SELECT version, body FROM documents WHERE {_DOCUMENT}"
        return next(((v, body) for v, body in await self.db.fetch(sql, folder, name)), None)

    async def bodies(self, folder: str) -> list[bytes]:
        """Those of a folder's documents, the last changed first."""
        sql = "SELECT name, at, body FROM documents WHERE folder = $1 AND name > $2"
        rows = [row async for page in self._pages(sql, folder, "") for row in page]
        return [body for _, _, body in sorted(rows, key=lambda row: -row[1])]

    async def size(self, folder: str) -> int:
        """Roughly how many bytes a folder's documents take."""
        sql = "SELECT name, length(body) + 200 FROM documents WHERE folder = $1 AND name > $2"
        return sum([size async for page in self._pages(sql, folder, "") for _, size in page])

    async def add(
        self, folder: str, name: str, body: bytes, lasts: float | None, limit: int | None
    ) -> bool:
        """Store a new document, or raise Conflict. False if its folder has `limit` others."""
        count = "SELECT count(*) FROM documents WHERE folder = $1 AND name <> $2"
        row = (folder, name, self._clock.now(), body, self._expiry(lasts))
        async with self.db.transaction(durable=lasts is None) as db:
            if limit is not None:
                await db.take_turns(folder)  # so that each counts the one before
                if (await db.fetch(count, folder, name))[0][0] >= limit:
                    return False
            await db.change("INSERT INTO documents VALUES ($1, $2, 0, $3, $4, $5)", *row)
        return True

    async def replace(
        self, folder: str, name: str, version: int, body: bytes, lasts: float | None
    ) -> None:
        """Replace that version of a document, or raise Conflict."""
        row = (folder, name, version, self._clock.now(), body, self._expiry(lasts))
        async with self.db.transaction(durable=lasts is None) as db:
            if not await db.change(_REPLACE_DOCUMENT, *row):
                raise Conflict

    async def remove(self, folder: str, name: str, version: int) -> None:
        sql = f"DELETE FROM documents WHERE {_DOCUMENT} AND version = $3"
        if not await self.db.change(sql, folder, name, version):
            raise Conflict

    async def empty(self, folder: str) -> None:
        await self.db.change("DELETE FROM documents WHERE folder = $1", folder)

    # Expiry

    def _expiry(self, lasts: float | None) -> float | None:
        return None if lasts is None else self._clock.elapsed() - self._born + lasts

    async def record_uptime(self) -> float:
        """Returns it. Servers that run side by side count each second once."""
        sql = "UPDATE uptime SET seconds = $1 WHERE seconds < $1"
        await self.db.change(sql, self._expiry(0))
        [(uptime,)] = await self.db.fetch("SELECT seconds FROM uptime")
        self._born = min(self._born, self._clock.elapsed() - uptime)
        return float(uptime)

    async def renew(self, codes: Collection[str], lasts: float | None) -> int:
        """Give rooms a new lifetime, or with None keep them for good. Returns how many exist."""
        sql, found = "UPDATE rooms SET expires = $2 WHERE code = $1", 0
        async with self.db.transaction() as db:
            for code in sorted(codes):
                found += await db.change(sql, code, self._expiry(lasts))
        return found

    async def expired_rooms(self, uptime: float) -> list[str]:
        """A few of them. Delete or renew each before asking again."""
        sql = "SELECT code FROM rooms WHERE expires < $1 ORDER BY expires LIMIT $2"
        return [code for (code,) in await self.db.fetch(sql, uptime, SWEPT_AT_ONCE)]

    async def has_documents(self, code: str) -> bool:
        sql = "SELECT 1 FROM documents WHERE folder = $1 ORDER BY name LIMIT 1"
        return any([await self.db.fetch(sql, room_folder(code, kind)) for kind in ROOM_FOLDERS])

    async def sweep_documents(self, uptime: float) -> int:
        """Remove those that have expired, a few at a time. Returns how many."""
        sql = "SELECT folder, name FROM documents WHERE expires < $1 ORDER BY expires LIMIT $2"
        delete, swept = f"DELETE FROM documents WHERE {_DOCUMENT} AND expires < $3", 0
        while rows := await self.db.fetch(sql, uptime, SWEPT_AT_ONCE):
            async with self.db.transaction() as db:
                for folder, name in rows:
                    swept += await db.change(delete, folder, name, uptime)
            await asyncio.sleep(0)
        return swept

    async def _pages(self, sql: str, key: str, after: object) -> AsyncIterator[Rows]:
        """A long answer, in the order of its first column, with a turn for others between pages."""
        while True:
            yield (rows := await self.db.fetch(f"{sql} ORDER BY 1 LIMIT {BATCH}", key, after))
            if len(rows) < BATCH:
                return
            after = rows[-1][0]
            await asyncio.sleep(0)
