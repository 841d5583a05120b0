from contextlib import suppress
from random import Random

import pytest

from fourleaf.live.timings import Timings
from tests.rooms.test_own_words import IN_JOKES, upload
from tests.rooms.test_random_evenings import KINDS, fields_for
from tests.rooms.test_record import BOX
from tests.support.client import Player, Refused, refused, request, seat_table
from tests.support.local import local_table, names
from tests.support.presence import INSTANT
from tests.support.process import FOURLEAF, complaint, run


def delete(player):
    return request(player.server, "DELETE", f"/api/rooms/{player.room}", token=player.token).json()


def claim(table, player):
    asked = table.post("claims", {"player": player.id}).json()
    return Player(table.server, table.room, asked["token"], player.id), asked["number"]


def everybody_goes(table, clock):
    clock.skip(Timings().request + 1)
    with table.watch() as tv:
        tv.until(lambda view: not any(player["here"] for player in view["players"]))


@pytest.fixture
def table(server, clock):
    """A room with a record and words of its own, which everybody has left for the night."""
    table = seat_table(server)
    table.play_game()
    table.host.send("add_score", **BOX)
    upload(table, IN_JOKES)
    everybody_goes(table, clock)
    return table


def test_a_visitor_who_removes_the_owner_can_play_but_destroys_nothing(table):
    ann, visitor = table.players[0], table.join("Di")
    assert names(visitor.send("remove", player=ann.id)) == ["Bob", "Cy", "Di"]
    with refused("not_host", 403):
        delete(visitor)
    with refused("not_owner", 403):
        visitor.send("remove_score", number=2)
    with refused("not_owner", 403):
        upload(table, ["other"], by=visitor)
    visitor.send("configure", locked=True)
    view = ann.view()
    assert (view["owner"], view["host"], len(view["legends"])) == (True, view["you"], 2)
    assert delete(ann) == {}


def test_a_seat_taken_back_in_an_empty_room_locks_nobody_out_and_owns_nothing(table, clock):
    for player in table.players[:2]:
        borrower, number = claim(table, player)
        assert number is None and "owner" not in borrower.view()
        with refused("not_host"):
            delete(borrower)
        assert borrower.view()["you"] == player.view()["you"]
        with refused("bad_token"):  # its member is back
            borrower.view()
        everybody_goes(table, clock)


def test_granting_ones_own_claim_to_the_owners_seat_and_leaving_ends_nothing(table):
    ann, visitor = table.players[0], table.join("Di")
    borrower, number = claim(table, ann)
    visitor.send("answer_claim", number=number, grant=True)
    with refused("not_owner"):
        borrower.send("hand_on", player=visitor.id)
    borrower.send("leave")
    with refused("bad_token"):
        borrower.view()
    assert ann.view()["owner"] and "owner" not in visitor.view()


def test_ownership_passes_only_when_it_is_handed_on():
    table = local_table()
    ann, bob, cy = table
    assert "owner" not in ann.send("hand_on", player=cy.id)
    assert cy.view()["owner"] and "owner" not in bob.view()
    cy.send("leave")
    assert "owner" not in ann.view() and "owner" not in bob.view()
    table.sit_again(cy)
    assert cy.view()["owner"]


def test_twelve_play_without_the_owner_who_comes_back_as_a_thirteenth():
    table = local_table(12)
    ann, bob, *_ = table
    table.away = {ann}
    bob.send("remove", player=ann.id)
    table.join("Ann")
    table.away = set()
    table.arrive(ann)
    assert names(ann.view())[11:] == ["Ann", "Ann 2"]
    with refused("room_full"):
        ann.send("start")
    ann.send("remove", player=bob.id)
    assert ann.send("start")["phase"] == "writing"


