"""Fingers, keys and window sizes, finer than the steps of a Person."""

import re

FOCUSED_NAME = """() => {
  const e = document.activeElement, text = e.matches("button, summary") ? e.textContent : "";
  return e.getAttribute("aria-label") ?? e.labels?.[0]?.textContent ?? text;
}"""


def tab_to(page, pattern):
    for _ in range(60):
        if re.search(pattern, name := page.evaluate(FOCUSED_NAME)):
            return name
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {pattern}")


def touch(someone, target, *drifts, hold=0):
    """Press the middle of the target with a finger, move by these offsets, and lift."""
    someone.steady()
    box, session = target.bounding_box(), someone.context.new_cdp_session(someone.page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def send(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    send("touchStart", {"x": x, "y": y})
    someone.page.wait_for_timeout(hold)  # the length of the press is the thing under test
    for dx, dy in drifts:
        send("touchMove", {"x": x + dx, "y": y + dy})
    send("touchEnd")
    session.detach()


def resize(someone, width, height):
    someone.page.set_viewport_size({"width": width, "height": height})
    laid_out(someone)


def laid_out(someone):
    someone.page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    someone.steady()
