import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import LAPTOP, PHONE
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.person import attempt, spoiled
from tests.browser.harness.seating import add_player, go_away
from tests.puzzles.test_pinboard import NOTES, WEEK, Pinned, call, listed

DAY = 86400


def open_pinboard(someone):
    someone.page.locator("main h1").wait_for(state="attached")  # the menu needs a view
    someone.press("Menu")
    someone.tap(someone.page.locator("dialog").get_by_role("link", name="Pinboard"))


def pin_a_board(someone, note=None):
    someone.press("Pin a board")
    someone.study()
    if note:
        someone.press("Add a note for the reveal")
        someone.page.locator("dialog input").first.fill(note)
        someone.press("Close and keep")
    clues = someone.write()
    someone.sees("Your board is pinned")
    return someone.answer, clues


def open_pin(someone, table, pin):
    someone.page.goto(f"{table.server.url}/r/{table.room}/pins/{pin.code}")


def test_three_people_who_are_never_online_together_play_a_week_into_the_record(
    server, clock, person
):
    clock.skip(-clock.now() % WEEK + 4 * DAY + 60)  # to a Monday, as 1970 began on a Thursday
    ann, bob, cy = person("Ann"), person("Bob"), person("Cy", **LAPTOP)
    link = ann.open_room(server.url)
    ann.press("Settings")
    ann.press("Name this room")
    ann.page.get_by_label("The room's name").fill("Sunday lot")
    ann.press("Save")
    expect(ann.page.locator("header")).to_contain_text("Sunday lot")
    expect(ann.page.locator("dialog")).to_have_count(1)
    ann.close_sheet()
    open_pinboard(ann)
    anns, clues = pin_a_board(ann, note="Think of Gran's kitchen")
    go_away(ann)

    clock.skip(DAY)
    bob.join(link)
    bob.follow("Pinboard: 1 board to solve")
    bob.follow("Ann's board")
    attempt([bob], anns)
    bob.sees("Think of Gran's kitchen")
    bob.press(f"Applaud {clues[0]}: 0")
    expect(bob.button(f"Applaud {clues[0]}: 1")).to_be_visible()
    bob.page.get_by_label("Leave a line").fill("<b>Lovely</b>")
    bob.press("Send")
    bob.sees("<b>Lovely</b>")
    bob.follow("Back to the pinboard")
    bobs, _ = pin_a_board(bob)
    go_away(bob)

    clock.skip(2 * DAY)
    server.restart()
    cy.join(link)
    cy.page.goto(server.url)
    cy.follow("Sunday lot: 2 boards to solve")
    attempt([cy], spoiled(bobs, 1))
    cy.sees("Last attempt!")
    attempt([cy], bobs)
    cy.follow("Next: Ann's board")
    cy.sees("Ann's clues")
    attempt([cy], anns)
    cy.sees("Bob: 6 points")
    cy.sees("<b>Lovely</b>")
    cy.follow("Back to the pinboard")
    cy.sees("This week, on boards that you wrote or solved: 16 out of 18")
    go_away(cy)

    clock.skip(3 * DAY)
    ann.page.goto(server.url)
    ann.follow("Cy solved yours")
    ann.sees("<b>Lovely</b>")
    ann.follow("Next: Bob's board")
    attempt([ann], bobs)
    ann.follow("Back to the pinboard")
    ann.sees("This week, on boards that you wrote or solved: 22 out of 24")
    expect(ann.page.get_by_text("Cy solved yours")).to_have_count(0)
    go_away(ann)

    clock.skip(DAY)
    bob.page.goto(link)
    bob.sees("Who is here")
    bob.from_menu("Record of Legends")
    week = bob.page.locator(".legends li")
    expect(week).to_contain_text(re.compile("22/24Ann, Bob,? and Cy.*a house rule"))
    expect(week.locator("button, .tag")).to_have_count(0)
    bob.sees("Think of Gran's kitchen")


