"""Starting, stopping, settings and the log."""

import asyncio
import json
import os
import socket
import sys
from datetime import datetime
from pathlib import Path

import asyncpg
import pytest
from websockets import ConnectionClosed

from fourleaf.cli import main
from fourleaf.storage import open_store, without_password
from tests.support.client import CLUES, PATIENCE, Socket, refused, request, seat_table
from tests.support.process import complaint, run, run_forked


def fail_to_serve(database):
    flags = ("--host", "127.0.0.1", "--port", "0", "--db", str(database))
    return complaint(run_forked("serve", *flags))


def test_sigterm_tells_sockets_to_come_back_and_logs_no_trouble(launch, either_database):
    server = launch(either_database)
    table = seat_table(server).start()
    with table.host.socket() as ann, Socket(server, table.room) as without_hello:
        assert server.stop() == 0
        for listener in (ann, without_hello):
            with pytest.raises(ConnectionClosed, match="received 1001"):
                listener.until(lambda view: False)
    events = [json.loads(line) for line in server.log.splitlines()]
    assert [(e["level"], e["message"].split()[0]) for e in events] == [
        ("info", "listening"),
        ("info", "stopping"),
    ]
    assert datetime.fromisoformat(events[0]["time"]).tzinfo
    assert not Path(f"{either_database}-wal").exists()


@pytest.mark.waits
def test_a_second_server_on_one_sqlite_file_is_refused_under_any_name(server, tmp_path):
    (tmp_path / "link.db").symlink_to(server.database)
    assert "another Fourleaf server is using it" in fail_to_serve(tmp_path / "link.db")
    assert seat_table(server).start().view()["phase"] == "writing"


def test_a_newer_postgres_database_is_refused_and_untouched(postgres_url):
    async def ask(sql):
        connection = await asyncpg.connect(postgres_url)
        try:
            return await connection.fetch(sql)
        finally:
            await connection.close()

    async def create():
        await (await open_store(postgres_url)).aclose()

    asyncio.run(create())
    written = asyncio.run(ask("UPDATE fourleaf SET version = 99 RETURNING xmin, version"))
    line = fail_to_serve(postgres_url.replace("postgres@", "postgres:hunter2@"))
    assert "newer Fourleaf" in line and "hunter2" not in line
    assert asyncio.run(ask("SELECT xmin, version FROM fourleaf")) == written
    assert asyncio.run(ask("SELECT * FROM servers")) == []


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("ann:secret@db:5432/games", "ann@db:5432/games"),
        ("ann:s@e/c?r:et@db/games", "ann@db/games"),
        ("ann@cloud:secret@db/games", "ann@cloud@db/games"),
        ("db:5432/games?user=ann&password=sec@ret", "db:5432/games"),
    ],
)
def test_a_database_is_named_without_its_password(url, shown):
    assert without_password(f"postgresql://{url}") == f"postgresql://{shown}"


@pytest.mark.parametrize("rest", ["hunter2/@127.0.0.1/x", "hunter2@127.0.0.1:99999999999/x"])
def test_a_bad_url_gets_one_line_without_its_password(rest, tmp_path, capsys):
    assert main(["backup", "--db", f"postgresql://ann:{rest}", str(tmp_path / "copy.db")]) == 1
    assert "hunter2" not in capsys.readouterr().err


def test_settings_come_from_the_environment_and_flags_win(launch, tmp_path):
    settings = {
        "FOURLEAF_PUBLIC_URL": "https://clover.example",
        "FOURLEAF_LOG_FORMAT": "text",
        "FOURLEAF_NO_RATE_LIMITS": "1",
        "FOURLEAF_DB": str(tmp_path / "outranked.db"),
    }
    server = launch(tmp_path / "flag.db", env=os.environ | settings)
    assert request(server, "GET", "/api/site").json()["url"] == "https://clover.example"
    assert {request(server, "GET", "/api/rooms/x/watch").status for _ in range(220)} == {404}
    server.stop()
    assert " info fourleaf stopping\n" in server.log
    assert not (tmp_path / "outranked.db").exists()


def test_a_bad_variable_is_refused_like_a_bad_flag(monkeypatch, capsys):
    monkeypatch.setenv("FOURLEAF_TRUSTED_PROXIES", "many")
    with pytest.raises(SystemExit):
        main(["serve"])
    assert "'many' is not a number" in capsys.readouterr().err


def test_a_fault_is_logged_with_its_stack_but_not_its_text():
    script = """
import logging
from fourleaf.cli import logs
logs.set_up("json")
try:
    int("hunter2")
except ValueError:
    logging.getLogger("aiohttp.server").exception("a request from %s failed", "hunter2")
"""
    line = run(sys.executable, "-c", script).stderr
    assert json.loads(line)["error"] == "ValueError" and json.loads(line)["stack"]
    assert "hunter2" not in line


def test_no_secret_reaches_the_log_even_from_malformed_http(launch, postgres_url):
    server = launch(postgres_url.replace("postgres@", "postgres:hunter2@"))
    table = seat_table(server).start()
    ann = table.host
    cards, secret = ann.view()["own"]["cards"], f"{ann.token} {table.room} {CLUES[0][0]}"
    with refused("illegal_clue"):
        ann.send("write", clues=cards[0])
    table.finish()
    start = f"POST /api/rooms/{table.room}/commands HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
    for text in (
        f"GET /{secret} HTTP/9\r\n\r\n",
        f"{start}Authorization: Bearer {secret}\0\r\n\r\n",
        f"{start}Authorization: Bearer {secret * 400}\r\n\r\n",
        f"{start}Content-Length: {secret}\r\n\r\n",
        f"{start}Transfer-Encoding: chunked\r\n\r\n{secret}\r\n",
        f"{start}Cookie: {secret};;=\r\nContent-Encoding: gzip\r\nContent-Length: 5\r\n\r\nhello",
    ):
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as raw:
            raw.sendall(text.encode())
            assert raw.recv(10)[9:] == b"4"
    server.stop()
    events = [json.loads(line) for line in server.log.splitlines()]
    assert not [event for event in events if event["level"] == "error"]
    said = server.greeting + server.log
    assert [text for text in (*secret.split(), "hunter2") if text in said] == []
    assert not all(word in said for word in cards[0])
