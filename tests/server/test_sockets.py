import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import CLUES, Socket, refused, request, seat_table
from tests.support.presence import connected


def close_code(socket):
    with pytest.raises(ConnectionClosed) as caught:
        while True:
            socket.receive()
    return caught.value.rcvd.code


def test_a_hello_is_answered_with_the_view_and_the_build_uncompressed(server):
    ann = seat_table(server).host
    build = request(server, "GET", "/api/site").json()["build"]
    with ann.socket() as socket:
        assert json.loads(socket.heard[0]) == {"type": "view", "view": ann.view(), "build": build}
        assert "Sec-WebSocket-Extensions" not in socket.raw.response.headers


def test_a_command_reaches_everybody_and_its_sender_gets_one_answer(server):
    table = seat_table(server)
    with connected(table) as (ann, bob, _), table.watch() as tv:
        ann.post("start")
        assert [message["view"]["phase"] for message in ann.drain()] == ["writing"]
        assert bob.until(lambda view: view["phase"] == "writing")["you"] == 1
        assert tv.until(lambda view: view["phase"] == "writing")["you"] is None


def test_a_refusal_goes_to_its_sender_alone_and_leaves_the_socket_open(server):
    with connected(seat_table(server)) as (ann, bob, _):
        bob.post("start")
        bob.raw.send("not json")
        assert [(m["type"], m["error"]) for m in bob.drain()] == [
            ("error", "not_host"),
            ("error", "malformed"),
        ]
        assert ann.drain() == []


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ({"type": "hello", "token": "wrong"}, "bad_token"),
        ({"type": "hello"}, "bad_token"),
        ({"type": "start"}, "malformed"),
    ],
)
def test_a_bad_hello_is_explained_and_the_socket_closed(server, first, code):
    with Socket(server, seat_table(server).room) as socket:
        socket.raw.send(json.dumps(first))
        assert socket.receive()["error"] == code
        assert close_code(socket) == 1000


def test_a_socket_that_never_says_hello_is_closed(serve):
    server = serve(hello_seconds=0.01)
    with Socket(server, seat_table(server).room) as socket:
        assert socket.receive()["error"] == "no_hello"
        assert close_code(socket) == 1000


def test_a_message_over_the_limit_closes_the_socket(server):
    with seat_table(server).host.socket() as socket:
        socket.post("chat", text="x" * 17000)
        assert close_code(socket) == 1009


def test_a_watcher_cannot_send_commands(server):
    with seat_table(server).watch() as tv, refused("bad_token"):
        tv.send("chat", text="hello")


def test_a_removed_player_is_told_and_the_later_seats_move_up(server):
    table = seat_table(server)
    with connected(table) as (ann, bob, cy):
        ann.send("remove", player=1)
        assert bob.receive()["error"] == "bad_token"
        assert close_code(bob) == 1008
        assert cy.until(lambda view: len(view["players"]) == 2)["you"] == 1
    with refused("bad_token", 401):
        table.players[1].view()


def test_a_server_that_stops_tells_its_sockets_to_come_back(server):
    with seat_table(server).host.socket() as socket:
        server.stop()
        assert close_code(socket) == 1001


def test_a_guessers_pointer_reaches_the_others_and_the_spectators_reaches_nobody(server):
    table = seat_table(server).start().write_all()
    with connected(table) as (ann, bob, cy), table.watch() as tv:
        with refused("spectator_silent"):
            ann.send("point", card=1)
        bob.post("point", card=3)
        assert bob.drain() == []
        for socket in (ann, cy, tv):
            assert socket.drain() == [{"type": "point", "seat": 1, "card": 3}]


def test_a_view_of_over_64_kilobytes_arrives_whole(server):
    table = seat_table(server)
    ann = table.host
    players = ["🍀" * 31 + str(n) for n in range(6)]
    for _ in range(80):
        ann.send("add_score", date="2020-02-02", players=players, decoys=1, total=20)
    table.play_game()
    with ann.socket() as socket:
        assert len(socket.heard[0].encode()) > 2**16
        assert socket.view == ann.view()


def test_a_command_sent_again_with_its_id_applies_once_even_after_a_restart(server):
    ann, bob, _ = seat_table(server)
    ann.send("chat", text="hello", id="a")
    with ann.socket() as socket:
        assert len(socket.send("chat", text="hello", id="a")["chat"]) == 1
    server.restart()
    assert len(ann.send("chat", text="hello", id="a")["chat"]) == 1
    assert len(bob.send("chat", text="hello", id="a")["chat"]) == 2


def test_a_hand_in_sent_again_does_not_fill_a_second_board(server):
    ann, _ = seat_table(server, 2).start()
    for _ in range(2):
        own = ann.send("write", clues=CLUES[0], id=7)["own"]
    assert (own["board"], own["done"]) == (1, False)


def test_a_refused_command_does_not_use_up_its_id(server):
    ann = seat_table(server).host
    with refused("chat_empty"):
        ann.send("chat", text="", id=1)
    assert len(ann.send("chat", text="hello", id=1)["chat"]) == 1
