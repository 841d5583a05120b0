"""What a language's words mean, and what they call to mind. tools/meanings builds the files."""

import threading
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt

from fourleaf.languages import LANGUAGES

Floats = npt.NDArray[np.float32]
Rows = npt.NDArray[np.intp]

FILE = "{}-meanings.npz"  # with the language's tag
_FEW = 16  # rows that are quicker to look for one by one than to fill a row for every word


class Links(NamedTuple):
    """Weighted links between rows. Those from row r lie between starts[r] and starts[r + 1]."""

    starts: npt.NDArray[np.int32]
    ends: npt.NDArray[np.unsignedinteger]
    weights: npt.NDArray[np.float16]

    def of(self, row: int) -> tuple[npt.NDArray[np.int32], Floats]:
        span = slice(self.starts[row], self.starts[row + 1])
        return self.ends[span].astype(np.int32), self.weights[span].astype(np.float32)

    def one_step(self, row: int, others: Rows) -> Floats:
        """The weight of the link to each of the others."""
        ends, weights = self.of(row)
        if len(others) <= _FEW:
            return np.asarray(((ends == others[:, None]) * weights).sum(1), np.float32)
        reached = np.zeros(len(self.starts) - 1, np.float32)
        reached[ends] = weights
        return reached[others]

    def two_steps(self, row: int, others: Rows) -> Floats:
        """The weight of all two-link paths to each of the others, if every link goes both ways."""
        if len(others) <= _FEW:  # meet in the middle
            middles, weights, owners = self._from(others)
            paths = self.one_step(row, middles.astype(np.intp)) * weights
            return np.bincount(owners, paths, len(others)).astype(np.float32)
        middles, first = self.of(row)
        ends, second, owners = self._from(middles.astype(np.intp))
        reached = np.bincount(ends, first[owners] * second, len(self.starts) - 1)
        return reached[others].astype(np.float32)

    def _from(self, rows: Rows) -> tuple[npt.NDArray[np.int32], Floats, Rows]:
        """All their links: the ends, the weights, and which of the rows each starts from."""
        counts = self.starts[rows + 1] - self.starts[rows]
        owners = np.repeat(np.arange(len(rows)), counts)
        links = (self.starts[rows] - np.cumsum(counts) + counts)[owners] + np.arange(len(owners))
        return self.ends[links].astype(np.int32), self.weights[links].astype(np.float32), owners


class Space:
    """A vector for each word."""

    def __init__(self, stored: Mapping[str, npt.NDArray[Any]], name: str, clue_count: int) -> None:
        self.vectors: npt.NDArray[np.int8] = stored[f"{name}_vectors"]
        self._clue_count = clue_count
        squares = np.einsum("ij,ij->i", self.vectors, self.vectors, dtype=np.int32)
        self._lengths = np.sqrt(squares).astype(np.float32)
        self._centre: Floats = stored[f"{name}_centre"]
        self._covariance: Floats = stored[f"{name}_covariance"]

    def closeness(self, row: int, others: Rows | None = None) -> Floats:
        """Cosines with `others`, or with every clue word, as z-scores among the clue words."""
        # einsum stays out of BLAS, whose threads would spin beside the server's own.
        own = self.vectors[row].astype(np.float32)
        if others is None:
            theirs, lengths = self.vectors[: self._clue_count], self._lengths[: self._clue_count]
        else:
            theirs, lengths = self.vectors[others], self._lengths[others]
        # It also widens the bytes a few at a time, which spares a copy four times their size.
        dots = np.einsum("d,jd->j", own, theirs) / lengths
        variance = (np.einsum("d,de->e", own, self._covariance) * own).sum()
        return np.asarray((dots - (own * self._centre).sum()) / np.sqrt(variance), np.float32)


class Meanings:
    """The first `clue_count` rows are the words that a bot may write."""

    def __init__(self, stored: Mapping[str, npt.NDArray[Any]]) -> None:
        self.words: list[str] = stored["words"].tobytes().decode().split("\n")
        self.rows = {word: row for row, word in enumerate(self.words)}
        # Rows are spelled as the lexicon's are, mostly without accents. These are as written.
        self.clues: list[str] = stored["clues"].tobytes().decode().split("\n")
        self.lemmas: Rows = stored["lemmas"].astype(np.intp)
        # For each clue word: how many lists of associations name it, and its Zipf frequency.
        self.mentions: Floats = stored["mentions"].astype(np.float32)
        self.frequencies: Floats = (stored["frequencies"] / 10).astype(np.float32)
        self.clue_count = len(self.mentions)
        # BEE is like WASP, but associated with HONEY.
        self.likeness = Space(stored, "likeness", self.clue_count)
        self.association = Space(stored, "association", self.clue_count)
        self.calls, self.called_by, self.dictionary = (
            Links(
                stored[f"{name}_starts"],
                stored[f"{name}_ends"],
                stored[f"{name}_weights"],
            )
            for name in ("calls", "called_by", "dictionary")
        )


_loading = {lang: threading.Lock() for lang in LANGUAGES}


def meanings(lang: str = "en") -> Meanings:
    # Bots that start thinking together must not each load a copy.
    with _loading[lang]:
        return _load(lang)


@cache
def _load(lang: str) -> Meanings:
    path = files("fourleaf.lexicon") / "data" / FILE.format(lang)
    with path.open("rb") as file, np.load(file) as stored:
        return Meanings(stored)
