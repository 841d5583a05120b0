"""The daily clover and puzzle links after a lost reply, a second tab, a reload and midnight."""

import json
import re
from datetime import UTC, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness.alone import (
    CLUES,
    begin_puzzle,
    daily_answer,
    give_name,
    lose_next_reply,
    written_puzzle,
)
from tests.browser.harness.chromium import LAPTOP, PHONE
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.person import attempt, spoiled
from tests.browser.harness.seating import second_tab

DAY = timedelta(1)


@pytest.fixture
def ann(person):
    return person("Ann", **LAPTOP, timezone_id="UTC")


@pytest.fixture(params=["daily", "puzzle"])
def lying(request, server, ann):
    """Opens a board for Ann, and gives its answer."""
    if request.param == "daily":
        ann.page.goto(f"{server.url}/daily")
        return daily_answer(server)
    link, answer = written_puzzle(server)
    ann.page.goto(link)
    give_name(ann)
    return answer


@pytest.mark.intercepts
def test_checking_other_cards_after_a_lost_reply_shows_the_attempt_that_counted(ann, lying):
    lose_next_reply(ann, "attempts")
    attempt([ann], spoiled(lying, 1))
    ann.sees("Can't reach the game")
    ann.turn(lying[0][0])
    ann.press("Check it")
    ann.sees("already been checked")
    ann.sees_board([*lying[:3], None])
    attempt([ann], lying)
    ann.sees("4 points")


def test_laid_cards_outlast_a_reload_and_a_tab_left_behind_catches_up(ann, lying):
    ann.lay_out([*lying[:3], None])
    ann.page.reload()
    ann.sees_board([*lying[:3], None])
    ann.lay_out(spoiled(lying, 1))
    attempt([second_tab(ann)], lying)
    ann.press("Check it")
    ann.sees("6 points")


@pytest.mark.intercepts
def test_a_board_catches_up_by_itself_when_the_network_returns(server, ann):
    ann.page.goto(f"{server.url}/daily")
    lose_next_reply(ann, "attempts")
    attempt([ann], daily_answer(server))
    ann.sees("Can't reach the game")
    ann.context.set_offline(True)
    ann.page.wait_for_function("() => !navigator.onLine")
    ann.context.set_offline(False)
    ann.sees("6 points")


@pytest.mark.parametrize("presses_again", [True, False])
@pytest.mark.intercepts
def test_a_writer_whose_reply_was_lost_sees_the_clues_that_were_stored(server, ann, presses_again):
    begin_puzzle(ann, server.url)
    ann.type_clues(CLUES)
    lose_next_reply(ann, "clues")
    ann.press("Done")
    ann.sees("Can't reach the game")
    ann.clue_fields().last.fill(ann.answer[0][0])  # a clue that the referee would refuse
    if presses_again:
        ann.press("Done")
        ann.sees("already been handed in")
        expect(ann.page.locator(".clover")).to_contain_text("1004")
        expect(ann.page.get_by_label("Link", exact=True)).to_have_value(ann.page.url)
    ann.page.goto(server.url)
    ann.sees("1001, 1002, 1003, and 1004")


def test_a_puzzle_that_the_last_release_remembered_opens_with_its_drafts(server, ann):
    made = ann.page.request.post(f"{server.url}/api/puzzles", data={}).json()
    known = [{"code": made["puzzle"], "token": made["token"], "clues": ["seldom"], "at": 1}]
    ann.page.goto(server.url)
    ann.page.evaluate("known => localStorage['fourleaf:puzzles'] = known", json.dumps(known))
    ann.page.reload()
    ann.follow("seldom")
    give_name(ann)
    expect(ann.clue_fields().first).to_have_value("seldom")


@pytest.fixture
def late(server, clock, person):
    """Mum at 23:55, four days into a streak. Gives her, two answers, and a way past midnight."""
    today = datetime.now(UTC).date()
    midnight = datetime.combine(today + DAY, time(), UTC)
    mum = person("Mum", **PHONE, timezone_id="UTC")
    mum.page.clock.install(time=midnight - timedelta(minutes=5))
    clock.skip(midnight.timestamp() - clock.now())
    answers = daily_answer(server, today), daily_answer(server, today + DAY)
    mum.page.goto(server.url)
    streak = json.dumps({"day": str(today - DAY), "length": 4})
    mum.page.evaluate("streak => localStorage['fourleaf:streak'] = streak", streak)
    mum.follow("Daily clover")
    return mum, *answers, lambda: mum.page.clock.fast_forward("06:00")


def test_a_board_begun_before_midnight_can_be_finished_after_it_and_counts(late):
    mum, old, new, pass_midnight = late
    attempt([mum], spoiled(old, 1))
    mum.sees("Last attempt!")
    pass_midnight()
    mum.page.reload()
    mum.sees_board([*old[:3], None])
    assert layout_faults(mum) + wcag_faults(mum) == []
    attempt([mum], old)
    mum.sees("Your streak: 5 days. A new clover has grown.")
    mum.follow("Today's clover")
    expect(mum.card(new[0][0])).to_be_visible()
    mum.sees_board([None] * 4)
    expect(mum.page.get_by_role("link", name="Yesterday's clover")).to_be_hidden()


def test_a_page_left_open_offers_the_new_board_and_the_old_one_still_mends_the_streak(late):
    mum, old, new, pass_midnight = late
    mum.lay_out([old[0], None, None, None])
    expect(mum.page.get_by_role("link", name="Today's clover")).to_be_hidden()
    pass_midnight()
    mum.follow("Today's clover")
    mum.sees("Yesterday's clover")
    attempt([mum], new)
    mum.sees("Your streak: 1 day")
    mum.follow("Yesterday's clover")
    mum.sees_board([old[0], None, None, None])
    attempt([mum], old)
    mum.sees("Your streak: 6 days")


@pytest.mark.parametrize("page", ["daily", "p"])
@pytest.mark.intercepts
def test_a_board_that_cannot_be_fetched_offers_another_try(server, ann, page):
    ann.page.route("**/api/**", lambda call: call.abort(), times=1)
    ann.page.goto(f"{server.url}/{page}")
    ann.sees("Can't reach the game")
    ann.press("Try again")
    ann.sees("Check it" if page == "daily" else "Show me the cards")


@pytest.mark.intercepts
def test_a_puzzle_is_seen_to_be_handed_in_while_its_address_is_still_on_its_way(server, ann):
    begin_puzzle(ann, server.url)
    held = []
    ann.page.route("**/api/site*", lambda call: held.append(call))
    ann.write(CLUES)
    ann.sees("Write another")
    expect(ann.clue_fields()).to_have_count(0)
    expect(ann.page.locator("input.link")).to_have_count(0)
    [call] = held
    call.continue_()
    expect(ann.page.locator("input.link")).to_have_value(re.compile("/p/"))
