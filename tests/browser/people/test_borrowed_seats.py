"""Whoever taps a name in an empty room can play, and takes nothing from its member."""

import pytest
from playwright.sync_api import expect

from fourleaf.live.timings import Timings
from tests.browser.harness.chromium import TABLET
from tests.browser.harness.seating import (
    add_player,
    go_away,
    leave,
    link_of,
    move_link,
    owns_the_room,
    tap_own_name,
)
from tests.rooms.test_own_words import RUSSIAN, upload
from tests.rooms.test_ownership import IN_JOKES
from tests.support.client import Table, refused, seat_table
from tests.support.waiting import eventually


@pytest.fixture
def server(serve):
    """A player is here for as long as their page is open."""
    return serve(timings=Timings(request=0, grace=0))


def is_empty(table):
    return not any(player["here"] for player in table.door()["players"])


def test_an_owner_on_a_shared_tablet_keeps_her_room_and_her_borrower_sees_no_cards(server, person):
    tablet, visitor = person("Olga", **TABLET), person("Olga")
    link = tablet.open_room(server.url)
    add_player(tablet, "Kid")
    go_away(tablet)
    eventually(lambda: is_empty(Table(server, link.split("/")[-1])))
    tap_own_name(visitor, link)
    visitor.sees("You can play as Olga here.")
    visitor.from_menu("Your seat")
    expect(visitor.page.locator("dialog:last-of-type .button")).to_have_text(["Leave the room"])

    tablet.page.goto(link)
    tablet.sees("Another device was playing in your seat")
    tablet.press("OK")
    assert owns_the_room(tablet)
    tablet.press("Start the game")
    tablet.sees("Pass to Olga")
    visitor.sees("Olga is back on their own device.")
    visitor.press("Open the room again")
    visitor.sees("You're invited to play")
    assert visitor.page.locator(".word").count() == 0


def test_a_room_that_is_handed_on_goes_to_the_member_and_not_to_their_borrower(table, sit, person):
    upload(table, IN_JOKES, by=table.players[0])
    visitor = person("Bob")
    tap_own_name(visitor, link_of(table))
    visitor.sees("on a borrowed seat")
    go_away(visitor)
    eventually(lambda: is_empty(table))
    table.players[0].send("hand_on", player=table.players[1].id)
    visitor.page.goto(link_of(table))
    assert not owns_the_room(visitor)
    bob = sit(1)
    visitor.sees("Bob is back on their own device.")
    expect(bob.page.locator("dialog")).to_have_count(2)
    for news in ("Another device was playing in your seat", "Ann has handed this room on to you."):
        bob.sees(news)
    bob.close_sheet()
    bob.close_sheet()
    assert owns_the_room(bob)
    go_away(bob)
    eventually(lambda: is_empty(table))

    ann = sit(0)  # she keeps her seat, and stands in
    ann.press("Words")
    ann.sees("Deck")
    expect(ann.button("Add or replace words")).to_be_hidden()
    with refused("not_owner"):
        upload(table, RUSSIAN, by=table.players[0])


def test_a_visitor_who_removes_everybody_and_locks_the_room_keeps_nobody_out(server, table, sit):
    bob = sit(1)
    bob.sees("Who is here")
    go_away(bob)
    eventually(lambda: is_empty(table))
    with table.join("Eve").socket() as eve:
        eve.send("configure", locked=True)
        for player in table.players[:3]:
            eve.send("remove", player=player.id)
        eve.post("leave")
        eventually(lambda: table.door()["players"] == [])
    bob.page.goto(server.url)
    bob.follow("Ann, Bob")
    bob.sees("you · host")
    assert [player["id"] for player in table.door()["players"]] == [table.players[1].id]


def test_an_owner_who_leaves_still_owns_the_room_and_keeps_her_seat_when_she_hands_it_on(
    table, sit, person
):
    ann, bob, laptop = sit(0), person("Bob"), person("Ann")
    ann.press("It's us again: let everybody back in")
    ann.sees("For half an hour")
    tap_own_name(bob, link_of(table))
    bob.sees("Ann will start the game.")
    leave(ann)
    bob.sees("you · host")
    assert not owns_the_room(bob)
    ann.join(link_of(table))
    assert owns_the_room(ann)
    laptop.page.goto(move_link(ann))
    laptop.sees("Who is here")
    laptop.from_menu("You own this room", "Hand the room on", "Bob", "Give it to Bob")
    laptop.sees("Bob will start the game.")
    laptop.from_menu("Your seat", "Sign out my other devices", "Sign them out")
    ann.sees("You don't have a seat in this room.")
    expect(laptop.page.locator("dialog")).to_have_count(0)
    expect(laptop.page.locator("main .roster li", has_text="you")).to_contain_text("Ann")


def test_somebody_who_asks_for_their_seat_and_goes_in_to_watch_is_seated_by_a_yes(table, person):
    bob = person("Bob")
    with table.players[0].socket() as ann:
        tap_own_name(bob, link_of(table))
        bob.sees("Read this number to Ann")
        number = int(bob.page.locator(".figure").inner_text())
        bob.close_sheet()
        bob.press("Just watch")
        bob.sees("Who is here")
        ann.send("answer_claim", number=number, grant=True)
        expect(bob.page.locator("main .roster li", has_text="you")).to_contain_text("Bob")


def test_a_host_at_a_new_address_is_told_a_way_in_that_does_not_need_herself(table, person):
    owner, ann = table.players[0], person("Ann")
    link = table.post("links", {"purpose": "owner_link"}, owner.token).json()["token"]
    table.start()
    owner.send("configure", locked=True)
    tap_own_name(ann, link_of(table))
    ann.sees("This room is locked. Open the owner's link")
    ann.page.goto(f"{link_of(table)}#token={link}")
    ann.study()
    assert not owner.view().get("claims")
    assert owns_the_room(ann)


def test_in_an_unfinished_game_with_nobody_there_a_seat_opens_by_itself(table, person, clock):
    table.start()
    ann = person("Ann")
    ann.page.clock.install()
    tap_own_name(ann, link_of(table))
    ann.sees("your seat opens by itself in about a minute")
    clock.skip(90)
    eventually(lambda: ann.page.clock.fast_forward(1000) or ann.clue_fields().count())


def test_whoever_runs_the_server_gets_from_a_borrowed_seat_to_the_owners(serve, person):
    server = serve(timings=Timings(request=0, grace=0), operator_secret="secret")
    table, ann = seat_table(server), person("Ann")
    ann.page.goto(f"{server.url}/#operator=secret")
    ann.sees("Start a new room")
    tap_own_name(ann, link_of(table))
    ann.sees("on a borrowed seat")
    with ann.page.expect_event("load"):
        ann.from_menu("Your seat", "Go in as this room's owner")
    ann.press("OK")  # that the borrowed seat has been signed out
    assert owns_the_room(ann)
