"""Builds the bots' table of meanings. docs/data.md says what it needs."""

from typing import Any

import numpy as np
import numpy.typing as npt

from fourleaf.lexicon.meanings import FILE
from tools.meanings import links
from tools.meanings.features import principal, sources, unit
from tools.meanings.lists import associations
from tools.meanings.vocabulary import clue_words, entry, known_words, lemma, mentions
from tools.sources import PACKAGE, Matrix

SIZE = 288
LEVELS = 31  # six bits a number lose nothing that can be measured, and compress well


def table(words: list[str], vectors: Matrix, calls: links.Graph) -> dict[str, npt.NDArray[Any]]:
    rows, clues = {word: row for row, word in enumerate(words)}, clue_words()
    # A fixed rotation spreads the large first components, so that rounding costs less.
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(SIZE, SIZE)))[0]
    turned = vectors @ rotation.astype(np.float32)
    rounded = np.rint(turned * LEVELS / np.abs(turned).max(1, keepdims=True)).astype(np.int8)
    common = unit(rounded[: len(clues)].astype(np.float32))
    return {
        "words": np.frombuffer("\n".join(words).encode(), np.uint8),
        "vectors": rounded,
        "lemmas": np.array([rows.get(lemma(word), rows[word]) for word in words], np.int32),
        "mentions": np.array([mentions()[word] for word in clues], np.uint16),
        "frequencies": np.array([entry(word).frequency for word in clues], np.uint8),
        "centre": common.mean(0),
        "covariance": np.cov(common.T).astype(np.float32),
        **links.packed("calls", calls, len(words)),
        **links.packed("called_by", links.backwards(calls), len(words)),
        **links.packed("associations", links.both_ways(calls), len(words)),
        **links.packed("dictionary", links.dictionary(rows), len(words)),
    }


def main() -> None:
    words = known_words()
    calls = links.calls(associations(), {word: row for row, word in enumerate(words)})
    vectors = principal(np.hstack(sources(words)), SIZE, 0.3)
    path = PACKAGE / "lexicon/data" / FILE
    np.savez_compressed(path, allow_pickle=False, **table(words, vectors, calls))
    print(f"{len(words)} words, {len(clue_words())} clues, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
