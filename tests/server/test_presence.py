from fourleaf.live.timings import Timings
from tests.support.client import Player, refused, seat_table
from tests.support.presence import INSTANT, connected, hang_up


def here(view):
    return [player["here"] for player in view["players"]]


def test_a_request_counts_as_presence_for_a_minute(server, clock):
    ann, bob, _ = seat_table(server)
    clock.skip(30)
    assert here(bob.view()) == [True, True, True]
    clock.skip(31)
    assert here(ann.view()) == [True, True, False]


def test_an_open_socket_counts_for_ever_and_a_closed_one_for_a_moment(server, clock):
    table = seat_table(server)
    with table.players[1].socket() as bob, table.watch() as tv:
        clock.skip(600)
        clock.ring()
        tv.until(lambda view: here(view) == [False, True, False])
        bob.close()
        assert tv.drain() == []
        clock.skip(9)
        clock.ring()
        tv.until(lambda view: not any(here(view)))


def test_the_table_is_told_unasked_when_somebodys_time_lapses(serve):
    table = seat_table(serve(timings=Timings(request=0, grace=0.05)))
    with connected(table) as (ann, bob, _):
        bob.until(lambda view: all(here(view)))
        ann.close()
        assert bob.until(lambda view: not here(view)[0])["host"] == 1


def test_joining_again_does_not_make_somebody_else_present(server, clock):
    table = seat_table(server)
    ann = table.host
    clock.skip(61)
    table.post("seats", {"name": "Ann", "token": ann.token})
    assert here(ann.view()) == [True, False, False]


def test_after_a_restart_players_in_a_game_get_a_moment_to_come_back(server, clock):
    lobby, game = seat_table(server), seat_table(server).start()
    clock.skip(600)
    server.restart()
    assert not any(here(lobby.view()))
    assert all(here(game.view()))


def test_the_host_gives_a_seat_back_to_somebody_who_lost_their_token(serve):
    table = seat_table(serve(timings=INSTANT)).start()
    lost = table.players[1]
    with connected(table) as (ann, bob, _):
        hang_up(table, bob)
        claim = table.post("claims", {"player": lost.id}).json()
        found = Player(table.server, table.room, claim["token"])
        with refused("claim_pending", 403):
            found.view()
        ann.send("answer_claim", number=claim["number"], grant=True)
    assert found.view()["own"] == bob.view["own"]
    with refused("bad_token", 401):
        lost.view()
