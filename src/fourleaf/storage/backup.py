"""Reading a whole database. It is read through a private copy, so the source never changes."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fourleaf.rules import Refusal
from fourleaf.storage import is_url, open_store, require_postgres, schema
from fourleaf.storage.contract import Damaged, Unavailable
from fourleaf.storage.entries import read_legends, read_room
from fourleaf.storage.sqlite import copies
from fourleaf.storage.sqlite.connection import Connection, translating
from fourleaf.storage.store import Store

_ROOMS_NAMED = 10


@asynccontextmanager
async def reading(source: str, scratch: Path | None = None) -> AsyncIterator[Store]:
    """Gives one moment of a database, in today's format. Safe while servers run."""
    with translating(), TemporaryDirectory(dir=scratch) as folder:
        await _read_into(source, draft := Path(folder) / "copy.db")
        with closing(Connection(draft)) as db:
            if schema.is_old(db.format()):
                await db.migrate(len(schema.MIGRATIONS))
        async with aclosing(await open_store(str(draft), visiting=True)) as store:
            yield store


async def copy(source: str, target: str) -> None:
    """The target has to be empty. A SQLite source must not be in use, so that it is all there."""
    if not is_url(source):
        copies.require_unused(require_file(source))
    async with reading(source) as origin:
        await _verify(origin)  # first, so that damage leaves the target empty
        async with aclosing(await open_store(target)) as destination:
            async with (
                origin.db.transaction(slow=True) as rows,
                destination.db.transaction(durable=True, slow=True) as db,
            ):
                await schema.fill(db, rows, len(schema.MIGRATIONS))
            await _verify(destination)


async def back_up(source: str, target: Path) -> None:
    """The target is a SQLite file in the source's format, which appears only once it is whole."""
    if target.exists():
        raise Unavailable(f"{target} already exists")
    with copies.appearing_whole(target) as draft:
        await _read_into(source, draft)
        async with reading(str(draft), draft.parent) as trial:
            await _verify(trial)


async def _read_into(source: str, draft: Path) -> None:
    copies.create_private(draft)
    if not is_url(source):
        copies.read_into(require_file(source), draft)
        return
    require_postgres(source)
    from fourleaf.storage.postgres import database

    async with database.reading(source) as (rows, format_):
        schema.is_old(format_)  # which refuses a newer one
        with closing(Connection(draft)) as db:
            await db.migrate(format_)
            db.begin(durable=False)
            await schema.fill(db, rows, format_)
            db.run("COMMIT")


async def _verify(store: Store) -> None:
    damaged = []
    for code in await store.codes():
        try:
            await read_room(store, code)
            await read_legends(store, code)
        except Refusal:
            damaged.append(code)
    if damaged:
        more = f" and {len(damaged) - _ROOMS_NAMED} more" if damaged[_ROOMS_NAMED:] else ""
        raise Damaged(f"these rooms are damaged: {', '.join(damaged[:_ROOMS_NAMED])}{more}")


def require_file(database: str) -> Path:
    if not (path := Path(database).expanduser()).is_file():
        raise Unavailable("there is no such file")
    return path
