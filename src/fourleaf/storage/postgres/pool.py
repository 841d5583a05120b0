"""Connections to PostgreSQL, with its failures put in a store's terms."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import asyncpg

from fourleaf.storage.contract import BATCH, Conflict, Rows, Unavailable
from fourleaf.storage.postgres.url import Address

PATIENCE = 5  # seconds; after this a player is told to try again
_CONNECTIONS = 10

Connection = Any  # asyncpg's pool hands out a proxy, which its types can't name at run time


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except asyncpg.UniqueViolationError as error:
        raise Conflict from error
    except (
        OSError,
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
    ) as error:
        # The first line only: the detail that follows can quote a row.
        raise Unavailable(str(error).partition("\n")[0] or "it does not answer") from error


async def connect(address: Address, patience: float | None = PATIENCE) -> Connection:
    with translated():
        try:
            return await asyncpg.connect(
                address.url, timeout=address.timeout or PATIENCE, command_timeout=patience
            )
        except (ValueError, OverflowError):
            raise Unavailable("that is not a valid postgresql:// URL") from None


class Session:
    """One connection, for the length of a transaction."""

    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def fetch(self, sql: str, *values: object) -> Rows:
        return list(await self._db.fetch(sql, *values))

    async def change(self, sql: str, *values: object) -> int:
        count = (await self._db.execute(sql, *values)).rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def insert(self, table: str, rows: Rows) -> None:
        await self._db.copy_records_to_table(table, records=rows)

    async def rows(self, table: str) -> AsyncIterator[Rows]:
        cursor = await self._db.cursor(f"SELECT * FROM {table}")
        while rows := await cursor.fetch(BATCH):
            yield rows

    async def take_turns(self, name: str) -> None:
        await self._db.execute("SELECT pg_advisory_xact_lock(hashtext($1))", name)


async def _leave_as_it_is(connection: Connection) -> None:
    """The pool's default is to reset a session, which costs a round trip for each command."""


class Pool:
    def __init__(self, address: Address) -> None:
        self._pool = asyncpg.create_pool(
            address.url,
            min_size=0,
            max_size=_CONNECTIONS,
            timeout=address.timeout or PATIENCE,
            reset=_leave_as_it_is,
        )

    async def open(self) -> None:
        await self._pool

    @asynccontextmanager
    async def connection(self, patience: float | None = PATIENCE) -> AsyncIterator[Connection]:
        with translated():
            async with asyncio.timeout(patience):
                connection = await self._pool.acquire()
                try:
                    yield connection
                except (asyncio.CancelledError, OSError):
                    connection.terminate()  # a polite release would wait for the silent server
                    raise
                finally:
                    await self._pool.release(connection)

    async def fetch(self, sql: str, *values: object) -> Rows:
        async with self.connection() as connection:
            return await Session(connection).fetch(sql, *values)

    async def change(self, sql: str, *values: object) -> int:
        async with self.connection() as connection:
            return await Session(connection).change(sql, *values)

    @asynccontextmanager
    async def transaction(
        self, *, durable: bool = False, slow: bool = False
    ) -> AsyncIterator[Session]:
        async with (
            self.connection(None if slow else PATIENCE) as connection,
            connection.transaction(isolation="read_committed"),
        ):
            yield Session(connection)
