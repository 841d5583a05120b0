"""What clumsy and idle players do, and the time that passes meanwhile."""

from playwright.sync_api import expect

from fourleaf.rooms.game import waiting
from tests.support.waiting import eventually


def double_tap(someone, name):
    """The second tap lands on whatever has taken the button's place."""
    target = someone.button(name).last
    target.scroll_into_view_if_needed()
    someone.settle()
    box = target.bounding_box()
    someone.page.evaluate(
        "addEventListener('click', () => (window.tapped = performance.now()), {once: true})"
    )
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    someone.page.touchscreen.tap(*place)
    someone.page.wait_for_function("() => performance.now() - window.tapped > 110", polling=5)
    someone.page.touchscreen.tap(*place)
    someone.steady()


def tap_beside_the_sheet(someone):
    someone.tap_at((3, 3))


def no_sheet(someone):
    expect(someone.page.locator("dialog")).to_have_count(0)


def pass_time(clock, seconds):
    clock.skip(seconds)
    clock.ring()


def able_to_wait(someone):
    """Gives their page a clock that `nudge` can move on."""
    someone.page.clock.install()
    someone.page.reload()
    someone.page.locator("main h1").wait_for(state="attached")
    return someone


def nudge(someone, clock, names):
    """Nothing moves until the page offers a nudge, which they take."""
    pass_time(clock, waiting.QUIET + 1)

    def is_offered():
        someone.page.clock.fast_forward(47_000)
        return someone.button(f"Nudge {names}").is_visible()

    eventually(is_offered)
    someone.press(f"Nudge {names}")
    someone.sees(f"Waiting 20 seconds for {names}")


def nudge_in_vain(someone, clock, names):
    nudge(someone, clock, names)
    pass_time(clock, waiting.TO_ANSWER)
