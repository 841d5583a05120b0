"""PostgreSQL as hosting providers and older releases leave it."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import asyncpg
import pytest

from fourleaf.cli import main
from fourleaf.live.sweeping import sweep
from fourleaf.storage import open_store, schema
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.postgres.url import read_url
from tests.support.client import Table, seat_table
from tests.support.needs import missing
from tests.support.postgres import free_port
from tests.support.process import run
from tests.support.waiting import eventually, health

FORMATS = Path(__file__).parent / "formats"


def test_a_published_database_of_the_first_format_is_upgraded_and_plays_on(postgres, serve):
    url = postgres.new_database()

    async def make(old):
        db = await asyncpg.connect(url)
        await db.execute((FORMATS / "1.postgres").read_text("utf-8"))
        for table in schema.CONTENTS:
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
    server.run(sweep(server.site.hub.store, {}))
    assert len(server.run(server.site.hub.store.db.fetch("TABLE format_1_legends"))) == 2


def test_libpqs_parameters_are_accepted(postgres_url, serve):
    extras = "connect_timeout=10&channel_binding=prefer&keepalives=1&gssencmode=disable"
    server = serve(f"{postgres_url}&{extras}&client_encoding=auto&options=-c%20work_mem%3D5MB")
    assert server.run(server.site.hub.store.db.fetch("SHOW work_mem"))[0][0] == "5MB"


@pytest.mark.parametrize(
    "asked", ["channel_binding=require", "sslrootcert=system", "sslmode=verify-full"]
)
def test_a_demand_for_safety_verifies_the_server_or_fails(postgres_url, asked):
    query = dict(parse_qsl(urlsplit(read_url(f"postgresql:///a?{asked}").url).query))
    assert query["sslmode"] == "verify-full" and Path(query["sslrootcert"]).is_file()
    with pytest.raises(Unavailable, match="SSL"):
        asyncio.run(open_store(f"{postgres_url}&{asked}"))


@pytest.mark.parametrize("asked", ["gssencmode=require", "sslmode=verify-ca"])
def test_a_demand_that_cannot_be_honoured_is_refused_by_name(asked):
    with pytest.raises(Unavailable, match=asked.partition("=")[0]):
        read_url(f"postgresql:///a?{asked}")


def test_a_read_only_role_lists_and_backs_up_and_is_told_why_it_cannot_serve(
    postgres, serve, tmp_path, capsys
):
    url = postgres.new_database()
    role = f"reader_{url.rpartition('/')[2]}"
    as_reader = url.replace("postgres@", f"{role}@")

    async def execute(sql):
        await (db := await asyncpg.connect(url)).execute(sql)
        await db.close()

    asyncio.run(execute(f"CREATE ROLE {role} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC"))
    with pytest.raises(Unavailable, match="GRANT CREATE ON SCHEMA"):
        asyncio.run(open_store(as_reader))
    table = seat_table(serve(url))
    asyncio.run(execute(f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}"))
    assert main(["rooms", "--db", as_reader]) == 0 and table.room in capsys.readouterr().out
    assert main(["backup", "--db", as_reader, str(tmp_path / "b.db")]) == 0
    assert Table(serve(tmp_path / "b.db"), table.room).view()["phase"] == "lobby"


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_a_pooler_is_refused_unless_it_keeps_sessions(postgres, tmp_path, mode):
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        missing("pgbouncer")
    name, port = postgres.new_database().rpartition("/")[2], free_port()
    (tmp_path / "pool.ini").write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={postgres.port} user=postgres\n[pgbouncer]\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        f"pool_mode = {mode}\n"
    )
    command = [program, *(["-u", "nobody"] if os.geteuid() == 0 else []), tmp_path / "pool.ini"]
    opening = open_store(f"postgresql://postgres@127.0.0.1:{port}/{name}?connect_timeout=3")
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as pooler,
        asyncio.Runner() as on,
    ):
        try:
            assert any("process up" in line for line in pooler.stderr)
            if mode == "session":
                on.run(on.run(opening).aclose())
            else:
                with pytest.raises(Unavailable, match="session mode"):
                    on.run(opening)
        finally:
            pooler.kill()


def test_an_unreadable_home_is_no_obstacle(postgres_url, tmp_path):
    script = """
import asyncio, os, sys
from fourleaf.storage import open_store
async def visit():
    store = await open_store(sys.argv[1])
    await store.db.check()
    await store.aclose()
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
