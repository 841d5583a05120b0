"""People drop out, come back, leave and arrive, at the level of the protocol."""

import pytest

from fourleaf.live.timings import Timings
from fourleaf.server.site import Options
from tests.support.client import Player, refused, seat_table
from tests.support.local import names, statuses
from tests.support.presence import INSTANT, connected, hang_up

DRAFTS = ["whereas", "seld", "", ""]
TIME_OUTS = (
    Timings().grace,
    Timings().request,
    Options().hello_seconds,
    Options().heartbeat_seconds,
)


@pytest.fixture
def strict(serve):
    return serve(timings=INSTANT)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("seconds", [1, *TIME_OUTS, 600])
def test_a_writer_comes_back_to_the_same_seat_and_drafts(server, clock, seconds, restart):
    table = seat_table(server).start()
    bob = table.players[1]
    with bob.socket() as socket:
        before = socket.send("draft", clues=DRAFTS)
    clock.skip(seconds)
    clock.ring()
    if restart:
        server.restart()
    with bob.socket() as socket:
        assert (socket.view["you"], socket.view["own"]) == (1, before["own"])
    assert before["own"]["clues"] == DRAFTS


def test_a_guesser_who_reloads_in_the_second_attempt_sees_what_the_others_do(server):
    table = seat_table(server).start(first=2).write_all()
    table.play_board(4)
    table.next()
    with connected(table) as (_, bob, cy):
        table.attempt(2)
        cy.send("place", slot=3, **table.answer()[2])
        cy.close()
        bob.drain()
        with table.players[2].socket() as cy:
            assert cy.view["table"] == bob.view["table"]
    assert (cy.view["total"], cy.view["table"]["attempt"]) == (4, 2)
    assert [p and p["locked"] for p in cy.view["table"]["slots"]] == [True, True, None, False]


@pytest.mark.parametrize("ending", ["agree", "check"])
def test_losing_the_last_guesser_to_agree_spends_no_attempt(strict, ending):
    table = seat_table(strict, 4).start().write_all()
    with connected(table) as (_, bob, cy, di):
        rev = table.lay(table.answer()).rev
        cy.send("agree", rev=rev)
        di.send("agree", rev=rev)
        hang_up(table, bob)
        view = table.view()
        assert (view["phase"], view["table"]["attempt"], table.rev) == ("guessing", 1, rev)
        assert cy.send(ending, rev=rev)["table"]["points"] == 6


@pytest.mark.parametrize(
    ("leaver", "decider", "host"),
    [(1, 2, 0), (2, 3, 0), (0, 2, 1)],
    ids=["spectator", "decider", "host"],
)
def test_play_goes_on_when_somebody_leaves_in_the_second_attempt(server, leaver, decider, host):
    table = seat_table(server, 4).start(first=1).write_all()
    table.attempt(2)
    view = table.players[leaver].send("leave")
    assert (view["table"]["attempt"], view["table"]["decider"], view["host"]) == (2, decider, host)
    table.attempt(4)
    view = table.finish()
    assert (view["points"], view["maximum"]) == ([4, 6, 6, 6], 24)


def test_the_maximum_leaves_out_a_board_that_was_never_written(server):
    table = seat_table(server, 4).start(first=1)
    ann, *others = table
    for player in others:
        table.write(player)
    others[0].send("begin")
    table.attempt(2)
    ann.send("leave")
    table.attempt(4)
    table.finish()
    assert [(legend["total"], legend["maximum"]) for legend in table.legends()] == [(16, 18)]


def test_the_others_move_on_while_the_hosts_phone_sleeps(strict):
    table = seat_table(strict).start().write_all()
    with connected(table) as (ann, bob, _):
        table.play_board()
        hang_up(table, ann)
        view = bob.send("next", rev=table.rev)
        assert (view["phase"], view["host"]) == ("guessing", 1)
        with table.players[0].socket() as ann:
            assert (ann.view["you"], ann.view["host"]) == (0, 0)
            assert "place" in ann.view["can"]


def test_one_ann_on_any_device_and_a_stranger_does_not_get_her_cards(strict):
    table = seat_table(strict).start()
    ann = table.players[0]
    with connected(table) as (tab, _, _):
        own = tab.send("draft", clues=DRAFTS)["own"]
        hang_up(table, tab)
        with refused("name_taken", 409):
            table.join("ann")
        stranger = table.post("claims", {"player": ann.id}).json()["token"]
        with refused("claim_pending", 403):
            Player(strict, table.room, stranger).view()
        with ann.socket() as tab, ann.socket() as laptop:
            assert tab.view["own"] == laptop.view["own"] == own
            assert names(laptop.view) == ["Ann", "Bob", "Cy"]


def test_a_latecomer_watches_is_never_waited_for_and_plays_the_next_game(server):
    table = seat_table(server).start()
    _, bob, cy = table
    di = table.join("Di")
    assert statuses(di.view())[3] == "watching"
    assert "own" not in di.view()
    rev = table.write_all().lay(table.answer()).rev
    with refused("not_playing", 403):
        di.send("agree", rev=rev)
    bob.send("agree", rev=rev)
    assert cy.send("agree", rev=rev)["phase"] == "reveal"
    assert table.finish()["legends"][0]["players"] == ["Ann", "Bob", "Cy"]
    assert table.start().view()["maximum"] == 24
    assert len(di.view()["own"]["cards"]) == 4
