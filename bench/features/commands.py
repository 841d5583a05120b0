"""The command line. Every call is a new process, so none is warm."""

import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from subprocess import run
from tempfile import TemporaryDirectory
from time import perf_counter

from msgspec.json import encode

from bench.features import inputs
from bench.features.routes import with_pins
from bench.features.timing import Feature, Times
from bench.load import processes
from bench.load.scene import new_scene
from bench.load.tables import Failed

Given = Callable[[int], bytes]


def python(*arguments: str, given: bytes = b"") -> float:
    start = perf_counter()
    done = run([sys.executable, *arguments], input=given, capture_output=True)
    if done.returncode:
        raise Failed(f"{' '.join(arguments)}: {done.stderr.decode()}")
    return perf_counter() - start


def bare_python() -> float:
    return median(python("-c", "pass") for _ in range(9))


async def _command(line: str, given: Given, size: int) -> Times:
    words = [word for word in inputs.keywords(20) if " " not in word]
    with TemporaryDirectory() as folder:
        arguments = (part.format(*words, size=size, folder=folder) for part in line.split())
        return Times(python("-m", "fourleaf", *arguments, given=given(size)))


async def _on_a_database(line: str, pins: int) -> Times:
    async with new_scene() as scene:
        await with_pins(scene, pins)
        return await _command(f"{line} --db {scene.database}", _nothing, pins)


async def _serve(size: int) -> Times:
    start = perf_counter()
    with processes.fourleaf():
        return Times(perf_counter() - start)


def _nothing(size: int) -> bytes:
    return b""


def _lines(question: Callable[[], dict[str, object]]) -> Given:
    return lambda size: inputs.json_lines([question() for _ in range(size)])


def _list(size: int) -> bytes:
    return inputs.text(inputs.own_words(size))


_COMMANDS: list[tuple[str, int | None, str, Given]] = [
    ("--help", None, "--help", _nothing),
    ("referee", None, "referee {0} {1} {2}", _nothing),
    ("referee, on a typo", None, "referee {0}qz {1} {2}", _nothing),
    ("referee, {} lines", 100, "referee --jsonl", _lines(inputs.clue)),
    ("suggest", None, "suggest {0} {1}", _nothing),
    ("suggest, {} lines", 10, "suggest --jsonl", _lines(inputs.clue)),
    ("solve", None, "solve", lambda _: encode(inputs.board())),
    ("solve, {} lines", 10, "solve --jsonl", _lines(inputs.board)),
    ("daily, {} days", 7, "daily --days {size}", _nothing),
    ("deck words, {} words", 500, "deck words -", _list),
    ("print, {} words", 500, "print --deck - -o {folder}/kit.pdf", _list),
]
FEATURES = [
    Feature("serve, until it listens", None, _serve),
    *(Feature(name, size, partial(_command, line, given)) for name, size, line, given in _COMMANDS),
    Feature("rooms, with {} pins", 50, partial(_on_a_database, "rooms")),
    Feature("backup, with {} pins", 50, partial(_on_a_database, "backup {folder}/copy.db")),
]
