from fourleaf.live.timings import Timings
from tests.support.client import refused, request, seat_table
from tests.support.waiting import eventually

SCORE = {"date": "2024-05-06", "players": ["A", "B", "C"], "decoys": 1, "total": 12}
# `idle` also sets how often the server looks.
BRISK = Timings(request=0, grace=0, idle=0.5)


def stored(server, table):
    return server.run(server.site.hub.store.load(table.room))


def test_an_idle_room_leaves_memory_and_comes_back_as_it_was(serve):
    server = serve(timings=Timings(idle=0.5))
    idle, watched = seat_table(server).start().write_all(), seat_table(server)
    before = idle.lay(idle.answer()).view()["table"]["slots"]
    with watched.watch():
        eventually(lambda: idle.room not in server.site.hub.rooms)
        assert idle.view()["table"]["slots"] == before
        eventually(lambda: idle.room not in server.site.hub.rooms)
        assert watched.room in server.site.hub.rooms
    assert idle.finish()["total"] == 18


def test_an_abandoned_room_is_swept_away_and_one_with_a_record_never(serve, either_database, clock):
    server = serve(either_database, timings=BRISK)
    abandoned, recorded = seat_table(server, 1), seat_table(server, 1)
    recorded.host.send("add_score", **SCORE)
    clock.skip(10 * 365 * 86400)
    eventually(lambda: stored(server, abandoned) is None)
    with refused("no_such_room", 404):
        abandoned.view()
    assert [legend["total"] for legend in recorded.legends()] == [12]


def test_the_host_alone_deletes_a_room_with_its_record(serve, either_database):
    server = serve(either_database)
    table = seat_table(server)
    ann, bob, _ = table
    ann.send("add_score", **SCORE)
    path = f"/api/rooms/{table.room}"
    with refused("not_host", 403):
        request(server, "DELETE", path, token=bob.token).json()
    with bob.socket() as socket:
        request(server, "DELETE", path, token=ann.token).json()
        while (message := socket.receive())["type"] == "view":
            pass
    assert message["error"] == "no_such_room"
    with refused("no_such_room", 404):
        ann.view()
    assert server.run(server.site.hub.store.legends(table.room)) == []
    assert stored(server, table) is None
