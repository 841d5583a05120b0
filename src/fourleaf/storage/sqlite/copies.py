"""Checked copies of a SQLite file, which only their owner can read."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from fourleaf.storage.contract import Damaged, Unavailable
from fourleaf.storage.sqlite.connection import Connection, translating

IN_USE = "another Fourleaf server is using it, or another program has it open"


def create_private(path: Path) -> Path:
    """Make the file, and its folders, if it is not there. SQLite gives its log the same mode."""
    with translating():
        for folder in reversed(path.parents):
            if not folder.is_dir():
                folder.mkdir(0o700, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
    return path


def make_private(path: Path) -> None:
    """Take every right from other users, if it is ours to change."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


@contextmanager
def appearing_whole(target: Path) -> Iterator[Path]:
    """Gives a draft to fill. It takes the target's name once it is finished and on the disk."""
    with translating(), TemporaryDirectory(dir=target.parent) as scratch:
        yield (draft := create_private(Path(scratch) / "draft.db"))
        with draft.open("r+b") as file:
            os.fsync(file)
        draft.rename(target)


def save(source: Connection, draft: Path) -> None:
    """Copy one moment of a database. Raises Damaged if its structure is broken."""
    with translating(), closing(Connection(draft)) as copied:
        source.raw.backup(copied.raw)
        [(verdict,)] = copied.run("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise Damaged(f"it is damaged ({verdict.splitlines()[-1]})")


def _has_log(path: Path) -> bool:
    return Path(f"{path.resolve()}-wal").exists()


def read_into(path: Path, draft: Path) -> None:
    """As `save`, leaving the file and its folder as they were. Both may be read-only."""
    changed = path.stat().st_mtime_ns
    # Without a log, no server has it open. Any other way of reading would leave one behind.
    at_rest = not _has_log(path)
    with closing(Connection(path, "ro&immutable=1" if at_rest else "ro", 2)) as source:
        if not source.format():
            raise Unavailable("it is not a Fourleaf database")
        save(source, draft)
    if at_rest and changed != path.stat().st_mtime_ns:
        raise Unavailable("a server started on it meanwhile: try again")


def require_unused(path: Path) -> None:
    if not (_has_log(path) and os.access(path, os.W_OK)):
        return
    # The reader closes last, since the last writer to close would move the log into the file.
    with closing(Connection(path, "ro")) as reader, closing(Connection(path)) as probe:
        if not probe.is_alone():
            raise Unavailable(IN_USE)
        reader.run("SELECT 1 FROM sqlite_master")
