"""What the public models say about each word, side by side."""

from collections.abc import Sequence

import numpy as np

from tools.lexicon.languages import de, es, fr
from tools.meanings.embeddings import MINILM, MPNET, MULTILINGUAL, embed
from tools.meanings.vocabulary import lemma, written
from tools.sources import Matrix, spacy_vectors
from tools.wordnet import wordnet

# The lexicon's builder already names each language's vectors and its dictionary.
GRAMMARS = {"fr": fr.French(), "es": es.Spanish(), "de": de.German()}

_SENSES = 4
COMMON = 20_000  # the rows that centre and rotate the rest


def unit(vectors: Matrix) -> Matrix:
    scaled: Matrix = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)
    return scaled


def principal(vectors: Matrix, size: int, whiten: float) -> Matrix:
    """The strongest directions, evened out by `whiten`, from 0 to 1."""
    centred = vectors - vectors[:COMMON].mean(0)
    values, axes = np.linalg.eigh(centred[:COMMON].T @ centred[:COMMON])
    return unit(centred @ (axes[:, -size:] / values[-size:] ** (whiten / 2))[:, ::-1])


def english_sources(words: Sequence[str]) -> list[Matrix]:
    minilm = embed(MINILM, words)
    found = (_spacy(words, "en_core_web_lg"), minilm, embed(MPNET, words), _glosses(words, minilm))
    return [_centred(vectors) for vectors in found]


def foreign_sources(words: Sequence[str], lang: str) -> list[Matrix]:
    texts = [written(word, lang) for word in words]
    return [_centred(_spacy(texts, GRAMMARS[lang].vectors)), _centred(embed(MULTILINGUAL, texts))]


def _centred(vectors: Matrix) -> Matrix:
    vectors = unit(vectors)
    return unit(vectors - vectors[:COMMON].mean(0) * vectors.any(1, keepdims=True))


def _spacy(words: Sequence[str], model: str) -> Matrix:
    rows, vectors = spacy_vectors(model)
    found = np.zeros((len(words), vectors.shape[1]), np.float32)
    # German writes its nouns with a capital.
    capital = 2.0 if model.startswith("de") else 0.4
    for i, word in enumerate(words):
        for spelling, weight in ((word, 1.0), (word.title(), capital), (word.upper(), 0.05)):
            if spelling in rows:
                found[i] += weight * vectors[rows[spelling]]
    return found


def _glosses(words: Sequence[str], fallback: Matrix) -> Matrix:
    """A word's first few definitions, the commonest counting most."""
    senses = wordnet().senses
    owners, weights, texts = [], [], []
    for i, word in enumerate(words):
        for rank, sense in enumerate((senses.get(word) or senses.get(lemma(word), []))[:_SENSES]):
            owners.append(i)
            weights.append(1 / (1 + rank))
            texts.append(f"{', '.join(sense.words[:3]).replace('_', ' ')}: {sense.definition}")
    found = fallback * np.float32(0.01)
    np.add.at(found, owners, embed(MINILM, texts) * np.array(weights, np.float32)[:, None])
    return found