def test_the_pinboard_and_a_writers_page_follow_what_the_others_do(table, sit):
    ann = sit(0)
    open_pinboard(ann)
    ann.sees("No time to meet?")
    Pinned(table.at(1))
    ann.sees("Bob's board")
    own = Pinned(table.at(0))
    ann.follow("Your board")
    ann.sees("Nobody has tried it yet.")
    own.attempt(table.at(2), 1, 2)
    ann.page.reload()  # the room is not told of a first attempt, or anybody could count them
    ann.press("First attempt")
    expect(ann.page.locator("dialog .card")).to_have_count(4)
    ann.close_sheet()
    own.attempt(table.at(2), 2, 3)
    ann.sees("3 points")


def test_a_board_that_was_begun_is_resumed_with_its_clues_and_notes(table, sit):
    ann = sit(0)
    open_pinboard(ann)
    ann.press("Pin a board")
    clues, dealt = ann.type_clues(), ann.answer
    ann.press("Add a note for the reveal")
    ann.page.locator("dialog input").first.fill("Because")
    ann.press("Close and keep")
    ann.follow("Close this board")
    ann.press("Finish your board")
    ann.study()
    assert ann.answer == dealt
    ann.press("Done")
    ann.sees("Because")
    ann.follow("Back to the pinboard")
    expect(ann.button("Pin a board")).to_be_visible()
    [row] = listed(table.at(1))["pins"]
    assert call(table.at(1), "GET", f"puzzles/{row['puzzle']}")["clues"] == clues


def test_a_link_to_a_pin_seats_a_newcomer_and_one_whose_seat_is_gone(table, person):
    pin, di = Pinned(table.host), person("Di")
    for _ in range(2):
        open_pin(di, table, pin)
        di.page.get_by_label("Your name").fill("Di")
        di.press("Join")
        di.sees("Ann's clues")
        table.host.send("remove", player=table.view()["players"][-1]["id"])


def test_a_shared_device_asks_who_holds_it_and_keeps_their_boards_apart(table, sit):
    pin = Pinned(table.at(2))
    phone = sit(0)
    add_player(phone, "Di")
    open_pinboard(phone)
    phone.press("I'm Di")
    phone.follow("Cy's board")
    phone.press("I'm Di")
    attempt([phone], pin.lying)
    phone.tap(phone.page.locator("button.cheers").nth(2))
    expect(phone.page.locator("button.cheers").nth(2)).to_have_text("1")
    open_pin(phone, table, pin)
    phone.sees("Who is playing?")
    assert wcag_faults(phone) == []
    phone.press("I'm Ann")
    phone.sees_board([None] * 4)
    phone.follow("Close this board")
    phone.follow("Back to the room")
    phone.sees("Who is here")
    table.host.send("add_score", date="2024-05-01", players=["A", "B", "C"], decoys=1, total=9)
    with phone.page.expect_response("**/highlights"):
        phone.from_menu("Record of Legends")
    phone.sees("played with the box")
    expect(phone.page.get_by_text(NOTES[2])).to_have_count(0)


def test_a_call_shows_first_on_the_others_home_pages(table, sit, server, clock):
    Pinned(table.host)
    bob = sit(1)
    go_away(bob)
    clock.skip(DAY)
    clock.ring()
    ann = sit(0)
    open_pinboard(ann)
    ann.press("Call the group to a game")
    ann.sees("The group has been called")
    bob.page.goto(server.url)
    expect(bob.page.locator(".waiting b")).to_have_text(
        ["A game is starting", re.compile("Ann, Bob,? and Cy: 1 board to solve")]
    )


