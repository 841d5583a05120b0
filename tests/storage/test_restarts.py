import pytest

from fourleaf.storage.entries import SNAPSHOT_EVERY
from tests.support.client import CLUES, seat_table

STEPS = {
    "lobby": lambda table: table.host.send("chat", text="hello"),
    "writing": lambda table: table.start().players[1].send("draft", clues=CLUES[1]),
    "first attempt": lambda table: table.write_all().lay(table.answer()),
    "agreed": lambda table: table.decider.send("agree", rev=table.rev),
    "second attempt": lambda table: table.attempt(2),
    "reveal": lambda table: table.attempt(3),
    "over": lambda table: table.finish(),
}


def test_a_game_survives_a_restart_in_every_phase_and_so_does_its_record(server):
    table = seat_table(server, decoys=2)
    for name, step in STEPS.items():
        step(table)
        before = [player.view() for player in table]
        server.restart()
        assert [player.view() for player in table] == before, name
    assert [legend["points"] for legend in table.legends()] == [[3, 6, 6]]
    assert len(table.get("legends/1").json()["boards"]) == 3


@pytest.mark.parametrize("moves", [SNAPSHOT_EVERY, 2 * SNAPSHOT_EVERY])
def test_a_snapshot_replaces_the_moves_before_it(server, moves):
    table = seat_table(server).start().write_all()
    bob = table.decider
    for move in range(moves):
        before = bob.send("place", card=move % 5, slot=move % 4, turn=move % 3)
    assert len(server.run(server.site.hub.store.load(table.room))) <= SNAPSHOT_EVERY
    server.restart()
    assert bob.view() == before


def test_a_clock_stands_still_while_the_server_is_down_and_then_runs_on(server, clock):
    table = seat_table(server, guessing_seconds=60).start().write_all()
    clock.skip(20)
    server.stop()
    clock.skip(600)
    server.start()
    with table.decider.socket() as phone:
        view = phone.until(lambda view: "seconds_left" in view)
        assert view["table"]["attempt"] == 1 and 30 < view["seconds_left"] <= 40
        clock.skip(41)
        clock.ring()
        assert phone.until(lambda view: view["table"]["attempt"] == 2)["phase"] == "guessing"


def test_a_table_that_is_waiting_for_slow_boards_still_takes_the_first_after_a_restart(server):
    table = seat_table(server).start()
    ann, bob, _ = table
    table.write(ann)
    ann.send("begin")
    table.play_board()
    assert table.next()["phase"] == "writing"
    server.restart()
    assert table.write(bob)["table"]["spectator"] == 1
