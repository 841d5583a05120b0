import pytest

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
    eventually(lambda: not server.site.hub.rooms)  # a room in memory is spared until the next sweep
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


def sweeps(server, monkeypatch):
    """Grows by one with each finished sweep."""
    done, store = [], server.site.hub.store
    real = store.sweep

    async def sweep(*arguments, **options):
        done.append(await real(*arguments, **options))

    monkeypatch.setattr(store, "sweep", sweep)
    return done


def test_a_clock_that_jumps_ahead_sweeps_no_running_game(serve, clock, monkeypatch):
    server = serve(timings=BRISK)
    table = seat_table(server).start()
    eventually(lambda: table.room not in server.site.hub.rooms)
    done = sweeps(server, monkeypatch)
    clock.jump(365 * 86400)
    clock.skip(3601)
    eventually(lambda: done)
    assert table.view()["phase"] == "writing"


def test_a_server_sweeps_soon_after_it_starts_and_keeps_a_room_with_its_own_words(serve, clock):
    server = serve(timings=Timings(first_sweep=0.05))
    abandoned, with_words = seat_table(server, 1), seat_table(server, 1)
    path = f"/api/rooms/{with_words.room}/words"
    request(server, "PUT", path, b"apple", token=with_words.host.token).json()
    server.stop()
    clock.jump(31 * 86400)
    server.start()
    eventually(lambda: stored(server, abandoned) is None)
    assert with_words.view()["own_words"] == 1


@pytest.mark.parametrize("jump", [-3600, 3600])
def test_a_clock_that_jumps_changes_no_timer_and_nobodys_presence(server, clock, jump):
    timed = seat_table(server, guessing_seconds=60).start().write_all()
    untimed = seat_table(server)
    clock.jump(jump)
    view = timed.decider.send("place", slot=0, card=0, turn=0)
    assert 40 < view["seconds_left"] <= 60 and view["table"]["attempt"] == 1
    assert all(player["here"] for player in untimed.host.view()["players"])
    clock.skip(61)
    assert [player["here"] for player in untimed.players[0].view()["players"]] == [1, 0, 0]


def test_a_clock_that_went_back_during_a_restart_adds_no_hour_to_a_timer(server, clock):
    table = seat_table(server, guessing_seconds=60).start().write_all()
    server.stop()
    clock.jump(-3600)
    server.start()
    with table.watch() as tv:
        tv.until(lambda view: view["seconds_left"] <= 60)
