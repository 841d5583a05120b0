"""`fourleaf backup` and `fourleaf copy`."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import pytest

from fourleaf.cli import main
from tests.support.client import request, seat_table
from tests.support.process import FOURLEAF, run


def an_evening(server):
    """A finished game, and another in its second attempt."""
    table = seat_table(server)
    table.play_game([3])
    table.start().write_all().attempt(2)
    return table


def everything(table):
    return [player.view() for player in table], table.legends(), table.get("legends/1").json()


def move(table, server):
    for holder in (table, *table):
        holder.server = server


def test_a_backup_of_a_busy_server_is_restored_and_played(serve, either_database, tmp_path):
    server, backup, done = (
        serve(either_database, rate_limits=False),
        tmp_path / "b.db",
        threading.Event(),
    )
    table, busy = an_evening(server), seat_table(server, 1)
    ann, before = busy.host, everything(table)

    def add_scores():
        while not done.is_set():
            ann.send("add_score", date="2024-05-06", players=["A", "B"], decoys=1, total=0)
            ann.send("remove_score", number=ann.view()["record_rev"])

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(add_scores)
        finished = run(*FOURLEAF, "backup", "--db", either_database, str(backup))
        done.set()
        writing.result()
    assert (finished.returncode, finished.stderr) == (0, "")
    assert list(tmp_path.glob("b.db*")) == [backup]
    restored = serve(backup)
    for room in (table, busy):
        move(room, restored)
    assert everything(table) == before
    assert len(busy.legends()) == busy.view()["record_rev"] % 2  # two tables, one moment
    table.attempt(4)
    assert table.finish()["total"] == 16


def test_copy_moves_everything_from_sqlite_to_postgres(serve, postgres_url, capsys):
    old = serve()
    table, daily = an_evening(old), f"/api/daily/{datetime.now(UTC).date()}"
    before = everything(table), request(old, "GET", daily).json()
    command = ["copy", "--db", old.database, postgres_url]
    assert main(command) == 1 and "another Fourleaf server" in capsys.readouterr().err
    old.stop()
    assert main(command) == 0
    assert main(command) == 1 and "not empty" in capsys.readouterr().err
    move(table, serve(postgres_url))
    assert (everything(table), request(table.server, "GET", daily).json()) == before
    table.attempt(4)
    assert [legend["total"] for legend in table.finish()["legends"]] == [15, 16]


@pytest.mark.parametrize(
    ("source", "target", "why"),
    [
        ("missing.db", "new.db", "no such file"),
        ("notes.txt", "new.db", "not a database"),
        ("0.db", "notes.txt", "already exists"),
        ("0.db", "nowhere/new.db", "No such file"),
    ],
)
def test_a_backup_that_fails_says_why_and_leaves_nothing(
    server, tmp_path, monkeypatch, capsys, source, target, why
):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("notes " * 100)
    before = set(tmp_path.iterdir())
    assert main(["backup", "--db", source, target]) == 1
    assert why in capsys.readouterr().err
    assert set(tmp_path.iterdir()) == before
