"""Scenario rows about people who arrive, vanish and return."""

import pytest
from playwright.sync_api import expect

from fourleaf.live.timings import Timings
from tests.browser.harness.chromium import HOME_NETWORK_HOST, LAPTOP
from tests.browser.harness.person import attempt, spoiled, start_game
from tests.browser.harness.reveals import is_at, play_on
from tests.browser.harness.seating import leave, move_link


@pytest.fixture
def friends(serve, person):
    """Three people guessing Ann's board, on a server that notices at once when one has gone."""
    people = [person(name, **LAPTOP) for name in ("Ann", "Bob", "Cy")]
    start_game(people, serve(timings=Timings(request=0.5, grace=0.2)).url)
    for writer in people:
        writer.write()
    return people


def test_a_name_is_never_markup(server, person):
    names = ['<b>Al</b>"', "=1+1"]
    al, sums = (person(name) for name in names)
    link = al.open_room(server.url)
    sums.page.goto(link)
    sums.sees(f"At the table: {names[0]}")
    sums.join(link)
    al.press("Chat")
    al.page.get_by_label("Message").fill("<i>hi</i>")
    al.press("Send")
    for text in (names[0], "<i>hi</i>"):
        expect(sums.page.locator(".latest-line")).to_contain_text(text)
    sums.sees(f"{names[0]} will start the game.")
    sums.page.goto(server.url)
    sums.sees(f"{names[0]} and {names[1]}")


def test_a_reload_in_the_second_attempt(table, answer, sit):
    bob = sit(1)
    table.attempt(2)
    bob.sees("Last attempt!")
    bob.lay(answer[3], 2)
    cy = sit(2)
    cy.sees_board([*answer[:2], answer[3], None])
    bob.page.reload()
    bob.sees("Last attempt! 2 cards are right")
    bob.sees("Board 1/3 · 0 points")
    bob.sees_board(cy.board())
    expect(bob.page.get_by_role("button", name="Right, and locked")).to_have_count(2)


def test_the_last_guesser_to_agree_loses_the_connection(friends):
    ann, bob, cy = friends
    cy.lay_out(ann.answer)
    cy.press("I agree")
    expect(cy.button("You agreed. Undo?")).to_be_visible()
    bob.page.close()
    expect(cy.button("Check it")).to_be_visible()
    cy.sees_board(ann.answer)
    cy.press("Check it")
    ann.sees("6 points")


def test_the_spectator_who_is_host_leaves_in_the_second_attempt(friends):
    ann, bob, cy = friends
    attempt([bob, cy], spoiled(ann.answer, 1))
    ann.sees("Last attempt!")
    leave(ann)
    bob.sees("you · host · has the last word")
    attempt([bob, cy], ann.answer)
    cy.sees("4 points")


def test_a_pointer_may_fade_on_a_screen_whose_seat_has_gone(table, sit, answer):
    bob = sit(1)
    bob.page.clock.install()
    table.at(2).send("point", card=0)
    expect(bob.page.locator(".hands span")).to_have_text("Cy")
    table.at(1).send("leave")
    bob.sees("You have left this room.")
    bob.page.clock.run_for(11_000)
    assert bob.errors == []


def test_the_hosts_phone_sleeps_at_a_reveal(table, answer, sit, relay):
    network = relay()
    ann, bob = sit(0, network.url), sit(1)
    table.play_board(6)
    ann.sees("6 points")
    network.cut()
    bob.press("Next board")
    bob.sees("Not a word")
    network.mend()
    ann.sees("The others have moved on")
    ann.press("Next board")
    ann.sees("Bob's clues")
    ann.sees("Tap a word, then its place")


def test_one_ann_on_a_new_tab_and_a_laptop_and_no_impostor(server, table, sit, person):
    table.start()
    link = f"{server.url}/r/{table.room}"
    ann = sit(0)
    ann.study()
    assert ann.page.url == link
    ann.page.close()
    ann.page = ann.context.new_page()
    ann.page.goto(link)
    ann.sees_board(ann.answer)
    laptop, stranger = person("Ann", **LAPTOP), person("ann")
    laptop.page.goto(move_link(ann))
    laptop.sees_board(ann.answer)
    stranger.page.goto(link)
    stranger.page.get_by_label("Your name").fill("ann")
    stranger.press("Join")
    stranger.sees("There is already a player called Ann here.")
    assert stranger.page.locator(".word").count() == 0
    assert len(table.view()["players"]) == 3


def test_a_latecomer_watches_and_then_plays(server, table, answer, person):
    di = person("Di")
    di.join(f"{server.url}/r/{table.room}")
    di.sees("You're watching this game")
    table.play_board()
    play_on(table, 2)
    is_at(di, "Cy")  # a watcher follows the table without a tap
    table.next()
    di.sees("18 out of 18")
    table.start()
    di.study()


def test_plain_http_on_a_home_network(server, person):
    ann, bob = person("Ann", **LAPTOP), person("Bob")
    link = ann.open_room(f"http://{HOME_NETWORK_HOST}:{server.port}")
    assert ann.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    ann.press("Copy link")
    ann.sees("Copied.")
    ann.page.get_by_label("Message").press("ControlOrMeta+V")
    expect(ann.page.get_by_label("Message")).to_have_value(link)
    bob.page.goto(link)
    expect(bob.page.locator("input")).to_have_count(1)
    bob.join(link)
    ann.press("Start the game")
    bob.study()


def test_a_timer_ends_the_attempt_on_every_screen(table, sit):
    table.host.send("configure", guessing_seconds=1)
    table.start().write_all()
    bob = sit(1)
    bob.sees("A tough one!")
    assert table.view()["points"] == [0]


def test_the_host_gives_a_lost_seat_back(friends, person):
    ann, bob, _ = friends
    link = bob.page.url
    bob.page.close()
    ann.sees("not connected")
    again = person("Bob")
    again.page.goto(link)
    again.page.get_by_label("Your name").fill("Bob")
    again.press("Join")
    again.press("I am Bob: ask for my seat back")
    ann.sees(again.page.locator(".figure").inner_text())
    ann.press("Give the seat back")
    again.sees("Tap a word, then its place")


def test_a_room_code_can_be_typed_as_it_is_shown(server, person):
    ann, bob = person("Ann"), person("Bob")
    link = ann.open_room(server.url)
    bob.page.goto(server.url)
    bob.press("Enter a code")
    bob.page.get_by_label("Room code").fill("ABCD")
    bob.press("Join")
    bob.sees("There is no room with that code.")
    expect(ann.page.locator(".code")).not_to_be_empty()
    bob.page.get_by_label("Room code").fill(ann.page.locator(".code").inner_text())
    bob.press("Join")
    bob.page.wait_for_url(link)


def test_the_host_reorders_and_removes_seats(table, sit):
    ann, bob = sit(0), sit(1)
    ann.press("Players")
    ann.press("Move Cy up a seat")
    expect(bob.page.locator("main .roster b")).to_have_text(["Ann", "Cy", "Bob"])
    ann.press("Remove Bob")
    ann.press("Remove")
    bob.sees("The room's owner has removed you from the table.")
    assert len(table.view()["players"]) == 2
