"""Whether the files that a server has open are still those that its next start would find.

SQLite goes on writing to a file that has been deleted, and reports no error.
"""

import logging
import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from fourleaf.storage.contract import Unavailable
from fourleaf.storage.sqlite import copies
from fourleaf.storage.sqlite.connection import Connection

_COOKIE_AT = 40  # where the file's header has `PRAGMA schema_version`
_SCHEMA_CHANGES = 1000  # an operator's VACUUM or CREATE INDEX adds one to it
_log = logging.getLogger("fourleaf")


class DatabaseFile:
    def __init__(self, path: Path, stamp: int) -> None:
        """`stamp` is the `schema_version` that this run gave it, which no backup has."""
        self._path = path.resolve()
        self._log = Path(f"{self._path}-wal")
        self._companions = {p: p.stat() for p in (self._log, Path(f"{self._path}-shm"))}
        # Open until SQLite has closed: closing any handle drops the process's locks on the file.
        self._handle = self._path.open("r+b", buffering=0)
        self._reading = threading.Lock()
        self._seen = os.fstat(self._handle.fileno())
        self._stamp, self._unstamped = stamp, self._cookie()
        self._own_log = self._companions[self._log]
        self._names = str(self._path), str(self._log)  # a Path costs as much as the call
        self.log_size = 0

    def connect(self, mode: str) -> Connection:
        db = Connection(self._path, mode, patience=5)
        db.run("PRAGMA fullfsync = ON")
        db.run("SELECT 1 FROM sqlite_master")  # this opens the log too
        return db

    def flush(self) -> None:
        with suppress(OSError):
            os.fsync(self._handle)

    def _cookie(self) -> int:
        self._handle.seek(_COOKIE_AT)
        return int.from_bytes(self._handle.read(4))

    def overwritten(self) -> bool:
        """As by `cp`, which leaves it the same file to the system."""
        with self._reading:
            cookie = self._cookie()
            if 0 <= cookie - self._stamp < _SCHEMA_CHANGES:
                self._unstamped = self._stamp  # the stamp has come from the log, and has to stay
                return False
            return cookie != self._unstamped

    def loss(self) -> str | None:
        """What has become of it, if anything. It costs two `stat` calls."""
        try:
            file, log = map(os.stat, self._names)
        except (FileNotFoundError, NotADirectoryError):
            return "deleted or moved"
        if not (os.path.samestat(file, self._seen) and os.path.samestat(log, self._own_log)):
            return "replaced"
        if file.st_ctime_ns != self._seen.st_ctime_ns and self.overwritten():
            return "overwritten"
        self._seen, self.log_size = file, log.st_size
        return None

    def rescue(self, db: Connection) -> None:
        """Save what `db` can still read, under a new name."""
        target = Path(f"{self._path}.rescued-{time.strftime('%Y%m%d-%H%M%S')}-{self._stamp:x}")
        try:
            target.parent.mkdir(0o700, parents=True, exist_ok=True)
            with copies.appearing_whole(target) as draft:
                copies.save(db, draft)
        except (OSError, Unavailable) as error:
            _log.error("the games that the database held could not be saved: %s", error)
        else:
            _log.error("what could still be read is saved: restart with --db %s", target)

    def disown_log(self) -> None:
        """The next start would apply our log to whichever file has the name, and ruin it."""
        with suppress(OSError):
            if os.path.samestat(self._path.stat(), self._seen) and not self.overwritten():
                return
        for companion, ours in self._companions.items():
            with suppress(OSError):
                if os.path.samestat(companion.stat(), ours):
                    companion.unlink()

    def close(self) -> None:
        self._handle.close()
