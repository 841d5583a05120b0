"""What the parts of this benchmark share."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

REPEATS = 7  # of a warm call


class Times(NamedTuple):
    cold: float
    warm: float | None = None

    def against(self, unit: float) -> "Times":
        return Times(self.cold / unit, self.warm and self.warm / unit)


class Feature(NamedTuple):
    label: str
    size: int | None  # the usual one, if it has a size. It stands for {} in the label
    measure: Callable[[int], Awaitable[Times]]  # in seconds, at a size
