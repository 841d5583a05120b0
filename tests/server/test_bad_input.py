"""Nonsense to every route and command: never a fault, and a refusal changes nothing."""

import json
import re
from datetime import UTC, datetime
from random import Random

import pytest

from fourleaf.rooms.decide import TABLE
from fourleaf.server import listen
from tests.support import nonsense
from tests.support.client import CLUES, Socket, request, seat_table

LAYOUT = [{"card": card, "turn": 0} for card in range(4)]
# Plausible values by field name, so that the one spoiled field is what gets tested.
FIELDS = {
    "name": "Zed",
    "text": "hello",
    "clues": CLUES[0],
    "keep": True,
    "grant": True,
    "emoji": "🍀",
    "date": "2024-05-06",
    "players": ["A", "B", "C"],
    "strictness": "strict",
    "deck": "en",
    "own_use": "mixed",
    "own_language": "en",
    "board": None,
    "round": None,
    "id": None,
    "game": None,
    "seen": None,
    "notes": CLUES[1],
    "looking": True,
    "locked": False,
    "title": "Us",
    "device": "ab" * 8,
}
BODIES = {
    "rooms": {"name": "Zed", "decoys": 1, "deck": "en"},
    "seats": {"name": "Zed", "token": "a" * 32},
    "claims": {"player": 1},
    "commands": {"type": "chat", "text": "hello"},
    "qr": {"text": "hello"},
    "attempts": {"attempt": 1, "layout": LAYOUT, "name": "Zed"},
    "rulings": {"clues": CLUES[0]},
    "clues": {"clues": CLUES[0], "name": "Zed", "keep": True},
    "coach": {
        "cards": [[f"{card}{edge}" for edge in "abcd"] for card in range(5)],
        "clues": CLUES[0],
        "answer": LAYOUT,
    },
}
HEADERS = ["Authorization", "Origin", "Host", "X-Forwarded-For", "Content-Type", "Accept-Encoding"]
QUERIES = ["use", "language", "paper", "lang"]
PHASES = {
    "lobby": lambda table: table,
    "writing": lambda table: table.start(first=1),
    "guessing": lambda table: table.start(first=1).write_all(),
}


@pytest.fixture
def routes(monkeypatch):
    """Those of the server that is started next."""
    found, make_app = [], listen.make_app

    def noting(*arguments):
        app = make_app(*arguments)
        found.extend((r.method, r.resource.canonical) for r in app.router.routes())
        return app

    monkeypatch.setattr(listen, "make_app", noting)
    return found


def state(table):
    hub = table.server.site.hub
    return table.server.run(hub.store.load(table.room)), hub.rooms.get(table.room).room


def test_every_route(routes, serve, either_database, caplog):
    server, rng = serve(either_database, rate_limits=False, proxies=1), Random(6)
    table = seat_table(server)
    made = request(server, "POST", "/api/puzzles").json()
    good = {"room": table.room, "day": str(datetime.now(UTC).date()), "puzzle": made["puzzle"]}
    assert len(routes) > 30
    # Last, because it may well succeed.
    for method, pattern in sorted(routes, key=lambda route: route[0] == "DELETE"):
        names = re.findall(r"{(\w+)}", pattern)
        has_body = method not in ("GET", "HEAD", "DELETE")
        for _ in range(0 if method == "HEAD" else 40 if has_body else 10):
            values, headers = {name: good.get(name, "1") for name in names}, {}
            token = made["token"] if "puzzle" in names else table.players[0].token
            body = BODIES.get(pattern.rpartition("/")[2]) or rng.choice(list(BODIES.values()))
            query, spoiled = "", rng.random()
            if has_body and spoiled < 0.75:
                body = nonsense.spoil(body, rng)
            elif names and (method == "DELETE" or rng.random() < 0.6):
                values[rng.choice(names)] = rng.choice(nonsense.SEGMENTS)
            else:
                headers[rng.choice(HEADERS)] = rng.choice(nonsense.HEADERS)
                query = f"?{rng.choice(QUERIES)}={rng.choice(nonsense.SEGMENTS)}"
            path, before = pattern.format(**values) + query, state(table)
            body = body if has_body else None
            reply = request(server, method, path, body, token=token, headers=headers)
            case = f"{method} {path[:99]} {headers!s:.99} {body!s:.300}"
            assert reply.status < 500, case
            if reply.status >= 400:
                assert state(table) == before, case
    logged = [r.getMessage() for r in caplog.records if r.name == "fourleaf"]
    assert [line for line in logged if "set --public-url" not in line] == []  # for a wrong Origin


def ask(table, socket, data):
    """The refusal's code or None, over the socket if there is one."""
    if socket is None:
        return json.loads(table.post("commands", data, table.players[0].token).body).get("error")
    socket.raw.send(data)  # as a binary frame, which can hold broken UTF-8
    socket.post("ping")
    errors = [m["error"] for m in iter(socket.receive, {"type": "pong"}) if "error" in m]
    return errors[0] if errors else None


@pytest.mark.parametrize("phase", PHASES)
def test_every_command(serve, either_database, phase):
    server, rng = serve(either_database, rate_limits=False), Random(phase + either_database[0])
    table, codes = None, set()
    for kind in TABLE.values():
        tag = kind.__struct_config__.tag
        good = {"type": tag} | {name: FIELDS.get(name, 1) for name in kind.__struct_fields__}
        if table is None or table.view()["phase"] != phase:
            table = PHASES[phase](seat_table(server, 4))
        with table.players[0].socket() as socket:
            for n in range(3 * len(good)):
                data, before = nonsense.spoil(good, rng), state(table)
                over_http = n % 2 or tag in ("leave", "remove")  # they would close the socket
                codes.add(code := ask(table, None if over_http else socket, data))
                assert code not in ("internal", "try_again"), data[:300]
                assert code is None or state(table) == before, data[:300]
        if tag in ("leave", "remove"):
            table = None
    assert {"malformed", "too_deep", None} <= codes


def test_every_hello(server):
    table, rng = seat_table(server), Random(6)
    before = state(table)
    for _ in range(40):
        with Socket(server, table.room) as socket:
            socket.raw.send(nonsense.spoil({"type": "hello", "token": "x", "watch": False}, rng))
            assert socket.receive().get("error") != "internal"
    assert state(table) == before
