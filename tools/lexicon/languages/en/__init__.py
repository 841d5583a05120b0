"""English. WordNet gives it definitions and derivations, so it has an analysis of its own.

Its words are folded from the start.
"""

from collections.abc import Iterable

from tools.lexicon.analysis import Analysis, Graded, Grades, Inflections, Links, Recipe, Rows
from tools.lexicon.languages.en import compounds, families, forms, phrases, translations, vocabulary
from tools.lexicon.readers.frequencies import frequencies


class English(Analysis):
    links_need_rows = False

    def __init__(self) -> None:
        # Here families rest on inflections and compounds, so those are found first.
        self._inflections = forms.inflections()
        self._parts = compounds.compounds(self._inflections.bases)

    def standings(self, linked: Iterable[str]) -> dict[str, str]:
        return dict.fromkeys(linked, "n") | vocabulary.standings()

    def frequency(self, word: str) -> int:
        return frequencies("en").get(word, 0)

    def is_obscure(self, word: str) -> bool:
        return vocabulary.scowl(False).get(word, 99) > 55

    def relatives(self) -> Graded:
        return families.relatives(self._inflections.bases, self._parts)

    def through_relatives(self, close: Links) -> Graded:
        return families.through_relatives(close, self._inflections.bases)

    def inflections(self, grades: Grades) -> Inflections:
        return self._inflections

    def compounds(self, bases: Links) -> Links:
        return self._parts

    def translations(self, keys: dict[str, str]) -> Rows:
        return translations.rows()

    def spellings(self) -> Iterable[list[str]]:
        return forms.spellings()

    def short_forms(self) -> Iterable[list[str]]:
        return forms.short_forms()


RECIPE = Recipe(lambda _: English(), lambda _: phrases.written())
