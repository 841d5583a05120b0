"""Signs that two words which look related really are: like contexts, and like translations."""

from collections import defaultdict
from functools import cache
from itertools import product

from fourleaf.lexicon.spelling import accented, fold
from fourleaf.lexicon.words import lexicon_of
from tools.lexicon import lists
from tools.lexicon.analysis import Links
from tools.lexicon.from_hunspell.vocabulary import Vocabulary
from tools.lexicon.readers.vectors import Vectors


@cache
def _english_family(word: str) -> frozenset[str]:
    entry = lexicon_of("en").entry(word)
    lemmas = {word, *entry.bases, *entry.spellings}
    return frozenset(lemmas.union(*(lexicon_of("en").entry(lemma).kin for lemma in lemmas)))


class Evidence:
    def __init__(self, words: Vocabulary) -> None:
        self._vectors = Vectors(words.grammar.vectors, centred_on=20_000)
        self._words = words
        self.meanings: Links = defaultdict(set)  # English, folded
        for meaning, word in words.grammar.dictionary.pairs(words.lang):
            self.meanings[accented(word)].add(fold(meaning))
        for word, *meanings in lists.groups(words.lang, "english.txt"):
            self.meanings[word].update(meanings)
        self._family = cache(self._english_family)

    def likeness(self, a: str, b: str) -> float | None:
        """The cosine of the two words' vectors, if both have one."""
        rows = product(self._rows_of(a), self._rows_of(b))
        # A small model gives a rare word its nearest neighbour's row, which says less than 1.
        cosines = (0.6 if u == v else self._vectors.cosine(u, v) for u, v in rows)
        return max(cosines, default=None)

    def _rows_of(self, word: str) -> list[int]:
        """Verbs are far from all nouns, so a participle speaks for one too."""
        spellings = [word]
        if word not in self._words.nominal and (participle := self._words.grammar.participle(word)):
            spellings += [participle] if word in self._words.bases(participle) else []
        return [row for row in map(self._row, spellings) if row is not None]

    def _row(self, word: str) -> int | None:
        rows = self._vectors.rows(word)
        if self._words.grammar.capitalises_nouns:
            # The commoner spelling is a noun's capital, and a verb's small letter.
            return min(rows, default=None)
        return rows[0] if rows else None

    def _english_family(self, word: str) -> frozenset[str]:
        return frozenset().union(*map(_english_family, self.meanings.get(word, ())))

    def agree(self, a: str, b: str) -> bool | None:
        """Whether their English translations are related. None if either has none."""
        if not self._family(a) or not self._family(b):
            return None
        return not self._family(a).isdisjoint(self._family(b))

    def shows_in(self, compound: str, piece: str) -> bool:
        """Whether the compound's translation has the piece's in it."""
        parts = (
            lexicon_of("en").entry(meaning).parts for meaning in self.meanings.get(compound, ())
        )
        return not self._family(piece).isdisjoint(self._family(compound).union(*parts))

    def only_looks_alike(self, a: str, b: str) -> bool:
        return lists.only_look_alike(self._words.lang, a, b)
