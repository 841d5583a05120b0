"""Analyses any language that has a Hunspell dictionary, word vectors and English translations."""

from collections.abc import Iterable

from tools.lexicon.analysis import Analysis, Graded, Grades, Inflections, Links, Recipe, Rows
from tools.lexicon.from_hunspell import families, forms, translations
from tools.lexicon.from_hunspell.compounds import Compounds
from tools.lexicon.from_hunspell.evidence import Evidence
from tools.lexicon.from_hunspell.grammar import Grammar
from tools.lexicon.from_hunspell.vocabulary import Vocabulary
from tools.lexicon.readers.frequencies import shares
from tools.sources import spacy_vectors

_TECHNICAL = 16  # letters. A dictionary's longer compounds are seldom anybody's clue


def recipe(grammar: Grammar) -> Recipe:
    def written(lang: str) -> Iterable[str]:
        yield from shares(lang)
        # wordfreq splits a word at its hyphens, and spaCy does not.
        yield from (word for word in spacy_vectors(grammar.vectors)[0] if "-" in word)
        yield from (word for _, word in grammar.dictionary.pairs(lang) if len(word) < _TECHNICAL)

    # Two words are likelier to be related if their English translations are.
    return Recipe(lambda lang: _FromHunspell(Vocabulary(lang, grammar)), written, needs=("en",))


class _FromHunspell(Analysis):
    def __init__(self, words: Vocabulary) -> None:
        self._words, self._evidence = words, Evidence(words)

    def standings(self, linked: Iterable[str]) -> dict[str, str]:
        return self._words.standing

    def frequency(self, word: str) -> int:
        return self._words.frequency(word)

    def relatives(self) -> Graded:
        return families.relatives(self._words, self._evidence)

    def through_relatives(self, close: Links) -> Graded:
        return families.through_relatives(close, self._evidence)

    def inflections(self, grades: Grades) -> Inflections:
        return forms.inflections(self._words, self._evidence, grades)

    def compounds(self, bases: Links) -> Links:
        found = Compounds(self._words, self._evidence)
        whole = (word for word in sorted(bases) if not bases[word] or word in found.listed)
        return {word: found.parts(word) for word in whole}

    def translations(self, keys: dict[str, str]) -> Rows:
        return translations.rows(self._words, self._evidence, keys)

    def lemmas_of(self, word: str) -> frozenset[str]:
        return frozenset({word} if word in self._words.lemmas else self._words.bases(word))

    def written(self, word: str) -> str:
        return self._words.hyphenated.get(word, word)
