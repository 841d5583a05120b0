"""One room, on two servers that share PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from fourleaf.live.timings import Timings
from fourleaf.storage.postgres import peers as postgres_peers
from fourleaf.storage.store import Entry
from tests.support.client import Player, Refused, Table, request, seat_table, spoiled
from tests.support.presence import INSTANT
from tests.support.waiting import eventually, health


def spread(one, two, players=4, **settings):
    """Odd seats use the second server."""
    table = seat_table(one, players, **settings)
    for player in table.players[1::2]:
        player.server = two
    return table


def race(*sends):
    """Each is a player, a command's type and its fields. Returns the refusals' codes."""

    def send(player, kind, fields):
        try:
            player.send(kind, **fields)
        except Refused as refusal:
            return refusal.code

    with ThreadPoolExecutor(len(sends)) as pool:
        return [code for code in pool.map(lambda args: send(*args), sends) if code]


def version(server, table):
    return server.run(server.site.hub.open(table.room)).room.version


def test_a_game_outlives_races_a_killed_server_and_a_crashed_database(
    launch, postgres, postgres_url
):
    one, two = launch(postgres_url), launch(postgres_url)
    table = spread(one, two).start().write_all()
    ann, bob, cy, di = table
    with bob.socket() as on_two, cy.socket() as on_one:
        for n in range(12):
            grabs = [
                (p, "place", {"card": n % 5, "slot": p.id, "turn": n % 4}) for p in (bob, cy, di)
            ]
            twice = [
                (Player(s, table.room, bob.token), "chat", {"text": "hi", "id": n})
                for s in (one, two)
            ]
            assert race(*grabs, *twice) == []
        truth = table.view()
        assert len(truth["chat"]) == 12
        for socket in (on_one, on_two):
            socket.until(lambda v: (v["table"], v["chat"]) == (truth["table"], truth["chat"]))
        check = {"rev": table.lay(spoiled(table.answer(), 2)).rev}
        deciders = [Player(server, table.room, bob.token) for server in (one, two)]
        assert race(*[(decider, "check", check) for decider in deciders]) == ["stale"]
        assert table.attempt(3)["table"]["points"] == 3
        assert race(*[(p, "next", {"rev": table.rev}) for p in (ann, bob)]) == ["stale"]

        two.kill()
        bob.server = di.server = one
        table.play_board(6)
        postgres.stop()
        try:
            assert health(one) == 503
        finally:
            postgres.start()
        two.start()
        bob.server = di.server = two
        eventually(lambda: health(one) == 200)
        assert table.finish([4, 6])["total"] == 19
        assert on_one.until(lambda view: view["phase"] == "over")["points"] == [3, 6, 4, 6]
    assert [legend["total"] for legend in Table(two, table.room).legends()] == [19]
    one.kill()
    assert '"error"' not in one.log + two.log


@pytest.fixture
def pair(serve, postgres_url):
    def start(timings=INSTANT):
        servers = [serve(postgres_url, timings=timings) for _ in range(2)]
        for server in servers:
            eventually(lambda server=server: health(server) == 200)
        return servers

    return start


def test_presence_pointers_and_a_deletion_cross_servers(pair):
    one, two = pair()
    table = spread(one, two).start().write_all()
    ann, bob, *_ = table
    with table.watch() as tv:
        with bob.socket() as socket:
            tv.until(lambda view: view["players"][1]["here"])
            socket.send("point", card=2)
            while (message := tv.receive())["type"] != "point":
                pass
            assert (message["seat"], message["card"]) == (1, 2)
        tv.until(lambda view: not view["players"][1]["here"])
        request(two, "DELETE", f"/api/rooms/{table.room}", token=ann.token).json()
        while (message := tv.receive())["type"] != "error":
            pass
        assert message["error"] == "no_such_room"


def test_lost_notifications_are_made_up_for_even_beside_a_damaged_room(pair, monkeypatch, caplog):
    monkeypatch.setattr(postgres_peers, "BEAT", 0.1)
    monkeypatch.setattr(postgres_peers.PostgresPeers, "tell", lambda self, news: None)
    one, two = pair()
    table, damaged = spread(one, two), seat_table(one, 1)
    with table.watch() as tv:
        two.run(two.site.hub.store.append(Entry(damaged.room, 1, b"not JSON")))
        eventually(lambda: "could not be brought up to date" in caplog.text)
        table.players[1].send("chat", text="unannounced")
        tv.until(lambda view: view["chat"])


def test_a_timer_acts_once(pair, clock):
    one, two = pair(Timings(request=600))  # the timer runs only while a guesser is here
    table = spread(one, two, guessing_seconds=60).start().write_all()
    with table.watch() as on_one, Table(two, table.room).watch() as on_two:
        before = version(one, table)
        clock.skip(61)
        clock.ring()
        for socket in (on_one, on_two):
            socket.until(lambda view: view["table"]["attempt"] == 2)
        eventually(lambda: not any(s.site.hub.rooms[table.room]._timer for s in (one, two)))
    assert (version(one, table), table.view()["phase"]) == (before + 1, "guessing")


def test_a_bot_acts_once(pair, caplog):
    one, two = pair(Timings(bot_pace=0.01))
    table = seat_table(one, 1)
    ann = table.host
    for _ in range(2):
        ann.send("add_bot")
    ann.send("configure", first=ann.id)
    with Table(two, table.room).watch() as tv:
        before = version(one, table)
        ann.send("start")
        tv.until(lambda view: [p["status"] for p in view["players"][1:]] == ["playing"] * 2)
        assert version(one, table) == before + 3
        first = table.write(ann)["table"]["rev"]
        last = tv.until(lambda view: view["phase"] == "reveal")["table"]
    # Every stored change moved the table on, and no attempt took over four cards and a check.
    assert version(one, table) - before - 4 == last["rev"] - first <= 5 * last["attempt"]
    assert "a bot could not play" not in caplog.text
