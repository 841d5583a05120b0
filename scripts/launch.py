"""Sets Fourleaf up in .venv and starts it, for ./run and both launchers. They only find Python.

launch.py serve [FLAG...]    sets up, and then runs `fourleaf serve`
launch.py install [EXTRAS]   only sets up
"""

import hashlib
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# What pip's output says, and what that means to the host. The first that matches counts.
_CAUSES = {
    r"No space left|Errno 28|WinError 112": "the disk is full. Free 300 MB, and start again.",
    r"CERTIFICATE_VERIFY_FAILED": (
        "the download could not be trusted. Check this computer's date, sign in to the Wi-Fi or "
        "try another network, and start again."
    ),
    r"Long Path support|WinError 206": (
        "its folder lies too deep for Windows. Move it to your Documents, and start again."
    ),
    r"NewConnectionError|NameResolutionError|ProxyError|ProtocolError|Timeout(Error)?\b|timed out"
    r"|[Cc]onnection (broken|reset|refused)|IncompleteRead|incomplete-download": (
        "the first start needs the internet, and could not reach it. Connect, and start again."
    ),
    r"Failed (building|to build)|metadata-generation-failed|subprocess-exited-with-error"
    r"|No matching distribution": (
        "a part that it needs was not found ready-made for this Python. Install Python 3.14 "
        "(64-bit) from python.org, and start again."
    ),
}


def fail(message: str) -> NoReturn:
    sys.exit(f"fourleaf: {message}")


def quietly(*command: str | Path) -> str | None:
    """Runs a command. Returns None if it succeeds, and otherwise its output."""
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    except OSError as error:
        return str(error)
    return done.stdout + done.stderr if done.returncode else None


def install(extras: str) -> None:
    """Makes .venv, and fills it again when it is broken or moved, or pyproject.toml has changed."""
    stamp = VENV / f"installed-{extras or 'play'}"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()

    def is_done() -> bool:
        return stamp.exists() and stamp.read_bytes() == wanted.encode() and has_venv()

    if is_done():
        return
    print("Setting up Fourleaf. This takes a minute or two, the first time only.", file=sys.stderr)
    # A second double click waits here for the first. SQLite's lock ends with its process.
    with closing(sqlite3.connect(ROOT / ".venv-lock.db", timeout=86400)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not is_done():
            fill_venv(extras)
            stamp.write_bytes(wanted.encode())


def has_venv() -> bool:
    return quietly(PYTHON, "-c", "import importlib.util as u; assert u.find_spec('pip')") is None


def fill_venv(extras: str) -> None:
    is_new = not has_venv()
    if is_new and (output := quietly(sys.executable, "-m", "venv", "--clear", VENV)) is not None:
        advice = "On Debian or Ubuntu, install python3-venv."
        if sys.platform != "linux":
            advice = "Install Python again from python.org."
        fail_to_set_up(output, f"Python could not make the folder .venv. {advice}")
    # A package's newest release may have no wheel for this computer, where an earlier one has.
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary")
    if (output := quietly(*pip, "--editable", f".[{extras}]" if extras else ".")) is not None:
        if is_new:  # so that the next start can use another Python
            shutil.rmtree(VENV, ignore_errors=True)
        fail_to_set_up(output, "the lines above say why. Start again to try once more.")
    # Python on Windows misreads a full path with accents in a .pth file, so it is made relative.
    for pattern in ("Lib/site-packages/*fourleaf.pth", "lib/*/site-packages/*fourleaf.pth"):
        for file in VENV.glob(pattern):
            source = os.path.relpath((ROOT / "src").resolve(), file.parent.resolve())
            file.write_text(source + "\n", "utf-8")


def fail_to_set_up(output: str, otherwise: str) -> NoReturn:
    cause = next((cause for sign, cause in _CAUSES.items() if re.search(sign, output)), otherwise)
    details = "".join(f"  | {line[:200]}\n" for line in output.strip().splitlines()[-8:])
    print(details, file=sys.stderr)
    fail(f"could not set itself up: {cause}")


def serve(flags: list[str]) -> NoReturn:
    command = [str(PYTHON), "-m", "fourleaf", "serve", *flags]
    if sys.platform == "win32":
        # Windows has no exec. The server gets these keys too, and this waits for it to stop.
        for number in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(number, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(action: str, *arguments: str) -> None:
    if action == "install":
        extras = ",".join(arguments)
    else:
        settings = " ".join([*arguments, os.environ.get("FOURLEAF_DB", "")])
        extras = "postgres" if re.search("postgres(ql)?://", settings) else ""
    try:
        install(extras)
    except (OSError, sqlite3.Error) as error:
        fail(f"can't write in its folder ({error}). Move it to your Documents, and start again.")
    except KeyboardInterrupt:
        sys.exit(130)
    if action == "serve":
        serve(list(arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])
