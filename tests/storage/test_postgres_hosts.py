"""PostgreSQL as hosting providers and older releases leave it."""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from fourleaf.storage import open_store, schema
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.postgres_url import read_url
from tests.support.client import Table, seat_table
from tests.support.process import run
from tests.support.waiting import eventually, health

FORMATS = Path(__file__).parent / "formats"


def test_a_published_database_of_the_first_format_is_upgraded_and_plays_on(postgres, serve):
    url = postgres.new_database()

    async def make(old):
        db = await asyncpg.connect(url)
        await db.execute((FORMATS / "1.postgres").read_text("utf-8"))
        for table in schema.TABLES:
            rows = [
                [bool(row[k]) if k == "keep" else row[k] for k in dict(row)]
                for row in old.execute(f"SELECT * FROM {table}")
            ]
            await db.copy_records_to_table(table, records=rows)
        await db.execute("CREATE PUBLICATION everything FOR ALL TABLES")
        code = await db.fetchval("SELECT code FROM legends")
        await db.close()
        return code

    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((FORMATS / "1.sql").read_text("utf-8"))
        old.row_factory = sqlite3.Row
        code = asyncio.run(make(old))
    server = serve(url)
    eventually(lambda: health(server) == 200)
    assert [legend["total"] for legend in Table(server, code).legends()] == [15, 12]
    assert seat_table(server).play_game()["phase"] == "over"
    server.run(server.site.hub.store.sweep(0.0, []))


def test_libpqs_parameters_are_accepted(postgres_url, serve):
    extras = "connect_timeout=10&channel_binding=prefer&keepalives=1&gssencmode=disable"
    server = serve(f"{postgres_url}&{extras}&options=-c%20work_mem%3D5MB")
    assert server.run(server.site.hub.store._pool.fetch("SHOW work_mem"))[0][0] == "5MB"


def test_a_demand_for_safety_is_never_dropped_in_silence(postgres_url, caplog):
    address = read_url("postgresql:///a?channel_binding=require&connect_timeout=9")
    assert address == ("postgresql:///a?sslmode=require", 9)
    assert "no channel binding" in caplog.text
    with pytest.raises(Unavailable, match="gssencmode"):
        asyncio.run(open_store(f"{postgres_url}&gssencmode=require"))


def test_an_unreadable_home_is_no_obstacle(postgres_url, tmp_path):
    script = """
import asyncio, os, sys
from fourleaf.storage import open_store
async def visit():
    store = await open_store(sys.argv[1])
    await store.check()
    await store.close()
asyncio.run(visit())  # so that all is imported
os.environ["HOME"] = sys.argv[2]
if os.geteuid() == 0:
    os.seteuid(65534)  # root may read anything
asyncio.run(visit())
"""
    home = tmp_path / "home"
    home.mkdir(mode=0)
    finished = run(sys.executable, "-c", script, postgres_url, os.fspath(home))
    home.chmod(0o700)
    assert (finished.returncode, finished.stderr) == (0, "")
