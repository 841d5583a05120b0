import asyncio
import sqlite3
from contextlib import closing

import pytest

from fourleaf.storage import open_store, schema
from fourleaf.storage.contract import Unavailable
from tests.support.client import seat_table


@pytest.fixture
def database(tmp_path):
    return tmp_path / "new folder" / "fourleaf.db"


def open_and_close(database):
    asyncio.run(asyncio.run(open_store(str(database))).aclose())


def ask(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return [row[0] for row in connection.execute(sql)]


def test_a_new_database_is_in_wal_mode_at_the_latest_version(database):
    open_and_close(database)
    assert ask(database, "PRAGMA journal_mode") == ["wal"]
    assert ask(database, "PRAGMA user_version") == [len(schema.MIGRATIONS)]


def test_a_database_from_a_newer_fourleaf_is_refused_and_untouched(database):
    open_and_close(database)
    ask(database, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = database.read_bytes()
    with pytest.raises(Unavailable, match="newer Fourleaf"):
        open_and_close(database)
    assert database.read_bytes() == before


def test_another_programs_database_is_refused_and_untouched(tmp_path):
    database = tmp_path / "recipes.db"
    ask(database, "CREATE TABLE recipes (name)")
    before = database.read_bytes()
    with pytest.raises(Unavailable, match="another program"):
        open_and_close(database)
    assert database.read_bytes() == before


def test_a_new_migration_runs_once_and_keeps_the_rooms(server, monkeypatch):
    table = seat_table(server)
    before = table.play_game()
    later = [*schema.MIGRATIONS, ["ALTER TABLE rooms ADD COLUMN extra {bytes}"]]
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    server.restart()
    server.restart()
    assert ask(server.database, "SELECT extra FROM rooms") == [None]
    assert ask(server.database, "PRAGMA user_version") == [len(later)]
    assert table.view() == before


def test_a_migration_that_fails_half_way_leaves_the_old_version_whole(database, monkeypatch):
    open_and_close(database)
    version = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["DROP TABLE legends", "OOPS"]])
    with pytest.raises(Unavailable):
        open_and_close(database)
    assert ask(database, "PRAGMA user_version") == [version]
    assert "legends" in ask(database, "SELECT name FROM sqlite_master")
