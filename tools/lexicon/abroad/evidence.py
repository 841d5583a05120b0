"""Signs that two words which look related really are: like contexts, and like translations."""

import re
from collections import defaultdict
from functools import cache
from itertools import product

import numpy as np

from fourleaf.lexicon.spelling import accented, fold
from fourleaf.lexicon.words import Lexicon, lexicon
from tools.lexicon import dictionaries
from tools.lexicon.abroad.vocabulary import Vocabulary, groups
from tools.lexicon.forms import Links
from tools.sources import Matrix, spacy_vectors

MODELS = {"fr": "fr_core_news_md", "es": "es_core_news_md", "de": "de_core_news_lg"}


def english() -> Lexicon:
    words = lexicon("en")
    assert words, "English is built first"
    return words


@cache
def _english_family(word: str) -> frozenset[str]:
    entry = english().entry(word)
    lemmas = {word, *entry.bases, *entry.spellings}
    return frozenset(lemmas.union(*(english().entry(lemma).kin for lemma in lemmas)))


class Evidence:
    def __init__(self, words: Vocabulary) -> None:
        self._rows, vectors = spacy_vectors(MODELS[words.lang])
        self._vectors: Matrix = vectors - vectors[:20_000].mean(axis=0)
        self._vectors /= np.linalg.norm(self._vectors, axis=1, keepdims=True)
        self._words = words
        self.meanings: Links = defaultdict(set)  # English, folded
        for meaning, word in dictionaries.pairs(words.lang):
            self.meanings[accented(word)].add(fold(meaning))
        for word, *meanings in groups(words.lang, "english.txt"):
            self.meanings[word].update(meanings)
        alike = groups(words.lang, "look-alikes.txt")
        self._look_alikes = {frozenset((word, other)) for word, *rest in alike for other in rest}
        self._family = cache(self._english_family)

    def likeness(self, a: str, b: str) -> float | None:
        """The cosine of the two words' vectors, if both have one."""
        rows = product(self._rows_of(a), self._rows_of(b))
        # A small model gives a rare word its nearest neighbour's row, which says less than 1.
        cosines = (0.6 if u == v else float(self._vectors[u] @ self._vectors[v]) for u, v in rows)
        return max(cosines, default=None)

    def _rows_of(self, word: str) -> list[int]:
        """Verbs are far from all nouns, so a participle speaks for one too."""
        spellings = [word]
        if word not in self._words.nominal and self._words.lang != "de":
            participle = re.sub("er$", "é", word) if self._words.lang == "fr" else word[:-1] + "do"
            spellings += [participle] if word in self._words.bases(participle) else []
        return [row for row in map(self._row, spellings) if row is not None]

    def _row(self, word: str) -> int | None:
        spellings = [word, word.capitalize()]
        if self._words.lang == "de":
            # Rows come commonest first, which picks a noun's capital and a verb's small letter.
            return min((self._rows[s] for s in spellings if s in self._rows), default=None)
        return next((self._rows[s] for s in spellings if s in self._rows), None)

    def _english_family(self, word: str) -> frozenset[str]:
        return frozenset().union(*map(_english_family, self.meanings.get(word, ())))

    def agree(self, a: str, b: str) -> bool | None:
        """Whether their English translations are related. None if either has none."""
        if not self._family(a) or not self._family(b):
            return None
        return not self._family(a).isdisjoint(self._family(b))

    def shows_in(self, compound: str, piece: str) -> bool:
        """Whether the compound's translation has the piece's in it."""
        parts = (english().entry(meaning).parts for meaning in self.meanings.get(compound, ()))
        return not self._family(piece).isdisjoint(self._family(compound).union(*parts))

    def only_looks_alike(self, a: str, b: str) -> bool:
        return frozenset((a, b)) in self._look_alikes
