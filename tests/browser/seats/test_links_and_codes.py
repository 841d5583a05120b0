"""Links and codes as chat apps and people pass them on."""

from datetime import date

import pytest
from playwright.sync_api import expect

from fourleaf.book.daily import board_for
from fourleaf.live.timings import Timings
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.seating import go_away, link_of, shown_link
from tests.support.client import Table
from tests.support.waiting import eventually


@pytest.fixture
def server(serve):
    return serve(timings=Timings(request=0, grace=0))


def test_a_link_opens_with_what_a_sentence_added_and_a_wrong_one_leads_home(server, table, person):
    eva = person("Eva", **PHONE, locale="de")
    for added in [*".,)!。/\u200e", ")."]:
        eva.page.goto(link_of(table) + added)
        eva.sees("You're invited to play")
        assert eva.page.url == link_of(table)
    eva.page.goto(f"{server.url}/daily?day=2026-01-05&lang=fr.")
    expect(eva.page.locator("main h1")).to_contain_text(board_for(date(2026, 1, 5), "fr").clues[0])
    eva.page.goto(f"{link_of(table)}#token={table.at(1).token})。")
    eva.sees("Who is here")
    eva.page.goto(f"{server.url}/TV")
    eva.sees("Show a game on this screen")
    eva.page.goto(f"{server.url}/nothing/here")
    eva.sees("There is nothing at this address.")
    eva.follow("Fourleaf home")
    eva.sees("Start a new room")


def test_a_code_works_in_any_digits_among_words_and_after_its_host_has_switched_apps(
    server, person, clock
):
    ann, bob = person("Ann"), person("Bob")
    link = ann.open_room(server.url)
    expect(ann.page.locator(".code")).not_to_be_empty()
    code = ann.page.locator(".code").inner_text().replace("\xa0", "")
    go_away(ann)
    eventually(lambda: not Table(server, link.split("/")[-1]).door()["players"][0]["here"])
    clock.skip(120)
    clock.ring()
    wide, arabic = ("".join(chr(zero + int(d)) for d in code) for zero in (0xFF10, 0x660))
    for typed in (wide, arabic, f"Code: {code}", f"{link} see you at 8"):
        bob.page.goto(server.url)
        bob.press("Enter a code")
        bob.field("Room code").fill(typed)
        bob.press("Join")
        bob.page.wait_for_url(link)


def test_the_keys_for_turning_and_placing_work_on_russian_and_french_keyboards(answer, sit):
    bob = sit(1)
    picker = bob.card(answer[0][0]).locator(".picker").first
    picker.dispatch_event("keydown", {"key": "é", "code": "Digit2"})
    expect(bob.slot(1)).to_contain_text(answer[0][0])
    lying = bob.board()[1]
    picker.dispatch_event("keydown", {"key": "\u043a", "code": "KeyR"})
    bob.sees_board([None, lying[3:] + lying[:3], None, None])


@pytest.mark.intercepts
@pytest.mark.parametrize(
    "way",
    [
        ("Your seat", "Move to another device"),
        ("You own this room", "Save the owner's link", "Make the link"),
    ],
)
def test_a_links_sheet_opens_while_its_address_is_still_on_its_way(table, sit, way):
    ann, held = sit(0), []
    ann.page.route("**/api/site*", lambda call: held.append(call))
    ann.from_menu(*way)
    expect(ann.page.locator("dialog").last.get_by_role("heading")).to_have_text(way[1])
    expect(ann.page.locator("dialog").last.locator(".button")).to_have_count(0)
    eventually(lambda: ann.page.evaluate("true") and held)  # which lets Playwright hear of it
    for call in held:
        call.continue_()
    assert f"/r/{table.room}#token=" in shown_link(ann)
