"""What a reveal says and to whom, what a TV shows, and what the record keeps."""

import csv
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from fourleaf.book.calendar import look_up
from fourleaf.languages import say
from tests.browser.harness.alone import daily_answer
from tests.browser.harness.chromium import LAPTOP
from tests.browser.harness.clumsy import pass_time, tap_beside_the_sheet
from tests.browser.harness.person import attempt
from tests.browser.harness.reveals import is_at, play_next_board, watch
from tests.support.client import CLUES


def test_a_doubt_offers_change_first_and_a_kept_one_is_shown_beside_the_writers_coach(table, sit):
    table.start(first=0)
    ann = sit(0)
    ann.type_clues(["definately", *CLUES[0][1:]])
    ann.press("Done")
    expect(ann.page.locator("dialog .primary")).to_have_text("Change")
    ann.press("Change")
    expect(ann.clue_fields().first).to_be_focused()
    ann.press("Done")
    ann.press("Keep it")
    ann.sees("Still writing")
    table.remember(ann.answer)
    table.write_all().play_board(2)
    rows = ann.page.locator(".reveal .clue-list li")
    doubted = rows.filter(has_text="The referee had doubts, and the writer kept it.")
    expect(doubted).to_contain_text(["definately"])
    expect(doubted).to_have_count(1)
    ann.press("Coach")
    expect(ann.page.locator("dialog .panel").first).to_contain_text("Found at once.")
    expect(ann.page.locator("dialog .panel").nth(2)).to_contain_text("Not found.")
    ann.close_sheet()
    ann.press("Next board")
    play_next_board(table)
    is_at(ann, "Bob")
    expect(ann.button("Coach")).to_have_count(0)
    expect(doubted).to_have_count(0)


def test_the_daily_points_out_its_red_herrings_and_has_no_coach(server, person, clock):
    today = datetime.now(UTC).date()
    days = (today + timedelta(n) for n in range(30))
    day = next(day for day in days if look_up(day, "en").herrings)
    clock.skip((day - today).total_seconds())
    ann = person("Ann", **LAPTOP, timezone_id="UTC")
    ann.page.clock.set_system_time(clock.now())
    ann.page.goto(f"{server.url}/daily")
    attempt([ann], daily_answer(server, day))
    for herring in look_up(day, "en").herrings:
        row = ann.page.locator(".reveal .clue-list li").nth(herring.side)
        expect(row).to_contain_text(f"{herring.word.upper()} was a red herring")
    expect(ann.button("Coach")).to_have_count(0)


def test_a_cheer_long_after_the_end_gives_every_screen_the_same_clue_of_the_night(
    table, answer, sit, person, clock
):
    table.finish([0, 6, 0])
    screens = [sit(1), watch(person, table, "/screen", **LAPTOP)]
    for someone in screens:
        expect(someone.page.locator(".favourite")).to_contain_text(CLUES[1][0])
    pass_time(clock, 200)
    table.at(0).send("applaud", board=2, side=3)
    for someone in screens:
        expect(someone.page.locator(".favourite")).to_contain_text(CLUES[2][3])


def test_a_watcher_who_is_slower_than_the_first_check_keeps_their_own_board(table, answer, person):
    watcher = watch(person, table)
    watcher.press("Just watch")
    watcher.press("Play along")
    watcher.sees("Lock it in before the team's answer is shown.")
    watcher.lay_out(answer[:2])
    table.attempt(1)
    watcher.lay_out(answer)
    watcher.press("Lock it in")
    watcher.sees("Locked in")
    table.attempt(2)
    watcher.sees("On your own board: 6 points")


def test_the_tv_stays_while_most_are_reading_and_always_shows_the_total(table, answer, person):
    tv = watch(person, table, "/screen", **LAPTOP)
    tv.page.clock.install()
    table.play_board()
    is_at(tv, "Ann")
    table.next()
    for seat in (0, 1):
        table.at(seat).send("look_back", looking=True)
    expect(tv.page.locator(".roster li", has_text="still reading")).to_have_count(2)
    tv.page.clock.run_for(8000)
    is_at(tv, "Ann")
    table.at(0).send("look_back", looking=False)
    expect(tv.page.locator(".tabletop")).to_be_visible()
    table.finish()
    table.host.send("to_lobby")
    tv.page.clock.run_for(5000)
    tv.sees("18 out of 18")


def test_a_tv_speaks_the_rooms_language(table, person):
    tv = watch(person, table, "/screen", **LAPTOP, locale="en-GB")
    table.host.send("configure", deck="es")
    expect(tv.page.locator("html")).to_have_attribute("lang", "es")
    table.start()
    tv.sees(say("tv.writing", {}, "es"))


def test_a_score_stands_with_its_writer_in_the_record_and_its_file(table, sit):
    table.start(first=2).finish([1, 6, 4])
    ann = sit(0)
    ann.press("Record of Legends")
    ann.sees(re.compile(r"Cy\W+1 \+ \W*Ann\W+6 \+ \W*Bob\W+4"))
    with ann.page.expect_download() as download:
        ann.press("Download as CSV")
    [row] = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    scores = {row[f"writer_{n}"]: row[f"board_{n}"] for n in (1, 2, 3)}
    assert scores == {"Cy": "1", "Ann": "6", "Bob": "4"}


def test_a_half_typed_box_score_outlasts_a_stray_tap_and_a_deal(table, sit):
    bob = sit(1)
    bob.from_menu("Record of Legends", "Add a score from the box")
    bob.field("Total", exact=True).fill("12")
    tap_beside_the_sheet(bob)
    bob.press("Go on")
    table.start()
    expect(bob.clue_fields()).to_have_count(4)
    expect(bob.field("Total", exact=True)).to_have_value("12")
    bob.press("Add")
    bob.sees("That has to wait until this game is over.")
    table.host.send("abandon")
    bob.sees("Ann ended the game")
    bob.press("Add")
    expect(bob.page.locator("dialog")).to_have_count(0)
    assert [legend["total"] for legend in table.legends()] == [12]
