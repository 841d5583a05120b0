"""What the store needs from a database. SQLite and PostgreSQL both meet it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

from fourleaf.storage.peers import Peers

BATCH = 500  # rows that are read at once; then other rooms get a turn

Rows = Sequence[Sequence[Any]]


class Conflict(Exception):
    """Somebody else wrote that version first, or the room is gone."""


class Unavailable(Exception):
    """The database can't be used just now."""


class Damaged(Unavailable):
    """What is stored can't be read, and trying again won't help."""


class Sql(Protocol):
    """Runs statements, whose parameters are $1, $2 and so on. A repeated key is a Conflict."""

    async def fetch(self, sql: str, *values: object) -> Rows: ...

    async def change(self, sql: str, *values: object) -> int:
        """Returns how many rows it changed."""


class Transaction(Sql, Protocol):
    """Await nothing else while one is open: with SQLite, all callers share a connection."""

    async def insert(self, table: str, rows: Rows) -> None: ...

    def rows(self, table: str) -> AsyncIterator[Rows]:
        """The whole table, in batches."""

    async def take_turns(self, name: str) -> None:
        """Wait for any other transaction that gave this name."""


class Database(Sql, Protocol):
    @property
    def peers(self) -> Peers | None:
        """None if no other server can use this database."""

    def transaction(
        self, *, durable: bool = False, slow: bool = False
    ) -> AbstractAsyncContextManager[Transaction]:
        """Every commit survives a crash of the server, and a durable one a power cut too.

        A slow one has no time limit.
        """

    async def check(self) -> None:
        """Raise Unavailable unless a command could be stored now."""

    async def close(self) -> None: ...
