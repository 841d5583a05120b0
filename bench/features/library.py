"""The Python library. A cold call includes its import, in a new process."""

import pickle
import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from subprocess import PIPE, run

from bench.features import inputs
from bench.features.timing import REPEATS, Feature, Times

Arguments = Callable[[int], tuple[object, ...]]

_PROGRAM = """
import importlib, pickle, sys, time
for arguments in pickle.load(sys.stdin.buffer):
    start = time.perf_counter()
    getattr(importlib.import_module("fourleaf.{}"), "{}")(*arguments)
    print(time.perf_counter() - start)
"""


async def _measure(function: str, arguments: Arguments, size: int) -> Times:
    calls = pickle.dumps([arguments(size) for _ in range(1 + REPEATS)])
    program = _PROGRAM.format(*function.split("."))
    done = run([sys.executable, "-c", program], input=calls, stdout=PIPE, check=True)
    cold, *warm = map(float, done.stdout.split())
    return Times(cold, median(warm))


_CALLS: list[tuple[str, int | None, Arguments]] = [
    ("decks.read, {} words", 500, lambda size: (inputs.text(inputs.own_words(size)),)),
    ("decks.deal, from {} words", 500, lambda size: (inputs.own_words(size), 6)),
    ("referee.rule", None, lambda _: tuple(inputs.clue().values())),
    ("referee.rule, on a typo", None, lambda _: tuple(inputs.typo().values())),
    (
        "bots.suggest, avoiding {} words",
        4,
        lambda size: (inputs.keywords(2), inputs.keywords(size)),
    ),
    ("bots.write_clues", None, lambda _: (inputs.board()["cards"][:4],)),
    ("bots.solve", None, lambda _: (inputs.board()["cards"], inputs.keywords(4))),
]
FEATURES = [
    Feature(label, size, partial(_measure, label.partition(",")[0], arguments))
    for label, size, arguments in _CALLS
]
