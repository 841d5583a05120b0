"""A PostgreSQL database as a server holds it, and as a backup reads it."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import asyncpg

from fourleaf.storage import schema
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.postgres.peers import PostgresPeers
from fourleaf.storage.postgres.pool import PATIENCE, Connection, Pool, Session, connect, translated
from fourleaf.storage.postgres.url import Address, read_url

_log = logging.getLogger("fourleaf")


class PostgresDatabase(Pool):
    def __init__(self, address: Address, now: Callable[[], float]) -> None:
        super().__init__(address)
        self.peers = PostgresPeers(address, self, now)

    @classmethod
    async def at(cls, url: str, now: Callable[[], float]) -> "PostgresDatabase":
        address = read_url(url)
        async with _connected(address) as db:
            await _require_sessions(address, db)
            async with db.transaction():
                await _migrate(Session(db))
        database = cls(address, now)
        await database.open()
        return database

    async def check(self) -> None:
        await self.change("UPDATE fourleaf SET version = version")
        self.peers.require_listening()

    async def close(self) -> None:
        await self.peers.close()
        self._pool.terminate()


@asynccontextmanager
async def reading(url: str) -> AsyncIterator[tuple[Session, int]]:
    """Gives one moment of a database, and its format. A read-only role will do."""
    async with (
        _connected(read_url(url)) as db,
        db.transaction(isolation="repeatable_read", readonly=True),
    ):
        if not (format_ := await _format(Session(db))):
            raise Unavailable("it is not a Fourleaf database")
        yield Session(db), format_


@asynccontextmanager
async def _connected(address: Address) -> AsyncIterator[Connection]:
    db = await connect(address, patience=None)
    try:
        with translated():
            yield db
    finally:
        db.terminate()


async def _require_sessions(address: Address, db: Connection) -> None:
    """Refuses a pooler that lends a session for one transaction: no news would ever arrive."""
    channel, heard = f"fourleaf_{secrets.token_hex(8)}", asyncio.Event()
    async with _connected(address) as other:
        try:
            async with asyncio.timeout(address.timeout or PATIENCE):
                await db.add_listener(channel, lambda *_: heard.set())
                await other.execute(f"NOTIFY {channel}")
                await heard.wait()
        except (TimeoutError, asyncpg.DuplicatePreparedStatementError):
            raise Unavailable(
                "its notifications do not arrive. Connect directly, or through a pooler in "
                "session mode: transaction pooling can't work"
            ) from None


async def _format(db: Session) -> int:
    [(exists,)] = await db.fetch("SELECT to_regclass('fourleaf') IS NOT NULL")
    return int((await db.fetch("SELECT version FROM fourleaf"))[0][0]) if exists else 0


async def _migrate(db: Session) -> None:
    await db.take_turns("fourleaf")  # servers may start together
    if not schema.is_old(format_ := await _format(db)):
        return
    if format_:
        for table in schema.tables(format_):
            await db.change(f"CREATE TABLE format_{format_}_{table} AS TABLE {table}")
        _log.warning("upgrading the database; its tables are kept as format_%d_*", format_)
    else:
        try:
            await db.change("CREATE TABLE fourleaf AS SELECT 0 AS version")
        except asyncpg.InsufficientPrivilegeError:
            raise Unavailable(
                "this role may not make tables. Make it the database's owner, or run "
                "GRANT CREATE ON SCHEMA public for it"
            ) from None
    await schema.migrate(db, format_, len(schema.MIGRATIONS), postgres=True)
    await db.change("UPDATE fourleaf SET version = $1", len(schema.MIGRATIONS))
