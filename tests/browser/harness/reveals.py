"""Steps shared by the tests of the reveal and of what is kept from it."""

from playwright.sync_api import expect

from tests.browser.harness.chromium import PHONE

MOVING = {**PHONE, "reduced_motion": "no-preference"}
LONGEST_NOTE = "My grandmother kept one of these under the stairs, and all of you know it, too!!"

# Stops the reveal's long timers once `window.holdAt` is on the screen. axe-core needs short ones.
_HOLD = """() => {
  const later = setTimeout;
  window.setTimeout = (act, ms, ...rest) => {
    if (ms < 400 || !document.querySelector(`.staging ${window.holdAt}`))
      return later(act, ms, ...rest);
    const held = window.holdAt;
    const poll = setInterval(() => held !== window.holdAt && (clearInterval(poll), act()), 50);
    return poll;
  };
}"""


def hold_reveal_at(someone, selector):
    """This person's reveal is staged, and stands still at `selector` until another is given."""
    if not someone.page.evaluate("'holdAt' in window"):
        someone.page.emulate_media(reduced_motion="no-preference")
        someone.page.evaluate(_HOLD)
    someone.page.evaluate("(selector) => { window.holdAt = selector; }", selector)


def play_on(table, boards, held=(), points=6):
    """Scripts leave the reveal and play more boards. `held` are seats that stay behind."""
    for _ in range(boards):
        table.next()
        play_next_board(table, held, points)


def play_next_board(table, held=(), points=6):
    """Waits for the board, and for the seats `held` to look back, which changes who decides."""
    with table.watch() as watcher:
        watcher.until(lambda view: view["phase"] == "guessing" and _all_look_back(view, held))
    table.play_board(points)


def finish_ahead_of(table, someone, seat):
    """Scripts play out a game of three, and then this browser reads its way to the total."""
    table.write_all().play_board()
    play_on(table, 2, held=[seat])
    table.next()
    for label in ("Next board", "Next board", "See the total"):
        someone.press(label)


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
