"""Analyses any language that has a Hunspell dictionary, word vectors and English translations."""

from collections.abc import Iterable

from tools.lexicon.analysis import Analysis, Graded, Grades, Inflections, Links, Recipe, Rows
from tools.lexicon.from_hunspell import families, forms, translations
from tools.lexicon.from_hunspell.compounds import Compounds
from tools.lexicon.from_hunspell.evidence import Evidence
from tools.lexicon.from_hunspell.grammar import Grammar
from tools.lexicon.from_hunspell.vocabulary import Vocabulary


def recipe(grammar: Grammar) -> Recipe:
    # Two words are likelier to be related if their English translations are.
    return Recipe(lambda lang: _FromHunspell(Vocabulary(lang, grammar)), needs=("en",))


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
