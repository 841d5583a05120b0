"""Windows' launcher and Python, under Wine. Only scripts/wine runs these."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.client import CLUES, Table, request, seat_table
from tests.support.postgres import free_port
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
BAT = "Start Fourleaf.bat"
WITH_PYTHON = r"C:\Python;C:\Python\Library\bin"
# Wine can't close a console. Windows would call CtrlRoutine on a new thread of the process, and
# after a closed window (2) it would end the process as soon as that returns.
CONSOLE_EVENT = """
import ctypes, os, pathlib, threading, time
def deliver():
    while not (order := pathlib.Path("event")).exists():
        time.sleep(0.05)
    ctypes.windll.kernel32.CtrlRoutine(event := int(order.read_text()))
    if event == 2:
        os._exit(0)
threading.Thread(target=deliver, daemon=True).start()
import fourleaf.__main__
"""

pytestmark = pytest.mark.timeout(900)


def fresh(name):
    shutil.rmtree(DRIVE / name, ignore_errors=True)
    (DRIVE / name).mkdir()
    return DRIVE / name


def unpack(name):
    folder = fresh(name)
    for part in ("scripts", "src"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    for part in (BAT, "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / part, folder)
    return folder


@contextmanager
def window(folder, *command, **settings):
    kept = {name: value for name, value in os.environ.items() if name.startswith(("WINE", "LC_"))}
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": r"C:\wheels"}
    with subprocess.Popen(
        [os.environ["WINE"], *command],
        cwd=folder,
        env={**kept, "HOME": str(DRIVE), "WINEPATH": WITH_PYTHON, **offline, **settings},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="cp1252",
        errors="replace",
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def double_click(folder, *flags, **settings):
    return window(folder, "cmd", "/c", BAT, *flags, **settings)


def read_until(process, words):
    said = ""
    while words not in said:
        letter = process.stdout.read(1)
        assert letter and "Press any key" not in said, said
        said += letter
    return said


def advice(folder, **settings):
    """What a failed start says, before it waits for a key."""
    with double_click(folder, **settings) as process:
        said = read_until(process, "Press any key")
        process.communicate("\n")
    assert process.returncode == 1
    return said


@pytest.fixture(scope="module", autouse=True)
def end_this_prefixs_programs():
    yield
    subprocess.run([os.environ["WINE"], "wineboot", "--kill"], check=False)


@pytest.fixture(scope="module")
def game():
    """A first double click, in a folder with an awkward name."""
    folder, browser, port = unpack("Zoë's jeux à Łódź (1)"), fresh("browser"), free_port()
    (browser / "open.bat").write_bytes(b"@echo %* >>C:\\browser\\history\r\n")
    (browser / "history").touch()
    settings = {"BROWSER": r"C:\browser\open.bat", "FOURLEAF_HOST": "127.0.0.1"}
    settings |= {"FOURLEAF_PORT": str(port)}
    with double_click(folder, **settings) as process:
        yield SimpleNamespace(
            said=read_until(process, "stops the game"),
            folder=folder,
            port=port,
            settings=settings,
            opened=lambda: re.findall(r"(http\S+)/#operator=", (browser / "history").read_text()),
        )


def test_a_double_click_opens_the_game_and_a_second_opens_it_again(game):
    url = f"http://127.0.0.1:{game.port}"
    assert "Fourleaf is running" in game.said and eventually(game.opened) == [url]
    with double_click(game.folder, **game.settings) as second:
        assert second.communicate()[0].strip() == f"Fourleaf is already running, at {url}"
    assert second.returncode == 0 and game.opened() == [url, url]


def test_a_game_with_a_bot_is_played_to_its_end(game):
    table = seat_table(game, 1)
    table.host.send("add_bot")
    with table.host.socket() as ann:
        view = ann.send("start")
        while view["phase"] != "over":
            if "write" in view["can"] and view["players"][0]["status"] == "writing":
                view = ann.send("write", clues=CLUES[0])
            elif "next" in view["can"]:
                view = ann.send("next", rev=view["table"]["rev"])
            elif "place" in view["can"]:
                slots = view["table"]["slots"]
                held = {laid["card"] for laid in slots if laid and laid["locked"]}
                spare = (card for card in range(5) if card not in held)
                for slot, laid in enumerate(slots):
                    if not (laid and laid["locked"]):
                        view = ann.send("place", slot=slot, card=next(spare), turn=0)
                view = ann.send("check", rev=view["table"]["rev"])
            else:
                view = ann.until(lambda now, before=view: now != before)
    assert len(table.legends()) == 1


def test_the_child_process_reads_a_list_and_makes_a_kit(game):
    table = seat_table(game, 1)
    path = f"/api/rooms/{table.room}/words"
    read = request(game, "PUT", path, "crème\npoire\n".encode(), token=table.host.token)
    assert len(read.json()["words"]) == 2
    assert table.get("kit.pdf").body.startswith(b"%PDF")


@pytest.mark.parametrize("event", [0, 1, 2], ids=["Ctrl+C", "Ctrl+Break", "closed window"])
def test_a_console_event_leaves_the_games_in_the_one_file(game, serve, tmp_path, event):
    folder = fresh("games")
    (folder / "server.py").write_text(CONSOLE_EVENT)
    python = rf"C:\{game.folder.name}\.venv\Scripts\python.exe"
    flags = ("--host", "127.0.0.1", "--port", "0", "--db", "a.db")
    with window(folder, python, "server.py", "serve", *flags) as process:
        port = int(re.search(r"127\.0\.0\.1:(\d+)", read_until(process, "Ctrl+C"))[1])
        table = seat_table(SimpleNamespace(port=port))
        table.play_game()
        (folder / "order").write_text(str(event))
        (folder / "order").rename(folder / "event")
        assert process.wait(60) == 0
    assert not (folder / "a.db-wal").exists()
    assert len(Table(serve(shutil.copy(folder / "a.db", tmp_path)), table.room).legends()) == 1


def test_inside_the_zip_it_says_to_extract_it():
    shutil.copy(ROOT / BAT, folder := fresh("zip"))
    assert "Extract All" in advice(folder)


@pytest.mark.parametrize("stand_in", [None, b"@echo Python was not found\r\n@exit /b 9009\r\n"])
def test_with_no_python_or_the_stores_stand_in_it_says_where_to_get_one(stand_in):
    apps = fresh("apps")
    if stand_in:
        (apps / "python.bat").write_bytes(stand_in)
    said = advice(unpack("bare"), WINEPATH=r"C:\apps")
    assert "Python is not installed" in said and "python.org" in said


def test_an_old_python_is_named_as_such():
    (fresh("old") / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 9, 6)")
    assert "too old" in advice(unpack("bare"), PYTHONPATH=r"C:\old")


def test_without_a_network_it_says_so():
    with socket.socket() as closed:  # bound, so that the port is ours, but not listening
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        settings = {"PIP_NO_INDEX": "0", "PIP_FIND_LINKS": "", "PIP_RETRIES": "1"}
        assert "needs the internet" in advice(unpack("bare"), PIP_INDEX_URL=index, **settings)
