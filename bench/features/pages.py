"""Pages in Chromium, over loopback: from the address until what was asked for is there."""

import shutil
from functools import partial
from statistics import median

from playwright.async_api import async_playwright

from bench.features.routes import with_pins
from bench.features.timing import Feature, Times
from bench.first_visit import NOTE_ARRIVAL
from bench.load.scene import new_scene


async def _measure(path: str, wanted: str, pins: int) -> Times:
    """The first visit has an empty cache, except that a pinboard is reached through its lobby."""
    async with new_scene() as scene, async_playwright() as playwright:
        party = await with_pins(scene, pins)
        room, token = party.path.replace("/api/rooms", "/r"), party.tokens[1]
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = await playwright.chromium.launch(
            executable_path=program, args=["--no-proxy-server"]
        )
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        if path.endswith("/pins"):
            await page.goto(f"{scene.url}{room}#token={token}")
            await page.wait_for_selector(".lobby")
        await page.add_init_script(NOTE_ARRIVAL % wanted)
        times = []
        for _ in range(4):
            await page.goto("about:blank")
            await page.goto(scene.url + path.format(room=room, token=token))
            times.append(await (await page.wait_for_function("() => window.arrived")).json_value())
        return Times(times[0] / 1000, median(times[1:]) / 1000)


async def bare_page() -> float:
    """The page for an absent server is one request, and needs no other."""
    return (await _measure("/away", "h1", 0)).cold


FEATURES = [
    Feature("the front page", None, partial(_measure, "/", "button")),
    Feature("the practice board", None, partial(_measure, "/practice", ".card")),
    Feature("the daily", None, partial(_measure, "/daily", ".card")),
    Feature("a lobby", None, partial(_measure, "{room}#token={token}", ".lobby")),
    Feature("a pinboard of {} pins", 50, partial(_measure, "{room}/pins", ".pins li")),
]
