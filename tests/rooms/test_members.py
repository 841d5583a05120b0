"""A member outlasts their seat, and a token proves no more than the way in which it was got."""

import pytest

from tests.rooms.test_own_words import IN_JOKES, upload
from tests.rooms.test_ownership import claim, everybody_goes
from tests.support.client import Player, refused, request, seat_table
from tests.support.local import local_table, names

READ_ROUTES = (
    *("watch", "legends", "legends.csv", "legends/1", "boards", "highlights"),
    *("words", "words.txt", "kit.pdf"),
)


def link(table, player, purpose):
    return table.post("links", {"purpose": purpose}, player.token).json()["token"]


def redeem(table, token):
    return Player(table.server, table.room, table.post("links/redeem", {}, token).json()["token"])


def test_somebody_who_left_sits_down_again_as_the_same_member(server):
    table = seat_table(server)
    _, bob, _ = table
    bob.send("leave")
    with refused("bad_token") as caught:
        bob.view()
    assert caught.value.details == {"why": "left", "name": "Bob"}
    table.join("Bob")
    table.post("seats", {"token": bob.token}).json()
    view = bob.view()
    assert (view["players"][view["you"]]["id"], names(view)[2:]) == (bob.id, ["Bob", "Bob 2"])


def test_a_lock_lets_back_all_but_those_whom_the_owner_removed():
    table = local_table(5)
    ann, bob, cy, di, eve = table
    cy.send("leave")
    ann.send("remove", player=di.id)
    table.away = {ann}
    bob.send("remove", player=eve.id)
    bob.send("configure", locked=True)
    for player in (cy, eve):
        table.sit_again(player)
    with refused("room_locked"):
        table.sit_again(di)
    assert names(table.view()) == ["Ann", "Bob", "Cy", "Eve"]


def test_a_stand_ins_lock_lapses_and_the_owners_does_not():
    table = local_table()
    ann, bob, _ = table
    table.away = {ann}
    bob.send("configure", locked=True)
    assert table.wait(6 * 3600 - 1)["settings"]["locked"]
    assert not table.wait(1)["settings"]["locked"]
    table.away = set()
    ann.send("configure", locked=True)
    table.away = {ann}
    with refused("not_owner"):
        bob.send("configure", locked=False)
    assert table.wait(10**6)["settings"]["locked"]


def test_a_locked_room_is_read_by_its_members_and_by_a_screen_that_was_let_in(server):
    table = seat_table(server)
    ann, bob, _ = table
    table.play_game()
    upload(table, IN_JOKES)
    with table.watch() as stranger:
        ann.send("configure", locked=True)
        assert stranger.receive()["error"] == "room_locked"
    assert {table.get(route, bob.token).status for route in READ_ROUTES} == {200}
    asked = table.post("claims", {"player": None}).json()
    with refused("claim_pending"):
        table.watch(token=asked["token"])
    ann.send("answer_claim", number=asked["number"], grant=True)
    for token in (asked["token"], link(table, bob, "screen")):
        with table.watch(token=token) as screen, refused("bad_token"):
            assert screen.view["you"] is None
            screen.send("chat", text="hello")


def test_a_borrower_plays_until_the_member_is_back_and_both_are_told(server, clock):
    table = seat_table(server)
    _, bob, cy = table
    everybody_goes(table, clock)
    borrower, _ = claim(table, bob)
    assert borrower.send("chat", text="hello")["borrowed"]
    assert cy.view()["players"][1]["borrowed"]
    with refused("borrowed_seat", 403):
        borrower.send("rename", name="Rob")
    for route, body in (("pins", {}), ("links", {"purpose": "only"})):
        with refused("borrowed_seat"):
            table.post(route, body, borrower.token).json()
    with borrower.socket() as lent, bob.socket("?news=all") as own:
        assert lent.receive()["details"] == {"why": "ended", "name": "Bob"}
        assert [event["kind"] for event in own.view["news"]["events"]] == ["seat_used"]


def test_a_stand_ins_yes_only_lends_a_seat_and_a_borrower_cannot_inherit_the_room():
    table = local_table()
    ann, bob, cy = table
    table.away = {ann, cy}
    borrower = table.claim(cy, "new")
    bob.send("answer_claim", number=bob.view()["claims"][0]["number"], grant=True)
    assert borrower.view()["borrowed"] and cy.seat == 2
    table.away = set()
    with refused("heir_unconfirmed"):
        ann.send("hand_on", player=cy.id)
    ann.send("welcome_back")
    ann.send("hand_on", player=cy.id)
    assert borrower.view()["owner"]


def test_a_link_to_another_device_works_once_and_for_ten_minutes(server, clock):
    table = seat_table(server)
    ann = table.players[0]
    moving = link(table, ann, "move")
    with refused("bad_token"):
        Player(server, table.room, moving).view()
    assert redeem(table, moving).view()["owner"] and ann.view()["owner"]
    with refused("link_spent", 404):
        redeem(table, moving)
    moving = link(table, ann, "move")
    clock.skip(601)
    with refused("link_spent"):
        redeem(table, moving)


def test_the_owners_link_can_be_replaced_and_other_devices_signed_out(server):
    table = seat_table(server)
    ann, bob, _ = table
    with refused("not_owner"):
        link(table, bob, "owner_link")
    old, new = link(table, ann, "owner_link"), link(table, ann, "owner_link")
    with refused("link_spent"):
        redeem(table, old)
    with refused("link_in_use", 409):
        link(table, Player(server, table.room, new), "owner_link")
    laptop = redeem(table, new)
    only = Player(server, table.room, link(table, ann, "only"))
    for player in (ann, laptop):
        with refused("bad_token"):
            player.view()
    assert only.view()["owner"] and redeem(table, new).view()["owner"]


@pytest.mark.parametrize("route", ["seats", "claims", "links", "links/redeem"])
def test_a_request_that_brings_its_own_token_can_be_sent_again(server, clock, route):
    table = seat_table(server)
    ann, bob, _ = table
    bearer = link(table, ann, "move") if route == "links/redeem" else ann.token
    everybody_goes(table, clock)
    body = {"token": "a" * 32, "name": "Di", "player": bob.id, "purpose": "only"}
    first, again = (table.post(route, body, bearer).json() for _ in range(2))
    assert first == again


def test_the_owner_clears_the_rooms_words_and_removes_a_trial_game(server):
    table = seat_table(server)
    ann, bob, _ = table
    table.play_game()
    upload(table, IN_JOKES)
    request(server, "DELETE", f"/api/rooms/{table.room}/words", token=ann.token).json()
    with refused("not_owner"):
        bob.send("remove_game", number=1)
    view = ann.send("remove_game", number=1)
    assert (view["phase"], view["own_words"], view["settings"]["own_use"]) == ("lobby", 0, "off")
    assert table.legends() == table.get("highlights").json()["players"] == []
