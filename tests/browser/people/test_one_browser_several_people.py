"""A browser holds people, each with their own things, which merge and can be forgotten."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.harness.alone import CLUES, begin_puzzle, daily_answer, written_puzzle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.person import attempt, spoiled
from tests.browser.harness.seating import (
    add_player,
    carrying_link,
    forget,
    is_saved,
    link_of,
    second_tab,
    store,
)
from tests.browser.seats.test_notifications import _PUSH
from tests.push.notified import bodies, key_of, wait
from tests.puzzles.test_pinboard import Pinned
from tests.support.client import refused, request, seat_table


def days_ago(days):
    return str(datetime.now(UTC).date() - timedelta(days))


def test_dad_on_mums_laptop_says_that_he_is_not_mum_and_gets_his_own(server, table, sit):
    laptop, (puzzle, lying) = sit(0, **PHONE, timezone_id="UTC"), written_puzzle(server)
    laptop.page.goto(f"{server.url}/daily")
    attempt([laptop], daily_answer(server))
    laptop.sees("6 points")
    laptop.page.goto(puzzle)
    laptop.press("Show me the cards")
    attempt([laptop], spoiled(lying, 1))
    laptop.sees("Last attempt!")

    laptop.press("Not Ann?")
    laptop.field("Somebody new: your name").fill("Dad")
    laptop.press("That's me")
    expect(laptop.field("Your name", exact=True)).to_have_value("Dad")
    laptop.press("Show me the cards")
    laptop.sees_board([None] * 4)
    laptop.page.goto(f"{server.url}/daily")
    laptop.sees("Check it")
    laptop.sees_board([None] * 4)
    laptop.page.goto(link_of(table))
    laptop.press("Join")
    expect(laptop.page.locator("main .roster li", has_text="you")).to_contain_text("Dad")

    visit = second_tab(laptop, server.url)
    visit.press("I'm Ann")
    visit.sees("Done: 6 points. Your streak: 1 day.")
    laptop.page.goto(server.url)
    laptop.sees("One board a day")
    laptop.from_menu("Your rooms, streak and puzzles", "Forget Dad")
    forget(laptop, "Forget Dad")
    laptop.sees("Done: 6 points.")
    expect(laptop.field("Your name")).to_have_value("Ann")


def test_a_tablet_goes_on_without_its_first_player_and_each_has_the_room_at_home(server, person):
    tablet = person("Ann")
    tablet.open_room(server.url)
    add_player(tablet, "Kid")
    home = second_tab(tablet, server.url)
    home.press("I'm Kid")
    expect(home.page.locator(".rooms b")).to_have_text(["Ann and Kid"])
    tablet.from_menu("Ann's seat", "Leave the room", "Leave the room")
    tablet.sees("you · host")
    tablet.page.reload()
    expect(tablet.page.locator("main .roster li")).to_contain_text(["Kid"])


def test_taking_in_another_phones_dead_run_keeps_the_streak_the_best_and_todays_result(
    server, person
):
    new, old = (person("Ann", **PHONE, timezone_id="UTC") for _ in range(2))
    for phone, day, length, best in ((new, 1, 1, 5), (old, 5, 3, 3)):
        phone.page.goto(server.url)
        store(phone, "streak", {"day": days_ago(day), "length": length, "best": best})
    old.page.goto(f"{server.url}/daily")  # it has a solver of its own, who has not played
    old.sees("Check it")
    new.page.goto(f"{server.url}/daily")
    attempt([new], daily_answer(server))
    new.sees("Your streak: 2 days")
    new.page.goto(carrying_link(old, server))
    with new.page.expect_event("load"):
        new.press("Bring them here")
    new.follow("Daily clover")
    new.sees("6 points")
    new.press("Figures and past days")
    expect(new.page.locator(".figures li")).to_have_text(["5 played", "2 streak", "5 best streak"])


def test_two_browsers_with_one_cookie_and_a_wipe_under_an_open_tab_lose_no_room(server, person):
    safari = person("Ann")
    safari.open_room(server.url)
    is_saved(safari)
    app = person("Ann", **PHONE, storage_state=safari.context.storage_state())
    for browser in (app, safari):
        browser.open_room(server.url)
        is_saved(browser)
    safari.page.evaluate("localStorage.clear()")
    safari.press("Add a bot")
    safari.sees("Sprout")
    for browser in (safari, app):
        browser.page.goto(f"{server.url}/healthz")
        browser.page.evaluate("localStorage.clear()")
        browser.page.goto(server.url)
        expect(browser.page.locator(".rooms li")).to_have_count(3)


def test_forgetting_everything_warns_an_owner_and_does_what_it_says_in_every_tab(server, person):
    ann, other_phone = person("Ann"), person("Ann")
    room = ann.open_room(server.url)
    begin_puzzle(ann, server.url)
    ann.write(CLUES)
    puzzle = ann.page.url.split("/")[-1]
    other_phone.page.goto(carrying_link(ann, server))
    other_phone.press("Bring them here")
    other_phone.sees("Your rooms")
    tab = second_tab(ann, room)
    tab.sees("Who is here")
    ann.close_sheet()
    ann.press("Forget everything")
    ann.sees("You own Ann. Hand it on first")
    ann.sees("The puzzles that you sent are deleted")
    forget(ann)
    tab.page.wait_for_url(f"{server.url}/")
    for someone in (tab, ann):
        expect(someone.field("Your name")).to_have_value("")
    assert ann.context.cookies() == [] and ann.page.evaluate("localStorage.length") == 0
    with refused("no_such_puzzle"):
        request(server, "GET", f"/api/puzzles/{puzzle}", token="a" * 32).json()
    other_phone.page.goto(room)
    other_phone.sees("you · host")


def test_on_a_shared_tablet_notifications_are_for_whoever_turned_them_on(
    serve, person, push_service
):
    server = serve(push_services=push_service.alone())
    table, phone = seat_table(server, ["Gran"]), push_service.phone(key_of(server))
    tablet = person("Olga")
    tablet.context.add_init_script(f"({_PUSH})({json.dumps(phone.subscription)}, 'granted')")
    tablet.join(link_of(table))
    tablet.sees("Who is here")
    tablet.from_menu("Players", "Add a player on this device")
    tablet.field("Their name").fill("Kid")
    tablet.press("Add")
    expect(tablet.page.locator("main .roster").get_by_text("on this device")).to_have_count(2)
    tablet.page.goto(f"{link_of(table)}/pins")
    tablet.press("I'm Kid")
    tablet.tap(tablet.page.get_by_role("switch"))
    expect(tablet.page.get_by_role("switch")).to_be_checked()
    tablet.press("Pin a board")
    tablet.press("I'm Kid")
    tablet.write(CLUES)
    tablet.sees("Your board is pinned")
    pin = Pinned.__new__(Pinned)
    pin.code, pin.lying = tablet.page.url.split("/")[-1].split("?")[0], tablet.answer
    tablet.page.goto("about:blank")
    wait(600, server)
    pin.solve(table.players[0])
    wait(3600, server)
    assert bodies(phone) == ["Gran solved your board."]
