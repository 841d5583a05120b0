"""The Back button, in a browser that keeps the pages it has left, as real ones do."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.alone import CLUES, begin_puzzle

pytestmark = pytest.mark.back_forward_cache

_NOTE_RETURNS = "addEventListener('pageshow', e => e.persisted && (sessionStorage.thawed = 'yes'))"


@pytest.fixture
def ann(person):
    someone = person("Ann")
    someone.context.add_init_script(_NOTE_RETURNS)
    return someone


def go_back(someone):
    # Playwright's own go_back waits for a load, which a kept page never has.
    with someone.page.expect_event("load"):
        someone.page.evaluate("setTimeout(() => history.back())")


def came_from_the_cache(someone):
    return someone.page.evaluate("sessionStorage.thawed") == "yes"


def test_back_from_a_new_puzzle_finds_it_on_the_home_page(server, ann):
    begin_puzzle(ann, server.url)
    ann.write(CLUES)
    go_back(ann)
    ann.sees("1001, 1002, 1003, and 1004")
    assert came_from_the_cache(ann)


def test_back_after_leaving_a_room_asks_for_a_name(server, table, ann):
    ann.name = "Di"
    ann.join(f"{server.url}/r/{table.room}")
    ann.from_menu("Your seat", "Leave the room")
    expect(ann.page.locator("dialog[open]:last-of-type .primary")).to_be_visible()
    ann.tap(ann.page.locator("dialog[open]:last-of-type .primary"))
    ann.sees("Start a new room")
    go_back(ann)
    expect(ann.button("Join")).to_be_visible()
    assert came_from_the_cache(ann)


def test_back_after_making_a_room_and_reloading_is_the_home_page(server, ann):
    ann.open_room(server.url)
    ann.page.reload()
    ann.sees("Invite friends")
    go_back(ann)
    ann.sees("Your rooms")
    assert ann.page.url == f"{server.url}/"
