"""Guessers made from models that put nothing into the bots' table."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec

import numpy as np

from fourleaf import decks
from fourleaf.bots import _layouts
from fourleaf.rules import Attempt, Layout
from tools.sources import Matrix

Guesser = Callable[[Sequence[Sequence[str]], Sequence[str], Attempt | None], Layout]

MODELS = ("intfloat/e5-small-v2", "sentence-transformers/all-MiniLM-L12-v2")


def guesser(model: str) -> Guesser | None:
    """Adds up standardised cosines. It shares only the search with the bots' own guesser."""
    if find_spec("sentence_transformers") is None:
        print(f"skipped: {model} needs the data extra; see docs/data.md")
        return None
    from sentence_transformers import SentenceTransformer

    try:
        encoder = SentenceTransformer(model, device="cpu")
    except OSError as error:
        print(f"skipped: {model} can't be loaded: {error}")
        return None
    known: dict[str, Matrix] = {}
    prefix = "query: " if "e5" in model else ""

    def raw(words: Sequence[str]) -> Matrix:
        if new := sorted(set(words) - known.keys()):
            texts = [prefix + word.lower() for word in new]
            known.update(zip(new, encoder.encode(texts, normalize_embeddings=True), strict=True))
        return np.array([known[word] for word in words])

    centre = raw(decks.builtin()).mean(0)

    def vectors(words: Sequence[str]) -> Matrix:
        centred = raw(words) - centre
        unit: Matrix = centred / np.linalg.norm(centred, axis=1, keepdims=True)
        return unit

    common = vectors(decks.builtin())

    def guess(
        cards: Sequence[Sequence[str]], clues: Sequence[str], first: Attempt | None
    ) -> Layout:
        keywords = vectors([word for card in cards for word in card])
        usual = keywords @ common.T
        z = (vectors(clues) @ keywords.T - usual.mean(1)) / usual.std(1)
        return _layouts.best(_layouts.scores(z[:, :, None] + z[:, None], first))

    return guess
