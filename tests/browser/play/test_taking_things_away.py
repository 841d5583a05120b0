"""Sharing, copying and downloading, also when the browser or the network won't."""

import csv
import re
from datetime import UTC, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness.alone import daily_answer
from tests.browser.harness.chromium import LAPTOP, PHONE
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.person import attempt

_SHARING_FAILS = "name => { navigator.share = async () => { throw new DOMException('', name) } }"
_COPYING_FAILS = """() => {
  navigator.clipboard.writeText = async () => { throw new DOMException('', 'NotAllowedError') };
  document.execCommand = () => false;
}"""


def text_to_copy(someone):
    return someone.page.get_by_role("textbox", name="Copy it yourself")


def test_a_link_that_cannot_be_sent_or_copied_is_shown_to_copy_by_hand(server, person):
    ann = person("Ann")
    ann.context.add_init_script(f"({_SHARING_FAILS})('NotAllowedError'); ({_COPYING_FAILS})()")
    link = ann.open_room(server.url)
    for way in ("Send", "Copy link"):
        ann.tap(ann.page.locator(".invite").get_by_role("button", name=way))
        expect(text_to_copy(ann)).to_have_value(link)
        assert layout_faults(ann) + wcag_faults(ann) == []
        ann.close_sheet()


def test_a_daily_result_is_shown_when_sharing_fails_but_not_when_it_is_cancelled(server, person):
    ann = person("Ann", **LAPTOP, timezone_id="UTC")
    ann.page.goto(f"{server.url}/daily")
    attempt([ann], daily_answer(server))
    for failure in ("AbortError", "DataError"):
        expect(text_to_copy(ann)).to_have_count(0)
        ann.page.evaluate(_SHARING_FAILS, failure)
        ann.press("Share my result")
    expect(text_to_copy(ann)).to_have_value(re.compile("6/6\n🍀🍀🍀🍀\nhttp"))


def test_a_download_with_no_network_says_so_and_leaves_the_room_on_screen(table, sit):
    ann = sit(0)
    ann.press("Words")
    ann.press("Use your own words")
    ann.page.get_by_label("Paste words").fill("one, two, three")
    ann.press("Preview")
    ann.press("Mix with the deck")
    ann.sees("your own words")
    ann.from_menu("Record of Legends")
    ann.sees("No games yet")
    ann.close_sheet()
    ann.close_sheet()
    ann.press("Words")
    ann.sees("3 words of your own")
    ann.press("Print a paper kit")
    ann.sees("Download the PDF")
    ann.context.set_offline(True)
    ann.press("Download the PDF")
    ann.sees("Can't reach the game")
    ann.close_sheet()
    ann.press("Download your words")
    ann.sees("Can't reach the game")
    ann.close_sheet()
    ann.from_menu("Record of Legends")
    with ann.page.expect_event("requestfailed", lambda call: ".csv" in call.url):
        ann.press("Download as CSV")
    ann.sees("Can't reach the game")
    ann.close_sheet()
    ann.close_sheet()
    ann.sees("Who is here")


def test_the_menu_opens_offline_and_the_record_says_why_it_does_not(table, sit):
    ann = sit(0)
    ann.context.set_offline(True)
    ann.press("Menu")
    ann.press("Record of Legends")
    ann.sees("Can't reach the game")


@pytest.mark.parametrize(("locale", "separator"), [("en-US", ","), ("en-DE", ";")])
def test_an_evening_west_of_utc_is_one_day_on_the_screen_and_in_the_file(
    clock, table, sit, locale, separator
):
    evening = datetime.now(UTC).date()
    clock.skip(datetime.combine(evening + timedelta(1), time(3), UTC).timestamp() - clock.now())
    table.play_game([6, 4, 1])
    for day, total in ((evening, 20), (evening - timedelta(1), 7)):
        table.host.send("add_score", date=str(day), players=["A", "B"], decoys=1, total=total)
    ann = sit(0, **PHONE, timezone_id="America/Los_Angeles", locale=locale)
    ann.press("Record of Legends")
    expect(ann.page.locator(".legend-total b")).to_have_text(["20", "11", "7"])
    with ann.page.expect_download() as download:
        ann.press("Download as CSV")
    assert download.value.suggested_filename == "record-of-legends.csv"
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    rows = [(row["date"], row["total"]) for row in csv.DictReader(lines, delimiter=separator)]
    assert rows == [(str(evening - timedelta(1)), "7"), (str(evening), "11"), (str(evening), "20")]
