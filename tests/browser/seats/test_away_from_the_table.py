"""The pinboard and the practice board are part of the room: who is there hears of everything."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from fourleaf.live.timings import Timings
from tests.browser.harness.alone import daily_answer
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.person import attempt
from tests.browser.harness.seating import go_away, link_of, second_tab
from tests.puzzles.test_pinboard import WEEK, Pinned, call
from tests.rooms.test_own_words import RUSSIAN, upload
from tests.support.client import answer_from, request
from tests.support.waiting import eventually

# Notes each request, and whether any is under way.
_REQUESTS = """{
  const real = fetch;
  Object.assign(window, { asked: [], open_requests: 0 });
  window.fetch = (url, options) => {
    asked.push(String(url));
    open_requests++;
    return real(url, options).finally(() => open_requests--);
  };
}"""


@pytest.fixture
def server(serve):
    """A player is here for as long as their page is open."""
    return serve(timings=Timings(request=0, grace=0))


def here(table):
    return [player["name"] for player in table.view()["players"] if player["here"]]


def test_players_at_a_pin_or_the_practice_count_as_here_and_are_one_tap_from_the_game(table, sit):
    ann = table.host
    pin, bob, learner = Pinned(ann), sit(1), sit(2)
    bob.page.goto(f"{link_of(table)}/pins/{pin.code}")
    bob.sees("Ann's clues")
    learner.follow("Learn in one minute")
    learner.sees("MONKEY")
    eventually(lambda: here(table) == ["Bob", "Cy"])
    with ann.socket() as host:
        host.send("call")
        bob.sees("The group is called to a game.")
        host.send("start")
        for someone in (bob, learner):
            someone.sees("The game has begun.")
            someone.follow("Go there")
            someone.study()
    bob.press("Menu")
    bob.follow("Pinboard")  # it is there during a game too
    bob.sees("Ann's board")


def test_somebody_who_joins_at_a_pin_has_the_room_at_home_and_is_told_of_a_removal(table, person):
    di = person("Di")
    di.page.goto(f"{link_of(table)}/pins/{Pinned(table.host).code}")
    di.field("Your name").fill("Di")
    di.press("Join")
    di.sees("Ann's clues")
    di.page.wait_for_function("() => localStorage['fourleaf:people'].includes('Bob')")
    second_tab(di, table.server.url).sees("Your rooms")
    with table.players[0].socket() as ann:
        ann.send("remove", player=ann.view["players"][-1]["id"])
    di.sees("The room's owner has removed you from the table.")


def test_the_group_can_be_called_again_straight_after_a_game(table, sit):
    ann = sit(0)
    ann.page.goto(f"{link_of(table)}/pins")
    for _ in range(2):
        ann.press("Call the group to a game")
        ann.sees("The group has been called")
        assert table.view()["called"]
        table.play_game()


def test_each_solve_line_and_heart_is_new_until_its_writer_has_seen_it(table, sit):
    writer, bob, _ = table
    first, second = Pinned(writer), Pinned(writer)
    first.solve(bob)
    second.solve(bob)
    second.post(bob, "lines", text="Ha!")
    ann = sit(0)
    ann.follow("Bob left you a line")
    news = ann.page.locator(".waiting b")
    expect(news).to_have_text(["Bob left you a line", "Bob solved yours"])
    for title, left in (("left you a line", ["Bob solved yours"]), ("solved yours", [])):
        with ann.page.expect_response("**/pins?limit=1"):
            ann.follow(title)
        ann.follow("Back to the pinboard")
        ann.sees("Your board")
        expect(news).to_have_text(left)
    first.post(bob, "applause", side=0)
    expect(news).to_have_text(["Bob applauded your clue"])


def test_a_writer_or_the_owner_takes_a_board_down_and_a_blank_one_is_discarded(table, sit):
    for writer in table:
        Pinned(writer)
    ann, bob = sit(0), sit(1)
    for someone, offered, title in ((bob, 1, "Your board"), (ann, 2, "Cy's board")):
        someone.page.goto(f"{link_of(table)}/pins")
        someone.press("Take a board down")
        expect(someone.button(re.compile("Take a board down:"))).to_have_count(offered)
        someone.press(f"Take a board down: {title}")
        someone.press("Remove")
        expect(someone.page.locator(".pins b", has_text=title)).to_have_count(0)
    expect(bob.page.locator(".pins b")).to_have_text(["Ann's board"])

    ann.press("Pin a board")
    ann.study()
    upload(table, RUSSIAN, "use=alone", by=table.players[0])
    ann.follow("Close this board")
    ann.press("Discard it")
    ann.press("Remove")
    ann.press("Pin a board")
    ann.study()
    assert {word for card in ann.answer for word in card} <= set(RUSSIAN)


def test_the_weeks_total_says_what_it_counts_and_is_still_there_on_monday(table, sit, clock):
    clock.skip(-clock.now() % WEEK + 60)
    Pinned(table.players[0]).solve(table.players[1], 4)
    ann = sit(0)
    ann.page.goto(f"{link_of(table)}/pins")
    ann.sees("This week, on boards that you wrote or solved: 4 out of 6")
    clock.skip(WEEK)
    ann.page.reload()
    ann.sees("Last week: 4 out of 6")
    expect(ann.text("This week")).to_have_count(0)


def test_a_shared_daily_reaches_the_room_as_soon_as_it_is_finished(server, table, sit):
    ann, today = sit(0, **PHONE, timezone_id="UTC"), datetime.now(UTC).date()
    ann.page.goto(f"{link_of(table)}/pins")
    ann.tap(ann.text("Today's daily results"))
    ann.press("Show my results here")
    ann.sees("Finish today's clover")
    ann.follow("Daily clover")
    with ann.page.expect_response("**/dailies/*"):
        attempt([ann], daily_answer(server))
    go_away(ann)
    solver, path = "b" * 32, f"/api/daily/{today}"
    cards = request(server, "GET", path, token=solver).json()["cards"]
    layout = answer_from(daily_answer(server), cards)
    request(server, "POST", f"{path}/attempts", {"layout": layout, "attempt": 1}, token=solver)
    shown = call(table.at(1), "PUT", f"rooms/{table.room}/dailies/{today}", {"solver": solver})
    assert {result["name"]: result["points"] for result in shown["results"]} == {"Ann": 6, "Bob": 6}


def test_the_lobby_the_pinboard_and_a_pin_poll_nothing_while_the_socket_is_open(table, person):
    host, bob, _ = table
    pin, ann = Pinned(host), person("Ann")
    Pinned(bob)
    ann.context.add_init_script(_REQUESTS)
    ann.page.clock.install()
    pages = {
        f"#token={host.token}": "Pinboard: 1 board to solve",
        "/pins": "Bob's board",
        f"/pins/{pin.code}": "Your board is pinned",
    }

    def asked_in(seconds):
        """In steps after each of which a ping has been answered, or the socket is given up."""
        ann.page.evaluate("asked.length = 0")
        for _ in range(seconds // 3):
            ann.page.clock.run_for(3000)
            table.view()
            ann.page.wait_for_function("() => !open_requests")
        return ann.page.evaluate("asked")

    for page, text in pages.items():
        ann.page.goto(link_of(table) + page)
        ann.sees(text)
        eventually(lambda: here(table) == ["Ann"])
        asked_in(6)  # what a page asks as it opens
        assert asked_in(63) == [], page
    pin.solve(bob)
    ann.sees("6 points")
