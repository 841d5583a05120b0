"""How long an invitation takes to reach its name field on a slow phone network.

`python -m bench.first_visit` needs the `test` extra and Chromium.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from playwright.sync_api import Browser, sync_playwright

NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
RUNS = 5
MOST_TIMES, MOST_BYTES = 4, 150_000
NOTE_ARRIVAL = """new MutationObserver(() => {
  if (document.querySelector(%r)) window.arrived ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""


def visit(browser: Browser, url: str, wanted: str) -> tuple[float, int, int]:
    """Milliseconds until `wanted` is on the page, and all the requests and bytes of the visit."""
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page, sizes = context.new_page(), []
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.add_init_script(NOTE_ARRIVAL % wanted)
        page.goto(url, wait_until="networkidle")
        return page.wait_for_function("() => window.arrived").json_value(), len(sizes), sum(sizes)


def measure(site: str) -> int:
    with urlopen(f"{site}/api/rooms", b'{"name": "Ann"}') as reply:
        link = f"{site}/r/{json.load(reply)['room']}"
    with sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
        # The page for an absent server is one request, and needs no other.
        pairs = [
            (visit(browser, f"{site}/away", "h1"), visit(browser, link, "input"))
            for _ in range(RUNS)
        ]
    ratio = median(ours[0] / least[0] for least, ours in pairs)
    _, (_, requests, size) = pairs[0]
    print(f"a page of one request   {median(least[0] for least, _ in pairs):.0f} ms")
    print(f"link to name field      {median(ours[0] for _, ours in pairs):.0f} ms")
    print(f"ratio                   {ratio:.1f} (bound {MOST_TIMES})")
    print(f"the whole visit         {requests} requests, {size:,} bytes (bound {MOST_BYTES:,})")
    return int(ratio > MOST_TIMES or size > MOST_BYTES)


def main() -> int:
    with TemporaryDirectory() as folder:
        flags = ["--host", "127.0.0.1", "--port", "0", "--db", str(Path(folder) / "fourleaf.db")]
        command = [sys.executable, "-m", "fourleaf", "serve", *flags]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
        ) as server:
            try:
                assert server.stdout
                greeting = next(line for line in server.stdout if "http://" in line)
                return measure(greeting[greeting.index("http://") :].strip())
            finally:
                server.terminate()


if __name__ == "__main__":
    sys.exit(main())
