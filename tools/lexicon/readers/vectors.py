"""A spaCy model's word vectors, made ready to compare."""

import numpy as np

from tools.sources import Matrix, spacy_vectors


class Vectors:
    def __init__(self, model: str, centred_on: int) -> None:
        """What the `centred_on` commonest words share says nothing, so it is taken away."""
        self._rows, vectors = spacy_vectors(model)
        self._vectors: Matrix = vectors - vectors[:centred_on].mean(axis=0)
        self._vectors /= np.linalg.norm(self._vectors, axis=1, keepdims=True)

    def rows(self, word: str) -> list[int]:
        """Its row in small letters, then with a capital. Commoner words have lower rows."""
        return [self._rows[s] for s in (word, word.capitalize()) if s in self._rows]

    def cosine(self, row: int, other: int) -> float:
        return float(self._vectors[row] @ self._vectors[other])
