"""Builds the bots' table of meanings. docs/data.md says what it needs."""

from typing import Any

import numpy as np
import numpy.typing as npt

from fourleaf.lexicon.meanings import FILE
from tools.meanings import links
from tools.meanings.features import principal, sources, unit
from tools.meanings.learning import associative, drawn_together
from tools.meanings.lists import associations
from tools.meanings.vocabulary import clue_words, entry, known_words, lemma, mentions
from tools.sources import PACKAGE, Matrix

_SHARES = (1.2, 0.7, 1.0, 0.8)  # of spaCy, MiniLM, mpnet and the definitions
_LEVELS = 15  # five bits a number are plenty, and compress well


def packed(name: str, vectors: Matrix, clue_count: int) -> dict[str, npt.NDArray[Any]]:
    """The arrays of a `fourleaf.lexicon.meanings.Space`."""
    # A fixed rotation spreads the large components, so that rounding costs less.
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(vectors.shape[1],) * 2))[0]
    turned = vectors @ rotation.astype(np.float32)
    rounded = np.rint(turned * _LEVELS / np.abs(turned).max(1, keepdims=True)).astype(np.int8)
    common = unit(rounded[:clue_count].astype(np.float32))
    return {
        f"{name}_vectors": rounded,
        f"{name}_centre": common.mean(0),
        f"{name}_covariance": np.cov(common.T).astype(np.float32),
    }


def main() -> None:
    words, clues = known_words(), clue_words()
    rows = {word: row for row, word in enumerate(words)}
    calls, dictionary = links.calls(associations(), rows), links.dictionary(rows)
    linked, models = links.both_ways(calls), sources(words)
    # Sentence models alone, so that this is a second opinion on what was learned.
    likeness = principal(np.hstack(models[1:3]), 192, 0.2)
    mixed = np.hstack([share * model for share, model in zip(_SHARES, models, strict=True)])
    learned = associative(principal(mixed, 1024, 0.5), linked, 240)
    association = drawn_together(drawn_together(learned, dictionary, 0.7), linked, 1.5)
    arrays: dict[str, Any] = {
        "words": np.frombuffer("\n".join(words).encode(), np.uint8),
        "lemmas": np.array([rows.get(lemma(word), rows[word]) for word in words], np.int32),
        "mentions": np.array([mentions()[word] for word in clues], np.uint16),
        "frequencies": np.array([entry(word).frequency for word in clues], np.uint8),
        **packed("likeness", likeness, len(clues)),
        **packed("association", association, len(clues)),
        **links.packed("calls", calls, len(words)),
        **links.packed("called_by", links.backwards(calls), len(words)),
        **links.packed("dictionary", dictionary, len(words)),
    }
    path = PACKAGE / "lexicon/data" / FILE
    np.savez_compressed(path, **arrays)
    print(f"{len(words)} words, {len(clues)} clues, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
