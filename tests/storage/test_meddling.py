"""Another program locks, deletes, replaces or damages the database."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fourleaf.cli import main
from fourleaf.storage import open_store
from fourleaf.storage.sqlite import database
from fourleaf.storage.store import Entry
from tests.support.client import refused, request, seat_table
from tests.support.process import complaint, run_forked
from tests.support.waiting import eventually, health


def test_a_write_waits_for_a_lock_without_holding_the_event_loop(tmp_path):
    async def write():
        store = await open_store(str(tmp_path / "a.db"))
        assert await store.db.fetch("PRAGMA busy_timeout") == [(0,)]
        with closing(sqlite3.connect(tmp_path / "a.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            creating = asyncio.create_task(store.create("a", b"s", 5))
            await asyncio.sleep(0)
            assert not creating.done() and await store.load("a") is None
        await creating
        assert await store.load("a") == [b"s"]
        await store.aclose()

    asyncio.run(write())


def test_a_lock_that_lasts_gives_try_again_while_views_go_on(server, monkeypatch):
    monkeypatch.setattr(database, "PAUSES", (0.001,) * 3)
    table = seat_table(server)
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        with refused("try_again", 503):
            table.start()
        assert (table.view()["phase"], health(server)) == ("lobby", 503)
        assert main(["rooms", "--db", server.database]) == 0
    assert table.start().view()["phase"] == "writing"


@pytest.mark.parametrize("fate", ["deleted", "log deleted", "folder deleted", "replaced"])
def test_a_lost_file_stops_acknowledgements_and_its_games_are_saved(launch, tmp_path, fate):
    path, spare = tmp_path / "data" / "a.db", tmp_path / "spare.db"
    server = launch(path)
    table = seat_table(server)
    assert main(["backup", "--db", str(path), str(spare)]) == 0
    replacement = spare.read_bytes()
    total = table.play_game()["total"]
    {
        "deleted": path.unlink,
        "log deleted": Path(f"{path}-wal").unlink,
        "folder deleted": lambda: shutil.rmtree(path.parent),
        "replaced": lambda: spare.replace(path),
    }[fate]()
    for _ in range(2):
        with refused("try_again", 503):
            table.host.send("chat", text="hello?")
    assert health(server) == 503
    [rescued] = eventually(lambda: list(path.parent.glob("a.db.rescued-*")))
    assert server.stop() == 0
    assert "takes no more commands" in server.log and rescued.name in server.log
    if fate == "replaced":
        assert path.read_bytes() == replacement and not Path(f"{path}-wal").exists()
    table.server = launch(rescued)
    assert [legend["total"] for legend in table.legends()] == [total]


@pytest.mark.parametrize("noticed", ["by a health check", "on stopping"])
def test_a_backup_copied_over_the_live_file_is_left_whole(launch, tmp_path, noticed):
    path, spare = tmp_path / "a.db", tmp_path / "spare.db"
    server = launch(path)
    table = seat_table(server)
    assert main(["backup", "--db", str(path), str(spare)]) == 0
    table.play_game()
    shutil.copyfile(spare, path)
    if noticed == "by a health check":
        assert health(server) == 503
    server.stop()
    assert "overwritten" in server.log and path.read_bytes() == spare.read_bytes()
    server.start()
    assert (table.view()["phase"], table.legends()) == ("lobby", [])


@pytest.mark.waits
def test_a_second_server_is_refused_under_any_name_of_the_file(launch, tmp_path):
    server = launch(tmp_path / "a.db")
    table = seat_table(server)
    assert {path.name for path in tmp_path.iterdir()} == {"a.db", "a.db-wal", "a.db-shm"}
    (tmp_path / "hard.db").hardlink_to(tmp_path / "a.db")
    for name in ("a.db", "hard.db"):
        second = run_forked("serve", "--port", "0", "--db", str(tmp_path / name))
        assert "another Fourleaf server" in complaint(second)
    assert table.play_game()["total"] == 18
    server.kill()
    server.start()
    assert len(table.legends()) == 1


def test_ordinary_upkeep_is_not_taken_for_a_loss(launch, tmp_path):
    server = launch(tmp_path / "a.db")
    table = seat_table(server)
    (tmp_path / "a.db").touch()
    with closing(sqlite3.connect(tmp_path / "a.db")) as other:
        other.executescript("VACUUM; ANALYZE; PRAGMA wal_checkpoint(TRUNCATE)")
    assert (table.start().view()["phase"], health(server)) == ("writing", 200)


@pytest.mark.parametrize("body", [b"\xff", b"[]", b'{"players": 7}', b'{"phase": {}}'])
def test_a_damaged_room_is_named_and_spoils_no_other(serve, either_database, tmp_path, body):
    server = serve(either_database)
    bad, good = seat_table(server, 1), seat_table(server)
    server.run(server.site.hub.store.append(Entry(bad.room, 1, body)))
    server.restart()
    with refused("room_damaged", 503):
        request(server, "GET", f"/api/rooms/{bad.room}/watch").json()
    assert good.start().view()["phase"] == "writing"
    server.stop()
    for command in ("backup", "copy"):
        line = complaint(run_forked(command, "--db", either_database, str(tmp_path / "b.db")))
        assert line.endswith(f"these rooms are damaged: {bad.room}.")
        assert not (tmp_path / "b.db").exists()


@pytest.mark.parametrize("part", ["rooms", "moves", "documents_by_expiry"])
@pytest.mark.parametrize("command", ["backup", "copy"])
def test_a_file_with_a_bad_page_is_not_copied(server, tmp_path, capsys, part, command):
    seat_table(server)
    server.stop()
    with closing(sqlite3.connect(server.database)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [part])
    with Path(server.database).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert main([command, "--db", server.database, str(tmp_path / "b.db")]) == 1
    assert "it is damaged" in capsys.readouterr().err and not (tmp_path / "b.db").exists()
