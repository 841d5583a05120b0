"""The tests' throwaway PostgreSQL, which has the default, durable settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from bench.load.processes import siblings

# By name, so that mypy does not follow it into the untyped tests.
_support = import_module("tests.support.postgres")


def installed() -> bool:
    return _support.programs() is not None


@contextmanager
def cluster() -> Iterator[str]:
    with _support.Postgres() as postgres:
        yield postgres.url


async def pids(url: str) -> list[int]:
    """Its backends and background workers."""
    import asyncpg  # an optional extra, which the other trials do without

    connection = await asyncpg.connect(url)
    try:
        own = connection.get_server_pid()
        return [pid for pid in siblings(own) if pid != own]
    finally:
        await connection.close()
