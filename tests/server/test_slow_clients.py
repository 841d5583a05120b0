"""Clients that hold a connection and do nothing with it are dropped."""

import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.frames import Frame, Opcode

from fourleaf.server import connection, wire
from tests.support.client import PATIENCE, seat_table
from tests.support.waiting import eventually, health

UPGRADE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@pytest.fixture
def raw():
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        raw.settimeout(PATIENCE)
        yield raw


def watch_without_reading(raw, table):
    raw.connect(("127.0.0.1", table.server.port))
    raw.sendall(f"GET /api/rooms/{table.room}/ws HTTP/1.1\r\nHost: x\r\n{UPGRADE}\r\n".encode())
    assert b" 101 " in raw.recv(1000)
    raw.sendall(Frame(Opcode.TEXT, b'{"type": "hello", "watch": true}').serialize(mask=True))
    assert raw.recv(1)


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: x\r\nX-Unfinished: ",
        b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /",
        b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
    ],
    ids=["nothing", "half its headers", "half a second request", "half its body"],
)
def test_a_client_that_never_finishes_its_request_is_dropped(serve, raw, sent):
    server = serve(hello_seconds=0.2, heartbeat_seconds=0.2)
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(sent)
    with suppress(ConnectionResetError):
        while raw.recv(1000):
            pass
    assert health(server) == 200


def test_unfinished_uploads_that_take_too_much_memory_cost_the_greediest_address_its_stalest(
    serve, monkeypatch
):
    monkeypatch.setattr(wire, "MAX_UNFINISHED", 3500)
    table, words = seat_table(serve(proxies=1)), "pear\n" * 200
    with ExitStack() as stack:

        def begin(address):
            upload = socket.create_connection(("127.0.0.1", table.server.port), PATIENCE)
            before = set(wire._unfinished._bodies)
            stack.enter_context(upload).sendall(
                f"POST /api/rooms/{table.room}/words/preview HTTP/1.1\r\nHost: x\r\n"
                f"Authorization: Bearer {table.host.token}\r\nX-Forwarded-For: {address}\r\n"
                f"Content-Length: 1004\r\n\r\n{words}".encode()
            )
            eventually(lambda: set(wire._unfinished._bodies) - before)
            return upload

        polite, stalest, *others = map(begin, ["192.0.2.1", *["192.0.2.2"] * 3])
        assert b" 429 " in stalest.recv(1000)
        for upload in (polite, *others):
            upload.sendall(b"plum")
            assert b" 200 " in upload.recv(1000)
    assert not wire._unfinished._bodies and not wire._unfinished._by_address


def test_a_socket_that_stops_reading_is_dropped_while_the_room_plays_on(serve, raw, monkeypatch):
    monkeypatch.setattr(connection, "MAX_BACKLOG", 50_000)
    server = serve(rate_limits=False, heartbeat_seconds=600)
    table = seat_table(server)
    watch_without_reading(raw, table)
    with table.host.socket() as ann:
        for _ in range(2000):
            ann.send("chat", text="🍀" * 300)
            if server.site.limits.sockets == 1:
                break
        assert server.site.limits.sockets == 1
        assert ann.send("start")["phase"] == "writing"


def test_a_socket_that_answers_no_ping_is_dropped(serve, raw):
    server = serve(heartbeat_seconds=0.5)
    watch_without_reading(raw, seat_table(server))
    eventually(lambda: server.site.limits.sockets == 0)


def test_a_socket_that_floods_with_ping_frames_is_dropped(serve, raw):
    server = serve(heartbeat_seconds=600)
    watch_without_reading(raw, seat_table(server))
    raw.sendall(Frame(Opcode.PING, b"").serialize(mask=True) * 1000)
    eventually(lambda: server.site.limits.sockets == 0)


def test_a_client_that_asks_for_files_and_reads_none_is_dropped(serve, raw):
    server = serve(heartbeat_seconds=0.3)
    files = server.site.assets.files
    font = next(name for name in files if name.endswith(".woff2"))
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(f"GET /static/x/{font} HTTP/1.1\r\nHost: x\r\n\r\n".encode() * 600)

    def is_reset():
        with suppress(ConnectionError):
            return not raw.send(b"\r\n")
        return True

    eventually(is_reset)
