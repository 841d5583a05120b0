"""Owners, stand-ins, locks and lost seats."""

import re

import pytest
from playwright.sync_api import expect

from fourleaf.live.timings import Timings
from tests.browser.harness.chromium import LAPTOP, TABLET
from tests.browser.harness.seating import add_player, leave, move_link, owns_the_room, shown_link
from tests.support.client import refused
from tests.support.waiting import eventually


@pytest.fixture
def server(serve):
    """A player is here for as long as their page is open."""
    return serve(timings=Timings(request=0, grace=0))


def ask_for_seat(person, name, link):
    again = person(name)
    again.page.goto(link)
    again.page.get_by_label("Your name").fill(name)
    again.press("Join")
    again.press(f"I am {name}: ask for my seat back")
    return again


@pytest.fixture
def tablet(server, person):
    """Ann, Dad and Cy share it. Ann is the host, and the first Spectator."""
    tablet = person("Ann", **TABLET)
    tablet.open_room(server.url)
    for name in ("Dad", "Cy"):
        add_player(tablet, name)
    tablet.set_up("Whose board is first", "Ann")
    return tablet


def write_as(tablet, *names):
    for name in names:
        tablet.press(f"I am {name}: show my cards")
        expect(tablet.page.locator(".title")).to_contain_text(name)
        tablet.write()


def test_somebody_in_the_owners_chair_plays_but_is_never_offered_delete(server, table, person, sit):
    visitor = ask_for_seat(person, "Ann", f"{server.url}/r/{table.room}")
    expect(visitor.button("Start the game")).to_be_visible()
    assert not owns_the_room(visitor)
    ann = sit(0)
    ann.sees("Another device was playing in your seat")
    ann.close_sheet()
    visitor.sees("Ann is back on their own device.")
    bob = sit(1)
    ann.from_menu("You own this room", "Delete this room", "Delete this room")
    bob.sees("This room has been deleted.")


def test_the_owners_link_proves_ownership_and_the_room_can_be_handed_on(table, sit, person):
    ann, bob, laptop = sit(0), sit(1), person("Ann", **LAPTOP)
    ann.from_menu("You own this room", "Save the owner's link", "Make the link")
    laptop.page.goto(shown_link(ann))
    laptop.sees("Who is here")
    laptop.from_menu("You own this room", "Hand the room on", "Bob", "Give it to Bob")
    bob.sees("Ann has handed this room on to you.")
    bob.close_sheet()
    expect(bob.button("Start the game")).to_be_visible()
    assert owns_the_room(bob)
    laptop.sees("Bob will start the game.")
    assert not owns_the_room(laptop)


def test_the_host_is_offered_to_shut_the_door_on_a_nuisance(table, sit):
    ann, bob = sit(0), sit(1)
    ann.press("Players")
    ann.press("Remove Bob")
    ann.press("Remove, and lock the room")
    bob.sees("The room's owner has removed you")
    bob.page.reload()
    bob.sees("This room is locked")
    with refused("room_locked"):
        table.join("Bob")
    ann.close_sheet()
    ann.from_menu("Unlock the room")
    eventually(lambda: not table.door()["locked"])
    bob.join(bob.page.url)


def test_a_request_for_a_seat_survives_a_stray_tap_and_a_reload(server, table, answer, sit, person):
    ann = sit(0)
    bob = ask_for_seat(person, "Bob", f"{server.url}/r/{table.room}")
    bob.sees("Read this number to Ann")
    ann.sees("Is this Bob?")
    ann.steady()
    ann.page.touchscreen.tap(180, 120)
    expect(ann.page.locator("dialog")).to_have_count(0)
    bob.page.reload()
    ann.press("Answer")
    ann.sees(bob.page.locator(".figure").inner_text())
    ann.press("Give the seat back")
    bob.sees("Fill all four slots")


def test_a_spectator_who_leaves_and_comes_back_cannot_chat(table, answer, sit):
    ann = sit(0, **LAPTOP)
    link = ann.page.url
    leave(ann)
    ann.join(link)
    ann.sees("you must stay silent until the board is scored.")
    expect(ann.page.get_by_label("Message")).to_be_hidden()


def test_a_seat_that_moves_off_a_tablet_is_neither_asked_for_nor_shown(tablet, person):
    tablet.press("Start the game")
    tablet.sees("Pass to Ann")
    dad = person("Dad")
    dad.page.goto(move_link(tablet, "Dad's seat"))
    dad.study()
    write_as(tablet, "Ann", "Cy")
    tablet.sees("Still writing: Dad")
    tablet.page.reload()
    tablet.sees("Still writing: Dad")
    assert tablet.page.locator(".word").count() == 0


def test_a_seat_that_moves_on_to_a_tablet_joins_the_others(tablet, person):
    di = person("Di")
    di.join(tablet.page.url)
    tablet.page.goto(move_link(di))
    expect(tablet.page.locator("main .roster").get_by_text("on this device")).to_have_count(4)
    expect(tablet.button("Start the game")).to_be_visible()


def test_a_shared_tablet_skips_somebody_and_ends_the_game_while_its_host_is_silent(tablet):
    tablet.press("Start the game")
    write_as(tablet, "Ann", "Dad")
    tablet.press("Go on without Cy")
    tablet.press("Skip")
    tablet.sees("Ann stays silent")
    for name in ("Menu", "End this game", "End this game"):
        tablet.press(name)
    tablet.sees("Who is here")


def test_on_a_tablet_each_writers_clock_starts_when_it_reaches_them(tablet, clock):
    tablet.set_up("Time to write", "1 minute")
    tablet.set_up("Time for each attempt", "1 minute")
    tablet.press("Start the game")
    for name in ("Ann", "Dad", "Cy"):
        tablet.sees(f"Pass to {name}")
        clock.skip(300)
        clock.ring()
        tablet.press(f"I am {name}: show my cards")
        expect(tablet.page.get_by_role("timer")).to_have_text(re.compile("1:00|0:[45]"))
        tablet.write()
    tablet.sees("Ann stays silent")


def test_the_last_score_is_only_for_those_who_were_there_until_they_move_on(
    server, table, sit, person
):
    ann, bob, tv = sit(0), sit(1), person("TV", **LAPTOP)
    tv.page.clock.install()
    tv.page.goto(f"{ann.page.url}/screen")
    table.start().write_all()
    for label in ("Next board", "Next board", "See the total"):
        table.play_board()
        for someone in (ann, bob):
            someone.press(label)
            expect(someone.page.locator(".reveal")).to_have_count(0)
        eventually(lambda: not any(p.get("looking_back") for p in table.view()["players"]))
    tv.sees("out of 18")
    ann.press("Back to the lobby")
    ann.sees("Who is here")
    tv.sees("out of 18")
    tv.page.clock.fast_forward(11_000)
    expect(tv.page.locator(".lobby")).to_be_visible()
    bob.sees("out of 18")
    ann.page.reload()
    ann.sees("Who is here")
    di = person("Di")
    di.join(ann.page.url)
    di.sees("Who is here")


def test_only_the_owner_and_whoever_typed_it_are_offered_to_remove_a_score(table, sit):
    table.players[1].send(
        "add_score", date="2024-05-06", players=["A", "B", "C"], decoys=1, total=9
    )
    for seat, offered in enumerate([1, 1, 0]):
        someone = sit(seat)
        someone.from_menu("Record of Legends")
        someone.sees("9/18")
        expect(someone.button("Remove this score")).to_have_count(offered)
