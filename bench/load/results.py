"""The figures that have a bound, and the tables that end a run."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from bench.measuring import print_table


class Effort(NamedTuple):
    runs: int
    seconds: float


class Bound(NamedTuple):
    measure: str
    most: float
    unit: str = "×"


Figures = dict[Bound, float]

LONGEST_WAIT = Bound("longest wait that one room causes another", 100, "views")
CROWD = Bound("99th percentile at 2,000 rooms, against 200", 5)
MOVE_CPU = Bound("CPU for a move, against boardgame.io", 0.5)
IDLE_SERVER = Bound("CPU of a PostgreSQL server with none of the busy rooms", 0.05)
_SPEED = (LONGEST_WAIT, CROWD, MOVE_CPU, IDLE_SERVER)


def summarise(figures: Figures) -> None:
    if others := [bound for bound in figures if bound not in _SPEED]:
        _print("Other bounds", others, figures)
    _print("Speed", _SPEED, figures)


def missed(figures: Figures) -> list[str]:
    return [bound.measure for bound, figure in figures.items() if figure > bound.most]


def _print(title: str, bounds: Iterable[Bound], figures: Figures) -> None:
    rows = [[title, "figure", "bound"]]
    for bound in bounds:
        figure = f"{_rounded(figures[bound])} {bound.unit}" if bound in figures else "not run"
        rows.append([bound.measure, figure, f"{bound.most:,g} {bound.unit}"])
    print_table(rows)


def spread(values: Sequence[float]) -> str:
    if len(values) == 1:
        return _rounded(values[0])
    return f"{_rounded(median(values))} ({_rounded(min(values))}–{_rounded(max(values))})"


def _rounded(value: float) -> str:
    return f"{value:,.{0 if value >= 20 else 2 if value >= 0.1 else 3}f}"
