import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from fourleaf.live.timings import Timings
from tests.browser.harness.chromium import LAPTOP
from tests.browser.harness.person import attempt, spoiled


def test_a_solo_game_from_one_tap(serve, person):
    mum = person("Mum")
    mum.page.goto(serve(timings=Timings(bot_pace=0.05)).url)
    mum.press("Play solo")
    mum.write()
    for bot in ("Sprout", "Pixel"):
        mum.sees(f"{bot}'s clues")
        while True:
            mum.press("Ask a bot")
            mum.press("Lay it out")
            mum.press("Check it")
            outcome = mum.button(re.compile("Next board|Fill all four slots"))
            if outcome.inner_text() == "Next board":
                break
        mum.press("Next board")
    mum.sees("Guest's clues")
    mum.press("Coach")
    expect(mum.page.locator("dialog .panel")).to_have_count(4)
    mum.close_sheet()
    mum.press("See the total")
    mum.sees("out of 18")
    mum.sees("with bots")


def test_the_daily_clover_has_two_attempts_a_streak_and_a_result_that_spoils_nothing(
    server, person
):
    today = datetime.now(UTC).date()
    board = server.run(server.site.daily.board(today))
    answer = [list(card) for card in board.lying]
    ann = person(
        "Ann", **LAPTOP, timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"]
    )
    ann.page.goto(server.url)
    yesterday = f'{{"day": "{today - timedelta(1)}", "length": 4}}'
    ann.page.evaluate("streak => localStorage.setItem('fourleaf:streak', streak)", yesterday)
    ann.follow("Daily clover")
    attempt([ann], spoiled(answer, 3))
    ann.sees("Last attempt!")
    ann.page.reload()
    ann.sees_board([answer[0], None, None, None])
    attempt([ann], answer)
    ann.sees("Your streak: 5 days")
    ann.page.reload()
    ann.sees("Your streak: 5 days")
    ann.press("Share my result")
    ann.sees("Copied.")
    shared = ann.page.evaluate("navigator.clipboard.readText()")
    link = f"{server.url}/daily?day={today}&lang=en"
    assert shared == f"Fourleaf {today} · 4/6\n🍀🍂🍂🍂\n🍀🍀🍀🍀\n{link}"


def test_a_puzzles_drafts_are_kept_and_the_home_page_leads_back_to_it(server, person):
    ann = person("Ann")
    ann.page.goto(server.url)
    ann.follow("Send a puzzle")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.press("Show me the cards")
    ann.type_clues(["seldom", "perhaps"])
    ann.page.goto(server.url)
    ann.follow("seldom and perhaps")
    expect(ann.clue_fields().nth(1)).to_have_value("perhaps")
