"""Whether the files that a server has open are still those that its next start would find.

SQLite goes on writing to a file that has been deleted, and reports no error.
"""

import logging
import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from fourleaf.storage.contract import Damaged

_COOKIE_AT = 40  # where the file's header has `PRAGMA schema_version`
_SCHEMA_CHANGES = 1000  # an operator's VACUUM or CREATE INDEX adds one to it
_LOG_SECONDS = 0.1  # between looks at the log, for its size, and in case the folder tells nothing
_log = logging.getLogger("fourleaf")


def require_sound(db: sqlite3.Connection) -> None:
    [(verdict,)] = db.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise Damaged(f"it is damaged ({verdict.splitlines()[-1]})")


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
        self._name, self._folder = str(self._path), str(self._path.parent)
        self._own_log = self._log_seen = self._companions[self._log]
        self._log_asked = 0.0
        self._folder_changed: int | None = None
        self.log_size = 0

    def connect(self, mode: str) -> sqlite3.Connection:
        uri = f"{self._path.as_uri()}?mode={mode}"
        db = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        db.execute("PRAGMA fullfsync = ON")
        db.execute("SELECT 1 FROM sqlite_master").fetchall()  # this opens the log too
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
            file, log = os.stat(self._name), self._log_status()  # noqa: PTH116
        except (FileNotFoundError, NotADirectoryError):
            return "deleted or moved"
        same = os.path.samestat
        if not (same(file, self._seen) and same(log, self._own_log)):
            return "replaced"
        if file.st_ctime_ns != self._seen.st_ctime_ns and self.overwritten():
            return "overwritten"
        self._seen, self.log_size = file, log.st_size
        return None

    def _log_status(self) -> os.stat_result:
        """Asking about the log makes Linux record the time of its next write, at a tenth of a
        move's cost. It can't lose its name without a change to the folder, so ask about that."""
        changed, now = os.stat(self._folder).st_mtime_ns, time.monotonic()  # noqa: PTH116
        if changed != self._folder_changed or now - self._log_asked > _LOG_SECONDS:
            self._log_seen = self._log.stat()
            self._folder_changed, self._log_asked = changed, now
        return self._log_seen

    def rescue(self, db: sqlite3.Connection) -> None:
        """Save what `db` can still read, under a new name."""
        target = Path(f"{self._path}.rescued-{time.strftime('%Y%m%d-%H%M%S')}-{self._stamp:x}")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=target.parent) as scratch:
                draft = Path(scratch) / "rescued.db"
                with closing(sqlite3.connect(draft)) as copied:
                    db.backup(copied)
                    require_sound(copied)
                draft.rename(target)
        except (OSError, sqlite3.Error, Damaged) as error:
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
