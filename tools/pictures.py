"""Draws the home-screen icons and an invitation's preview. Needs the `test` extra and Chromium."""

import shutil
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

WEB = Path(__file__).parents[1] / "src/fourleaf/web"
LOGO = (WEB / "icon.svg").read_text("utf-8")


def font(name: str, file: str) -> str:
    data = b64encode((WEB / "fonts" / file).read_bytes()).decode()
    return f"@font-face {{ font-family: {name}; src: url(data:font/woff2;base64,{data}) }}"


def draw(page: Page, name: str, width: int, height: int, body: str) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(
        f"""<style>{font("Display", "fredoka.woff2")} {font("Narrow", "barlow-condensed.woff2")}
        body {{ margin: 0; height: 100vh; display: grid; place-content: center; gap: 40px;
                justify-items: center; background: #f5f0df; color: #17301f }}
        div {{ display: flex; gap: 24px; align-items: center }}
        b {{ padding: 14px 34px; border-radius: 18px; background: #fffcf0; font: 64px Narrow;
             box-shadow: 0 3px 8px #0003 }}</style>{body}"""
    )
    page.evaluate("document.fonts.ready")
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB").quantize(64)
    picture.save(WEB / "pictures" / f"{name}.png", optimize=True)


def main() -> None:
    (WEB / "pictures").mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=program).new_page()
        for size in (180, 192, 512):
            # A launcher may cut the corners off, so the clover keeps to the middle.
            draw(
                page,
                f"icon-{size}",
                size,
                size,
                LOGO.replace("<svg", f'<svg width="{size * 0.66}"'),
            )
        title = LOGO.replace("<svg", '<svg width="220"') + "Fourleaf"
        example = (
            '<b>HORSE</b><b style="background: #ffd84d; border-radius: 1em">ZEBRA</b><b>STRIPE</b>'
        )
        draw(
            page,
            "invitation",
            1200,
            630,
            f'<div style="font: 160px Display">{title}</div><div>{example}</div>',
        )


if __name__ == "__main__":
    main()