def test_daily_results_show_between_those_who_choose_to_once_they_have_finished(table, sit, server):
    today = datetime.now(UTC).date()
    answer = [list(card) for card in server.run(server.site.daily.board(today)).lying]
    ann, bob = (sit(seat, **PHONE, timezone_id="UTC") for seat in (0, 1))
    for someone in (ann, bob):
        room = f"{someone.page.url}/pins"
        open_pinboard(someone)
        someone.tap(someone.page.get_by_text("Today's daily results"))
        someone.press("Show my results here")
        someone.sees("Finish today's clover")
        expect(someone.page.locator(".daily-results")).to_have_count(0)
        someone.follow("Daily clover")
        attempt([someone], answer)
        someone.sees("6 points")
        someone.page.goto(room)
        someone.sees("6 points")
    expect(bob.page.locator(".daily-results b")).to_have_text(["Ann", "Bob"])
    assert layout_faults(bob) + wcag_faults(bob) == []
    ann.press("Stop showing mine")
    expect(ann.page.locator(".daily-results")).to_have_count(0)
    bob.page.reload()
    expect(bob.page.locator(".daily-results b")).to_have_text(["Bob"])


@pytest.mark.parametrize(
    "device",
    [PHONE, {**PHONE, "locale": "de", "color_scheme": "dark"}, LAPTOP],
    ids=["phone", "german", "laptop"],
)
def test_the_pinboards_screens_fit_and_are_accessible(table, sit, server, device):
    ann, bob, cy = table
    ann.send("configure", title="Sunday lot", decoys=6 if "locale" in device else 1)
    own, solved, waiting, _ = Pinned(ann), Pinned(bob), Pinned(cy), Pinned(bob)
    own.solve(bob, 3)
    own.attempt(cy, 1, 2)
    solved.solve(cy)
    solved.solve(ann, 2)
    for pin in (own, solved):
        pin.post(bob, "lines", text="I should have seen that one coming!")
    someone = sit(0, **device)
    room = f"/r/{table.room}"
    screens = {
        room: ".pins.waiting a",
        f"{room}/pins": ".pins.waiting a",
        "/": ".pins.waiting a",
        f"{room}/pins/{own.code}": ".pin-lines li",
        f"{room}/pins/{solved.code}": ".pin-lines li",
        f"{room}/pins/{waiting.code}": ".tabletop",
        f"{room}/pins/{Pinned(ann, None).code}": ".leaf input",
    }
    for path, ready in screens.items():
        someone.page.goto(server.url + path)
        expect(someone.page.locator(ready).first).to_be_visible()
        assert layout_faults(someone) + wcag_faults(someone) == [], path
        if path != "/":
            expect(someone.page.locator(".bar .button:visible").last).to_be_in_viewport(ratio=1)


@pytest.mark.intercepts
@pytest.mark.double_taps
def test_a_lost_network_a_double_tap_and_back_deal_one_board(table, sit):
    ann, asked = sit(0, **LAPTOP), []
    open_pinboard(ann)
    ann.sees("No time to meet?")
    ann.context.route("**/api/**/pins", lambda route: route.abort())
    ann.press("Pin a board")
    expect(ann.page.locator(".toast")).to_be_visible()
    ann.context.unroute("**/api/**/pins")
    ann.page.on("request", lambda request: asked.append((request.method, request.url[-5:])))
    ann.tap(ann.button("Pin a board"), click_count=2)
    ann.study()
    ann.page.go_back()
    ann.press("Finish your board")
    ann.study()
    assert asked.count(("POST", "/pins")) == 1


def test_a_long_pinboard_shows_a_few_boards_and_the_rest_when_asked(table, sit):
    for writer in (0, 1) * 5:
        Pinned(table.at(writer))
    ann = sit(0)
    open_pinboard(ann)
    expect(ann.page.locator(".pins a")).to_have_count(6)
    ann.press("More boards")
    expect(ann.page.locator(".pins b")).to_have_text(["Bob's board"] * 5 + ["Your board"] * 5)
    expect(ann.button("More boards")).to_be_hidden()


@pytest.mark.intercepts
def test_a_browser_with_no_storage_keeps_its_seat_between_the_room_and_a_pin(table, person):
    Pinned(table.host)
    di = person("Di")
    di.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    di.context.route("**/api/keyring", lambda route: route.abort())
    di.join(f"{table.server.url}/r/{table.room}")
    di.follow("Pinboard: 1 board to solve")
    di.follow("Ann's board")
    di.follow("Close this board")
    di.sees("Ann's board")
    assert "token" not in di.page.url
