"""The linters refuse what a supported browser lacks."""

import os
import subprocess
from pathlib import Path

from tests.support.needs import missing

ROOT = Path(__file__).parents[1]


def refused(linter, name, lines):
    """The lines that the linter complains of, when they are a file of the web client."""
    program = ROOT / "node_modules/.bin" / linter
    if not program.exists():
        missing(f"{linter} (npm ci)")
    command = [program, "--stdin", "--stdin-filename", f"src/fourleaf/web/ui/{name}"]
    plain = {**os.environ, "NO_COLOR": "1"}  # under CI they colour even a pipe
    done = subprocess.run(
        command, input="\n".join(lines), cwd=ROOT, env=plain, text=True, capture_output=True
    )
    places = [said.split()[0] for said in (done.stdout + done.stderr).splitlines() if said.strip()]
    numbers = {place.split(":")[0] for place in places}
    return [line for number, line in enumerate(lines, 1) if str(number) in numbers]


def test_scripts_may_use_only_what_every_supported_browser_has():
    too_new = [
        "AbortSignal.timeout(1);",
        "document.forms[0].requestSubmit();",
        "structuredClone(1);",
        "[1].findLast(Boolean);",
        "/(?<=a)b/.test('');",
        "export class A { static { close(); } }",
    ]
    fine = ["[1].at(-1);", "new AbortController();", "navigator.vibrate(1);"]
    assert refused("eslint", "new.js", too_new + fine) == too_new


def test_styles_may_use_only_what_every_supported_browser_has():
    too_new = [
        "a { width: 1cqw; }",
        "a { translate: 1px; }",
        "a { height: 1dvh; }",
        "a { color: color-mix(in srgb, red, blue); }",
        "a { overflow-x: clip; }",
        "a:has(b) { top: 0; }",
        "a { & b { top: 0; } }",
    ]
    fine = ["a { transform: translate(1px); }", "a { text-wrap: balance; }"]
    assert refused("stylelint", "new.css", too_new + fine) == too_new
