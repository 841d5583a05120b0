import logging

import pytest

from fourleaf.live import sweeping
from fourleaf.live.timings import Timings
from tests.support.client import refused, request, seat_table
from tests.support.waiting import eventually

SCORE = {"date": "2024-05-06", "players": ["A", "B", "C"], "decoys": 1, "total": 12}
DAY = 86400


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


def sweep(server):
    """As if every room had left memory."""
    hub = server.site.hub
    for code in list(hub.rooms):
        server.loop.call_soon_threadsafe(hub._forget, code)
    server.run(sweeping.sweep(hub.store, hub.rooms))


def test_only_an_empty_room_that_nobody_opens_is_swept_away(serve, either_database, clock, caplog):
    caplog.set_level(logging.INFO)
    server = serve(either_database)
    litter, opened, named, scored, worded, talked = (seat_table(server, 1) for _ in range(6))
    named.host.send("configure", title="Sunday lot")
    scored.host.send("add_score", **SCORE)
    talked.host.send("chat", text="See you at eight")
    request(server, "PUT", f"/api/rooms/{worded.room}/words", b"apple", token=worded.host.token)
    unfinished, abandoned = seat_table(server).start(), seat_table(server).start()
    abandoned.host.send("abandon")
    clock.skip(29 * DAY)
    sweep(server)
    assert stored(server, litter) and opened.view()
    clock.skip(2 * DAY)
    sweep(server)
    with refused("no_such_room", 404):
        litter.view()
    assert stored(server, opened) and "swept away 1 empty rooms" in caplog.text
    clock.skip(3650 * DAY)
    sweep(server)
    assert not stored(server, opened)
    assert all(table.view() for table in (named, scored, worded, talked, unfinished, abandoned))


def test_the_sweep_runs_by_itself_and_spares_a_room_that_stays_open(serve, clock):
    server = serve(timings=Timings(request=0, grace=0, idle=0.25))
    litter, watched = seat_table(server, 1), seat_table(server, 1)
    with watched.watch():
        eventually(lambda: litter.room not in server.site.hub.rooms)
        clock.skip(31 * DAY)
        eventually(lambda: not stored(server, litter))
        assert stored(server, watched)


def test_a_room_that_is_opened_during_the_sweep_is_spared(
    serve, either_database, clock, monkeypatch
):
    server = serve(either_database)
    table, is_litter = seat_table(server, 1), sweeping._is_litter

    async def opened_meanwhile(store, code):
        verdict = await is_litter(store, code)
        await server.site.hub.open(code)
        return verdict

    monkeypatch.setattr(sweeping, "_is_litter", opened_meanwhile)
    clock.skip(31 * DAY)
    sweep(server)
    assert stored(server, table)


@pytest.mark.parametrize("days", [-60, 3650])
def test_a_wrong_clock_sweeps_nothing_even_across_a_restart(serve, either_database, clock, days):
    server = serve(either_database)
    clock.jump(min(days, 0) * DAY)
    table = seat_table(server, 1)
    clock.jump(abs(days) * DAY)
    sweep(server)
    server.restart()
    sweep(server)
    assert stored(server, table)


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


def test_a_deleted_rooms_text_is_wiped_from_the_file(serve, tmp_path):
    server = serve(database := tmp_path / "wiped.db")
    table = seat_table(server)
    for line in range(30):
        table.host.send("chat", text=f"a private remark, number {line}" * 8)
    server.stop()
    assert b"a private remark" in database.read_bytes()
    server.start()
    request(server, "DELETE", f"/api/rooms/{table.room}", token=table.host.token).json()
    server.stop()
    assert b"a private remark" not in database.read_bytes()
