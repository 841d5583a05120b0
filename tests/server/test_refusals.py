import sqlite3
from contextlib import closing

import pytest

from tests.support.client import CLUES, Player, Table, refused, request, seat_table


def stored(server, table):
    return server.run(server.site.hub.store.load(table.room))


@pytest.mark.parametrize(
    ("body", "code", "status"),
    [
        (b"", "malformed", 400),
        (b"{", "malformed", 400),
        (b"[]", "malformed", 400),
        (b'{"type": "chat", "text": "\xff"}', "malformed", 400),
        (b'{"type": "chat", "text": "\\ud800"}', "malformed", 400),
        ({}, "malformed", 400),
        ({"type": "cheat"}, "malformed", 400),
        ({"type": "place", "card": 0, "slot": 0}, "malformed", 400),
        ({"type": "place", "card": 0, "slot": 4, "turn": 0}, "malformed", 400),
        ({"type": "place", "card": -1, "slot": 0, "turn": 0}, "malformed", 400),
        ({"type": "place", "card": True, "slot": 0, "turn": 0}, "malformed", 400),
        ({"type": "agree", "rev": 10**30}, "malformed", 400),
        ({"type": "write", "clues": CLUES[0][:3]}, "malformed", 400),
        ({"type": "configure", "decoys": 7}, "malformed", 400),
        ({"type": "react", "emoji": "x"}, "malformed", 400),
        ({"type": "chat", "text": " "}, "chat_empty", 400),
        ({"type": "chat", "text": "x" * 301}, "chat_too_long", 400),
        pytest.param(b"[" * 5000, "too_deep", 400, id="deep"),
        ({"type": "chat", "text": "x" * 17000}, "too_large", 413),
        ({"type": "start"}, "not_host", 403),
        ({"type": "write", "clues": CLUES[0]}, "wrong_phase", 409),
        ({"type": "agree", "rev": 0}, "stale", 409),
        ({"type": "check", "rev": 10**6}, "stale", 409),
        ({"type": "next", "rev": 0}, "stale", 409),
        ({"type": "place", "card": 0, "slot": 0, "turn": 0, "round": 0}, "stale", 409),
        ({"type": "remove_score", "number": 1}, "game_running", 409),
    ],
)
def test_a_bad_command_gets_its_code_on_either_channel_and_changes_nothing(
    server, body, code, status
):
    table = seat_table(server).start().write_all()
    bob = table.players[1]
    before = bob.view(), stored(server, table)
    with refused(code, status):
        table.post("commands", body, bob.token).json()
    if isinstance(body, dict) and "type" in body and code != "too_large":
        with bob.socket() as socket, refused(code):
            socket.send(body["type"], **body)
    assert (bob.view(), stored(server, table)) == before


def test_brackets_in_a_message_are_not_nesting(server):
    assert seat_table(server).host.send("chat", text="[{" * 20)["chat"][0]["text"] == "[{" * 20


def test_a_command_from_the_last_game_cannot_land_in_this_one(server):
    table = seat_table(server).start().write_all()
    old = table.lay(table.answer()).rev
    table.finish()
    table.start().write_all().lay(table.answer())
    with refused("stale", 409):
        table.decider.send("check", rev=old)


def test_a_token_opens_only_its_own_room(server):
    table, elsewhere = seat_table(server), seat_table(server)
    for token in (None, "wrong", elsewhere.players[0].token):
        with refused("bad_token", 401):
            Player(server, table.room, token).view()
        with refused("bad_token", 401):
            Player(server, table.room, token).send("start")


@pytest.mark.parametrize(
    ("method", "path", "body", "code", "status"),
    [
        ("GET", "/nowhere", None, "not_found", 404),
        ("GET", "/static/x/../../cli/deck.py", None, "not_found", 404),
        ("GET", "/api/rooms", None, "wrong_method", 405),
        ("GET", "/api/rooms/short/watch", None, "no_such_room", 404),
        ("GET", "/api/rooms/000000000000/ws", None, "malformed", 400),
        ("POST", "/api/rooms/000000000000/seats", {"name": "Bob"}, "no_such_room", 404),
        ("POST", "/api/rooms", {"name": " "}, "name_empty", 400),
        ("POST", "/api/rooms", {"name": "Ann", "decoys": 0}, "malformed", 400),
        ("POST", "/api/qr", {"text": "x" * 201}, "malformed", 400),
    ],
)
def test_a_bad_request_gets_a_coded_answer(server, method, path, body, code, status):
    with refused(code, status):
        request(server, method, path, body).json()


@pytest.mark.waits
def test_a_command_that_cannot_be_stored_is_not_applied(server):
    table = seat_table(server)
    ann = table.host
    with closing(sqlite3.connect(server.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        with refused("try_again", 503):
            ann.send("start")
    assert table.view()["phase"] == "lobby"
    assert ann.send("start")["phase"] == "writing"


def test_a_damaged_room_gets_a_coded_answer_and_spoils_no_other(server, caplog):
    damaged, sound = seat_table(server), seat_table(server)
    server.stop()
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE rooms SET snapshot = x'00' WHERE code = ?", [damaged.room])
    server.start()
    with refused("room_damaged", 503):
        damaged.view()
    with refused("room_damaged"):
        damaged.watch()
    assert Table(server, sound.room).view()["phase"] == "lobby"
    assert "a stored room is damaged" in caplog.text
    assert damaged.room not in caplog.text
