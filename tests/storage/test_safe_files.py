"""Reading a database changes nothing, an upgrade can be undone, and no other user can look."""

import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from fourleaf import storage
from fourleaf.cli import main
from tests.support.client import seat_table


@pytest.fixture
def old(tmp_path):
    """A database of the first format, as its server left it."""
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "old.db")) as db:
        db.executescript((Path(__file__).parent / "formats" / "1.sql").read_text("utf-8"))
        db.execute("PRAGMA journal_mode = WAL")
    return tmp_path / "data" / "old.db"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "-shm" not in path.name}


def ask(database, sql):
    with closing(sqlite3.connect(database)) as db:
        return db.execute(sql).fetchone()[0]


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("command", ["rooms", "backup", "copy"])
def test_reading_leaves_an_old_read_only_database_as_it_was(old, tmp_path, command):
    old.chmod(0o444)
    old.parent.chmod(0o555)
    before, target = contents(old.parent), tmp_path / "new.db"
    assert main([command, "--db", str(old), *([] if command == "rooms" else [str(target)])]) == 0
    assert contents(old.parent) == before and mode(old) == 0o444
    if command != "rooms":
        assert ask(target, "SELECT count(*) FROM legends") == 2 and mode(target) == 0o600
        assert (ask(target, "PRAGMA user_version") == 1) == (command == "backup")


@pytest.mark.parametrize("command", ["backup", "copy"])
def test_reading_a_killed_servers_file_takes_in_its_log_and_changes_neither(
    launch, tmp_path, command
):
    server = launch(tmp_path / "data" / "a.db")
    seat_table(server).play_game()
    server.kill()
    before = contents(tmp_path / "data")
    assert main([command, "--db", str(tmp_path / "data" / "a.db"), str(tmp_path / "b.db")]) == 0
    assert contents(tmp_path / "data") == before
    assert ask(tmp_path / "b.db", "SELECT count(*) FROM legends") == 1


def test_a_server_keeps_a_copy_before_it_upgrades_and_says_where(old, serve, caplog):
    serve(old).restart()
    [kept] = old.parent.glob("old.db.format-1-*")
    assert str(kept) in caplog.text and mode(kept) == 0o600
    assert (ask(kept, "PRAGMA user_version"), ask(kept, "SELECT count(*) FROM legends")) == (1, 2)


@pytest.mark.parametrize("existing", [False, True])
def test_the_data_folder_and_its_files_are_their_owners_alone(
    serve, tmp_path, monkeypatch, existing
):
    path, mask = tmp_path / "share" / "fourleaf" / "fourleaf.db", os.umask(0o022)
    monkeypatch.setattr(storage, "default_database", lambda: str(path))
    if existing:
        path.parent.mkdir(parents=True)
        path.touch()
        Path(f"{path}.rescued-1").touch()
    seat_table(serve(path))
    os.umask(mask)
    assert mode(path.parent) == 0o700
    assert [mode(file) for file in path.parent.iterdir()] == [0o600] * (3 + existing)


def test_a_folder_that_is_not_fourleafs_own_keeps_its_mode(serve, tmp_path):
    tmp_path.chmod(0o755)
    assert (mode(Path(serve().database)), mode(tmp_path)) == (0o600, 0o755)
