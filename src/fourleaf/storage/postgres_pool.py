"""Connections to PostgreSQL, with its failures put in a store's terms."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import asyncpg

from fourleaf.storage.contract import Conflict, Unavailable
from fourleaf.storage.postgres_url import Address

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


async def connect(address: Address) -> Connection:
    with translated():
        try:
            return await asyncpg.connect(
                address.url, timeout=address.timeout or PATIENCE, command_timeout=PATIENCE
            )
        except (ValueError, OverflowError):
            raise Unavailable("that is not a valid postgresql:// URL") from None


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

    async def fetch(self, sql: str, *values: object) -> list[Any]:
        async with self.connection() as connection:
            rows: list[Any] = await connection.fetch(sql, *values)
        return rows

    def close(self) -> None:
        self._pool.terminate()
