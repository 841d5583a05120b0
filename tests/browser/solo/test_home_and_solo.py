"""What waits on the home page, and what is played from it alone."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from fourleaf.book.daily import board_for
from tests.browser.harness.alone import (
    CLUES,
    begin_puzzle,
    daily_answer,
    give_name,
    lose_next_reply,
    written_puzzle,
)
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.inspection import layout_faults
from tests.browser.harness.person import attempt, spoiled
from tests.browser.harness.seating import store
from tests.puzzles.test_pinboard import Pinned
from tests.rooms.test_own_words import RUSSIAN, upload
from tests.support.client import Table, answer_from, request


def solve_puzzle(server, link, lying):
    path, token = f"/api/puzzles/{link.split('/')[-1]}", "c" * 32
    layout = answer_from(lying, request(server, "GET", path, token=token).json()["cards"])
    body = {"layout": layout, "attempt": 1, "name": "Flo"}
    request(server, "POST", f"{path}/attempts", body, token=token).json()


def end_the_game(someone):
    someone.from_menu("End this game", "End this game")
    someone.sees("Who is here")


def test_home_shows_all_that_waits_and_keeps_its_main_button_in_sight(server, table, sit):
    ann, today = sit(0, **PHONE, timezone_id="UTC"), datetime.now(UTC).date()
    store(ann, "streak", {"day": str(today - timedelta(1)), "length": 4})
    ann.page.goto(server.url)
    ann.sees("One board a day, the same for everybody. Your streak: 4 days.")
    ann.follow("Daily clover")
    attempt([ann], daily_answer(server))
    ann.sees("6 points")
    ann.page.goto(f"{server.url}/p")
    give_name(ann)
    ann.write(CLUES)
    solve_puzzle(server, puzzle := ann.page.url, ann.answer)
    ann.page.goto(server.url)
    ann.press("Play solo")
    ann.study()
    Pinned(table.at(1))
    Pinned(table.at(0)).solve(table.at(2))
    table.start().write_all()

    ann.page.goto(server.url)
    waiting = ann.page.locator(".waiting b")
    expect(waiting).to_have_text(["A game is on", re.compile("1 board to solve")])
    ann.sees("Done: 6 points. Your streak: 5 days.")
    expect(ann.button("Start a new room")).to_be_in_viewport(ratio=1)
    assert layout_faults(ann) == []
    ann.press("3 more")
    rest = ["Finish your solo game", "Cy solved yours", "1 new result for your puzzle"]
    expect(waiting).to_contain_text(rest)
    ann.follow("1 new result")
    ann.sees("Flo")
    assert ann.page.url == puzzle
    ann.page.go_back()
    expect(ann.button("2 more")).to_be_visible()


def test_solo_cards_follow_the_language_and_a_room_that_a_friend_joined_is_a_group(server, person):
    mum = person("Mum")
    mum.page.goto(server.url)
    mum.field("Your name").fill("Mum")
    mum.press("Play solo")
    mum.study()
    table = Table(server, mum.page.url.split("/")[-1])
    end_the_game(mum)
    mum.page.goto(server.url)
    mum.from_menu("Language and display")
    mum.choose("Language", "Deutsch")
    mum.lang = "de"
    mum.press("Play solo")
    mum.study()
    assert table.view()["language"] == "de"
    end_the_game(mum)

    table.join("Ola")
    mum.sees("Ola")
    mum.page.goto(server.url)
    mum.press("Play solo")
    mum.study()
    players = Table(server, mum.page.url.split("/")[-1]).view()["players"]
    assert [bool(player.get("bot")) for player in players] == [False, True, True]
    mum.page.goto(server.url)
    expect(mum.page.locator(".rooms b")).to_have_text([re.compile("Mum.*Ola")])


def test_a_solo_room_with_words_that_bots_cannot_play_opens_and_says_what_to_change(server, person):
    mum = person("Mum")
    mum.page.goto(server.url)
    with mum.page.expect_response("**/api/rooms") as made:
        mum.press("Play solo")
    mum.study()
    end_the_game(mum)
    seated = made.value.json()
    table = Table(server, seated["room"])
    upload(table, RUSSIAN, "use=alone", by=table.adopt(seated["token"]))
    mum.page.goto(server.url)
    mum.press("Play solo")
    mum.sees("The bots can't play with these words.")


def test_each_daily_counts_in_its_language_and_a_shared_link_opens_that_board(server, person):
    allowed = ["clipboard-read", "clipboard-write"]
    ann = person("Ann", **PHONE, timezone_id="UTC", permissions=allowed)
    day = datetime.now(UTC).date() - timedelta(1)
    french = [list(card) for card in board_for(day, "fr").lying]
    ann.page.goto(server.url)
    ann.press("Past days")
    ann.follow(re.compile(f"^{day:%a}, {day:%b} {day.day} "))
    attempt([ann], daily_answer(server, day))
    ann.sees("A past day doesn't count for your streak.")
    ann.page.goto(f"{server.url}/daily?day={day}&lang=fr")
    for _ in range(2):
        attempt([ann], spoiled(french, 1))
        ann.sees(re.compile("Last attempt!|3 points"))
    ann.press("Share my result")
    ann.sees("Copied.")
    link = ann.page.evaluate("navigator.clipboard.readText()").split()[-1]
    ann.press("Figures and past days")
    expect(ann.page.locator(".past-days a").nth(1)).to_contain_text("3 points")
    expect(ann.page.locator(".figures li")).to_have_text(["1 played", "0 streak", "0 best streak"])
    ann.page.goto(server.url)
    ann.press("Past days")
    expect(ann.page.locator(".past-days a").nth(1)).to_contain_text("6 points")
    bob = person("Bob")
    bob.page.goto(link)
    expect(bob.page.locator("main h1")).to_contain_text(", ".join(board_for(day, "fr").clues))


@pytest.mark.intercepts
def test_a_puzzle_refuses_a_name_at_its_field_keeps_a_draft_and_can_be_deleted(server, person):
    ann = person("Ann")
    ann.page.goto(written_puzzle(server)[0])
    ann.field("Your name").fill("\u200b")
    ann.press("Show me the cards")
    expect(ann.page.locator("form [role=alert]")).not_to_be_empty()
    begin_puzzle(ann, server.url)
    ann.type_clues(CLUES)
    ann.page.reload()
    expect(ann.clue_fields().last).to_have_value(CLUES[-1])
    ann.press("Done")
    ann.press("Delete this puzzle")
    link = ann.page.url
    ann.sees("Its link stops working")
    lose_next_reply(ann, f"api/puzzles/{link.split('/')[-1]}")
    ann.press("Delete this puzzle")
    ann.sees("Can't reach the game")
    for _ in range(2):
        ann.press("Delete this puzzle")
    ann.sees("Start a new room")
    expect(ann.text("Your puzzles")).to_have_count(0)
    ann.page.goto(link)
    ann.sees("There is no puzzle at this link.")


def test_a_puzzle_that_was_deleted_elsewhere_leaves_the_home_page(server, person):
    ann = person("Ann")
    with ann.page.expect_response("**/api/puzzles") as made:
        ann.page.goto(f"{server.url}/p")
    puzzle = made.value.json()
    give_name(ann)
    ann.write(CLUES)
    request(server, "DELETE", f"/api/puzzles/{puzzle['puzzle']}", token=puzzle["token"]).json()
    ann.page.reload()
    ann.sees("There is no puzzle at this link.")
    ann.follow("Fourleaf home")
    ann.sees("Start a new room")
    expect(ann.text("Your puzzles")).to_have_count(0)
