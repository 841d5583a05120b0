"""What keeps one player coming back: past days, figures, a better clue, the coach, a warm-up."""

from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from fourleaf.book.daily import board_for
from fourleaf.rules import turned
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.person import attempt
from tests.support.client import CLUES


def is_sound(someone):
    someone.settle()
    return layout_faults(someone) + wcag_faults(someone) == []


def solve(someone, server, day, lang="en"):
    someone.page.goto(f"{server.url}/daily?day={day}")
    attempt([someone], [list(card) for card in board_for(day, lang).lying])


def test_a_past_day_counts_in_the_figures_and_not_for_the_streak(server, person):
    ann, today = person("Ann", **PHONE, timezone_id="UTC"), datetime.now(UTC).date()
    solve(ann, server, today - timedelta(1))
    ann.sees("A past day doesn't count for your streak.")
    solve(ann, server, today)
    ann.sees("Your streak: 1 day")
    assert is_sound(ann)
    ann.press("Figures and past days")
    expect(ann.page.locator(".figures li")).to_have_text(["2 played", "1 streak", "1 best streak"])
    assert is_sound(ann)
    ann.page.locator(".past-days a").nth(2).click()
    ann.sees_board([None] * 4)
    assert ann.page.url.endswith(f"day={today - timedelta(2)}&lang=en")


def test_a_better_clue_goes_past_the_referee_to_the_bot(server, person):
    ann, day = person("Ann"), date(2026, 1, 5)
    solve(ann, server, day)
    ann.press("Write a better clue")
    for clue, outcome in [("xqzzt", "doesn't know that word"), ("two words", "one word")]:
        ann.page.get_by_label("Your clue").fill(clue)
        ann.press("See if the bot finds it")
        expect(ann.page.locator("dialog [role=status].advice")).to_contain_text(
            outcome, ignore_case=True
        )
    assert is_sound(ann)


def test_the_daily_is_in_the_players_language(server, person):
    eva, day = person("Eva", **PHONE, locale="de-DE"), date(2026, 1, 5)
    eva.page.goto(f"{server.url}/daily?day={day}")
    expect(eva.page.locator("main h1")).to_contain_text(", ".join(board_for(day, "de").clues))


def test_the_coach_praises_what_worked_and_owns_up_to_an_unknown_word(table, sit):
    table.start(first=0)
    table.remember(table.host.view()["own"]["cards"])
    table.host.send("write", clues=[*CLUES[0][:2], "xqzzt", CLUES[0][3]], keep=True)
    for player in table.players[1:]:
        table.write(player)
    ann = sit(0)
    table.play_board(2)
    ann.press("Coach")
    notes = ann.page.locator("dialog .panel")
    expect(notes.first).to_contain_text("Found at once.")
    expect(notes.nth(2)).to_contain_text("The bot doesn't know this word.")


def test_a_writer_who_waits_has_a_small_clover_until_the_guessing_starts(table, sit):
    table.start(first=0)
    table.write(table.at(1))
    bob = sit(1)
    with bob.page.expect_response("**/api/warm-up*") as asked:
        bob.press("Practise while you wait")
    board = asked.value.json()
    lying = [turned(board["cards"][p["card"]], p["turn"]) for p in board["answer"]]
    assert is_sound(bob)
    attempt([bob], [list(card) for card in lying])
    bob.sees("6 points")
    assert is_sound(bob)
    table.write(table.at(0))
    table.write(table.at(2))
    bob.sees("Ann's clues")
