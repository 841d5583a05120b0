"""What English words mean, and what they call to mind. tools/meanings builds the file."""

import threading
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt

Floats = npt.NDArray[np.float32]
Rows = npt.NDArray[np.intp]

FILE = "en-meanings.npz"


class Links(NamedTuple):
    """Weighted links between rows. Those from row r lie between starts[r] and starts[r + 1]."""

    starts: npt.NDArray[np.int32]
    ends: npt.NDArray[np.int32]
    weights: Floats

    def of(self, row: int) -> tuple[npt.NDArray[np.int32], Floats]:
        span = slice(self.starts[row], self.starts[row + 1])
        return self.ends[span], self.weights[span]

    def one_step(self, row: int) -> Floats:
        """The weight of the link to every row."""
        ends, weights = self.of(row)
        reached = np.zeros(len(self.starts) - 1, np.float32)
        reached[ends] = weights
        return reached

    def two_steps(self, row: int) -> Floats:
        """The weight of all two-link paths to every row."""
        middles, weights = self.of(row)
        counts = self.starts[middles + 1] - self.starts[middles]
        offsets = self.starts[middles] - (np.cumsum(counts) - counts)
        links = np.repeat(offsets, counts) + np.arange(counts.sum())
        paths = np.repeat(weights, counts) * self.weights[links]
        return np.bincount(self.ends[links], paths, len(self.starts) - 1).astype(np.float32)


class Meanings:
    """The first `clue_count` rows are the words that a bot may write."""

    def __init__(self, stored: Mapping[str, npt.NDArray[Any]]) -> None:
        self.words: list[str] = stored["words"].tobytes().decode().split("\n")
        self.rows = {word: row for row, word in enumerate(self.words)}
        self.vectors: npt.NDArray[np.int8] = stored["vectors"]
        self.lemmas: Rows = stored["lemmas"].astype(np.intp)
        # For each clue word: how many lists of associations name it, and its Zipf frequency.
        self.mentions: Floats = stored["mentions"].astype(np.float32)
        self.frequencies: Floats = stored["frequencies"].astype(np.float32) / 10
        self.clue_count = len(self.mentions)
        self.clue_vectors: Floats = np.ascontiguousarray(
            self.vectors[: self.clue_count].T, np.float32
        )
        squares = np.einsum("ij,ij->i", self.vectors, self.vectors, dtype=np.int32)
        self.lengths: Floats = np.sqrt(squares).astype(np.float32)
        self.calls, self.called_by, self.associations, self.dictionary = (
            Links(
                stored[f"{name}_starts"],
                stored[f"{name}_ends"].astype(np.int32),
                stored[f"{name}_weights"].astype(np.float32),
            )
            for name in ("calls", "called_by", "associations", "dictionary")
        )
        self.centre: Floats = stored["centre"]
        self.covariance: Floats = stored["covariance"]

    def likeness(self, rows: Sequence[int], others: Rows | None = None) -> Floats:
        """Cosines with `others`, or with every clue word, as z-scores among common words."""
        # einsum stays out of BLAS, whose threads would spin beside the server's own.
        own = self.vectors[list(rows)].astype(np.float32)
        if others is None:
            dots = np.einsum("id,dj->ij", own, self.clue_vectors) / self.lengths[: self.clue_count]
        else:
            theirs = self.vectors[others].astype(np.float32)
            dots = np.einsum("id,jd->ij", own, theirs) / self.lengths[others]
        mean = np.einsum("id,d->i", own, self.centre)
        variance = np.einsum("ie,ie->i", np.einsum("id,de->ie", own, self.covariance), own)
        scores: Floats = (dots - mean[:, None]) / np.sqrt(variance)[:, None]
        return scores


_loading = threading.Lock()


def meanings() -> Meanings:
    # Bots that start thinking together must not each load a copy.
    with _loading:
        return _load()


@cache
def _load() -> Meanings:
    with (files("fourleaf.lexicon") / "data" / FILE).open("rb") as file, np.load(file) as stored:
        return Meanings(stored)
