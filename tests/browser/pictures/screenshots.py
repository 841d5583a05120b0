"""Photographs every screen: `.venv/bin/python -m tests.browser.pictures.screenshots FOLDER`.

With no folder, it takes the README's pictures and animation into docs/images instead.
"""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.harness import chromium
from tests.browser.harness.person import Person
from tests.browser.harness.tour import LOOKS, looks, tour
from tests.browser.pictures.animation import save_gif
from tests.browser.pictures.showcase import filmed_reveal, showcase
from tests.support.server import Server

IMAGES = Path(__file__).parents[3] / "docs/images"


def main(folder=None):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        server = Server(Path(scratch) / "fourleaf.db")
        person = partial(Person, chromium.launch(playwright))
        if folder is None:
            for screen, someone in showcase(person, server):
                someone.page.screenshot(path=IMAGES / f"{screen}.png")
            save_gif(filmed_reveal(person, server), IMAGES / "reveal.gif")
        for look in LOOKS if folder else ():
            for screen, someone in tour(person, server.url, looks(*look)):
                someone.settle()
                name = "-".join([*look, screen]).lower()
                someone.page.screenshot(path=Path(folder) / f"{name}.png")
        server.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
