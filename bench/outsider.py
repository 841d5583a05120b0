"""Guessers made from models that put nothing into the bots' table."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec

import numpy as np

from fourleaf import decks
from fourleaf.bots.internal import layouts as search
from fourleaf.rules import Attempt, Board, Layout
from tools.sources import Matrix

Guesser = Callable[[Sequence[Sequence[str]], Sequence[str], Attempt | None], Layout]
Encoder = Callable[[list[str]], Matrix]

MODELS = ("intfloat/e5-small-v2", "sentence-transformers/all-MiniLM-L12-v2")


def encoder(model: str) -> Encoder | None:
    if find_spec("sentence_transformers") is None:
        print(f"skipped: {model} needs the data extra; see docs/data.md")
        return None
    from sentence_transformers import SentenceTransformer

    try:
        loaded = SentenceTransformer(model, device="cpu")
    except OSError as error:
        print(f"skipped: {model} can't be loaded: {error}")
        return None
    prefix = "query: " if "e5" in model else ""
    return lambda words: np.asarray(
        loaded.encode(
            [prefix + w.lower() for w in words], batch_size=256, normalize_embeddings=True
        )
    )


def guesser(encode: Encoder, boards: Sequence[Board]) -> Guesser:
    """Adds up standardised cosines. It shares only the search with the bots' own guesser."""
    shown = (words for board in boards for words in (*board.cards, board.clues or ()))
    words = sorted(set(decks.builtin()).union(*shown))
    rows, vectors = {word: row for row, word in enumerate(words)}, encode(words)
    deck = [rows[word] for word in decks.builtin()]
    vectors = vectors - vectors[deck].mean(0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)

    def guess(
        cards: Sequence[Sequence[str]], clues: Sequence[str], first: Attempt | None
    ) -> Layout:
        keywords = vectors[[rows[word] for card in cards for word in card]]
        usual = keywords @ vectors[deck].T
        z = (vectors[[rows[clue] for clue in clues]] @ keywords.T - usual.mean(1)) / usual.std(1)
        return search.best(z[:, :, None] + z[:, None], first)

    return guess
