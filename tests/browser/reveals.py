"""Steps shared by the tests of the reveal and of what is kept from it."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE

MOVING = {**PHONE, "reduced_motion": "no-preference"}
LONGEST_NOTE = "My grandmother kept one of these under the stairs, and all of you know it, too!!"


def play_on(table, boards, held=()):
    """Scripts leave the reveal and play more boards. `held` are seats that stay behind."""
    for _ in range(boards):
        table.next()
        # A browser that is looking back changes who decides, so let it say so first.
        with table.watch() as watcher:
            watcher.until(lambda view: _all_look_back(view, held))
        table.play_board()


def _all_look_back(view, seats):
    return all(view["players"][seat].get("looking_back") for seat in seats)


def watch(person, table, path="", **device):
    someone = person("Watcher", **device)
    someone.page.goto(f"{table.server.url}/r/{table.room}{path}")
    someone.page.locator("main h1").wait_for(state="attached")
    return someone


def cheer(someone, side):
    return someone.page.locator(".reveal .cheers").nth(side)


def is_at(someone, writer):
    expect(someone.page.locator(".title")).to_contain_text(f"{writer}'s clues")
    expect(someone.page.locator(".reveal")).to_be_visible()