def test_a_newcomer_has_no_say_over_a_deserted_game_until_it_is_a_day_old():
    table = local_table().start()
    table.away = set(table)
    di = table.join("Di")
    table.claim(table.players[1], "new")
    number = table.room.members.claims[0].number
    for kind, fields in (
        ("abandon", {}),
        ("remove", {"player": 1}),
        ("answer_claim", {"number": number, "grant": True}),
    ):
        with refused("not_host"):
            di.send(kind, **fields)
    table.wait(24 * 3600 + 1)
    assert "abandon" in di.view()["can"] and di.send("abandon")["phase"] == "lobby"


def test_a_locked_room_seats_nobody_new_and_hands_no_seat_over_unasked(serve):
    table = seat_table(serve(timings=INSTANT)).start().write_all()
    ann, bob, _ = table
    assert ann.send("configure", locked=True)["settings"]["locked"]  # in a game, as its Spectator
    with refused("room_locked", 403):
        table.join("Di")
    ann.send("abandon")
    assert claim(table, bob)[1] is not None
    ann.send("configure", locked=False)
    table.join("Di")


def test_a_spectator_who_leaves_and_joins_again_is_silent_until_the_board_is_scored():
    table = local_table(4).start().write_all()
    early = table.join("Eve")
    table.players[0].send("leave")
    back = table.join("Nan")
    early.send("chat", text="hello")
    for kind, fields in (("chat", {"text": "warm"}), ("rename", {"name": "Warm"})):
        with refused("spectator_silent"):
            back.send(kind, **fields)
    table.play_board()
    back.send("chat", text="well done")


@pytest.mark.parametrize("kind", ["abandon", "drop", "start"])
def test_a_command_from_an_earlier_game_does_not_touch_this_one(kind):
    table = local_table().start()
    ann, bob, _ = table
    then = ann.view()["game"]
    table.finish()
    table.play_game() if kind == "start" else table.start()
    table.away = {bob}
    with refused("stale"):
        ann.send(kind, player=bob.id, game=then)


@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_of_requests_from_others_costs_the_owner_anything(table, clock, seed):
    rng, live = Random(seed), table.server.site.hub.rooms[table.room]
    ann, *others = table
    legends, words = table.legends(), table.get("words.txt").body
    shadow = local_table(0)

    def arrive():
        seated = table.post("seats", {"name": f"Guest {rng.random():.3}"}).json()
        others.append(Player(table.server, table.room, seated["token"]))

    def command(player):
        shadow.room = live.room
        view = player.view()
        kind = rng.choice(rng.choice([KINDS, view["can"], ["remove", "answer_claim", "leave"]]))
        player.send(kind, **fields_for(shadow, view, rng)[kind])

    steps = [
        lambda _: arrive(),
        lambda _: others.append(claim(table, rng.choice([ann, *live.room.players]))[0]),
        lambda _: (clock.skip(rng.choice([61, 90_000])), clock.ring()),
        lambda player: upload(table, ["other"], by=player),
        delete,
        *[command] * 6,
    ]
    for _ in range(250):
        with suppress(Refused, IndexError):  # no player to choose, in an empty room
            rng.choice(steps)(rng.choice(others[-5:]))
    assert len(others) > 10 and live.room.version > 60
    table.server.restart()
    assert table.get("legends", ann.token).json()["legends"][:2] == legends
    assert table.get("words.txt", ann.token).body == words
    assert ann.view()["owner"] and delete(ann) == {}


def test_whoever_runs_the_server_lists_the_rooms_and_makes_an_owners_link(serve, either_database):
    table = seat_table(serve(either_database))
    table.play_game()
    heading, row = run(*FOURLEAF, "rooms", "--db", either_database).stdout.splitlines()
    listed = dict(zip(heading.split("\t"), row.split("\t"), strict=True))
    assert (listed["room"], listed["games"], listed["owner"]) == (table.room, "1", "Ann")
    link = run(*FOURLEAF, "owner-link", table.room, "--db", either_database).stdout.strip()
    address, _, token = link.partition("#token=")
    assert address == f"http://localhost:4444/r/{table.room}"
    assert Player(table.server, table.room, token).view()["owner"] and table.host.view()["owner"]
    assert "no room" in complaint(run(*FOURLEAF, "owner-link", "0" * 12, "--db", either_database))
