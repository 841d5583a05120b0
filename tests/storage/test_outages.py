"""A database that can't be written: players are told to try again, and later they can."""

import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import refused, request, seat_table
from tests.support.relay import Relay
from tests.support.waiting import eventually, health


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
@pytest.mark.parametrize("room_left", [0, 6000], ids=["full", "fills in mid-write"])
def test_a_full_disk_leaves_the_last_move_of_a_game_wholly_undone(launch, tmp_path, room_left):
    server = launch(tmp_path / "full.db")
    table = seat_table(server).start().write_all()
    for _ in range(2):
        table.play_board()
        table.next()
    table.play_board()
    ann = table.players[0]
    before, limits = ann.view(), resource.getrlimit(resource.RLIMIT_FSIZE)
    size = Path(f"{tmp_path}/full.db-wal").stat().st_size + room_left
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, limits[1]))
    with refused("try_again", 503):
        table.next()
    with ann.socket() as socket, refused("try_again"):
        socket.send("next", rev=table.rev)
    assert (health(server), ann.view(), table.legends()) == (503, before, [])
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert health(server) == 200
    assert table.next()["total"] == 18
    server.kill()
    server.start()
    assert [legend["total"] for legend in table.legends()] == [18]
    assert "the database is unavailable" in server.log


@pytest.fixture
def cable(postgres):
    with closing(Relay(postgres)) as relay:
        yield relay


@pytest.fixture
def server(cable, postgres, postgres_url, serve):
    return serve(postgres_url.replace(f":{postgres.port}/", f":{cable.port}/"))


def test_play_resumes_on_the_same_sockets_when_the_database_is_back(server, cable):
    table = seat_table(server)
    with table.host.socket() as ann:
        cable.cut()
        with refused("try_again"):
            ann.send("start")
        reply = request(server, "POST", "/api/rooms", {"name": "Zed"})
        assert (reply.status, reply.headers["Retry-After"], health(server)) == (503, "1", 503)
        assert request(server, "GET", "/").status == 200
        cable.mend()
        eventually(lambda: health(server) == 200)
        assert table.view()["phase"] == "lobby"
        assert ann.send("start")["phase"] == "writing"


def test_a_command_caught_in_a_frozen_database_applies_once_when_sent_again(server, cable):
    table = seat_table(server)
    with table.host.socket() as ann, ThreadPoolExecutor(1) as pool:
        ann.send("chat", text="before")
        cable.freeze()
        status = pool.submit(health, server)
        with refused("try_again"):
            ann.send("chat", text="during", id=1)
        assert status.result() == 503
        cable.mend()  # the first try may reach the database now
        eventually(lambda: health(server) == 200)
        chat = ann.send("chat", text="during", id=1)["chat"]
    assert [line["text"] for line in chat] == ["before", "during"]
