"""`python -m bench.features`: fails if a request is refused, or a figure is over its bound."""

import asyncio
import os
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

import uvloop

from bench.features import commands, inputs, library, pages, routes
from bench.features.bounds import BOUNDS
from bench.features.timing import Feature
from bench.load.results import spread
from bench.load.scene import new_scene
from bench.load.tables import Failed
from bench.load.timing import ordinary_view
from bench.measuring import print_table

Unit = Callable[[], Awaitable[float]]


async def _view() -> float:
    async with new_scene() as scene:
        return await ordinary_view(await scene.party())


async def _python() -> float:
    return await asyncio.to_thread(commands.bare_python)


_INTERFACES: dict[str, tuple[list[Feature], str, Unit]] = {
    "routes": (routes.FEATURES, "an ordinary view", _view),
    "library": (library.FEATURES, "an ordinary view", _view),
    "commands": (commands.FEATURES, "python -c pass", _python),
    "pages": (pages.FEATURES, "a page of one request", pages.bare_page),
}


async def _rows(interface: str, matching: str, runs: int) -> list[list[str]]:
    features, unit_name, measure_unit = _INTERFACES[interface]
    unit = median([await measure_unit() for _ in range(runs)])
    rows = [[f"{interface.title()}, against {unit_name} ({unit * 1000:.2f} ms)", "", "", "", ""]]
    for label, usual, measure in (feature for feature in features if matching in feature.label):
        cells = []
        for size in (usual, 10 * usual) if usual else (0,):
            taken = [(await measure(size)).against(unit) for _ in range(runs)]
            for column in zip(*taken, strict=True):
                cells.append("" if None in column else spread([median(column)]))
        rows.append([f"  {label.format(usual)}", *cells, "", ""][:5])
    return rows


async def _run(parts: list[str], matching: str, runs: int) -> None:
    rows = [["", "cold", "warm", "10 × the size, cold", "warm"]]
    for interface in (part for part in parts if part in _INTERFACES):
        rows += await _rows(interface, matching, runs)
    if len(rows) > 1:
        print_table(rows)
    if "bounds" in parts:
        taken = {bound: [await trial() for _ in range(runs)] for bound, trial in BOUNDS.items()}
        rows = [[b.measure, f"{spread(taken[b])} {b.unit}", f"{b.most} {b.unit}"] for b in taken]
        print_table([["Bounds", "figure", "bound"], *rows])
        if missed := [bound.measure for bound in taken if median(taken[bound]) > bound.most]:
            raise SystemExit(f"missed: {'; '.join(missed)}")


def main() -> None:
    parts = [*_INTERFACES, "bounds"]
    parser = ArgumentParser(prog="python -m bench.features", description="Times every feature.")
    parser.add_argument("--only", choices=parts, action="append", help="default: every part")
    parser.add_argument("--matching", default="", metavar="TEXT", help="only rows with this text")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=inputs.rng.randrange(10_000))
    parser.add_argument("--source", metavar="FOLDER", help="time another checkout's src")
    args = parser.parse_args()
    if args.source:
        if not Path(args.source, "fourleaf").is_dir():
            parser.error(f"{args.source} has no fourleaf package in it")
        os.environ["PYTHONPATH"] = args.source
    inputs.rng.seed(args.seed)
    print(f"Median of {args.runs}. Seed: {args.seed}. Load average: {os.getloadavg()[0]:.2f}\n")
    try:
        uvloop.run(_run(args.only or parts, args.matching, args.runs))
    except Failed as error:
        raise SystemExit(f"failed: {error}") from None


main()
