"""One language's words, as the referee needs them. tools/lexicon builds the files."""

import re
import threading
from collections import Counter
from collections.abc import KeysView, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from fourleaf.languages import LANGUAGES, REFEREED
from fourleaf.languages.letters import base_language
from fourleaf.lexicon.spelling import accented, as_latin, fold, outline, slips, with_umlauts
from fourleaf.lexicon.table import Table, data_file

Words = frozenset[str]
_NONE: Words = frozenset()
_NOT_SS = frozenset({"maße", "maßen", "buße", "bußen", "floß", "schoß"})  # MASSE is another word
_COMPOUND_KEY = 5  # letters. Compounds that share them share a row, which makes the file smaller


class Entry(NamedTuple):
    """A row of the lexicon. Its words are folded, except those that only accents tell apart."""

    # d: in a dictionary. n: a name or a sound. u: only seen in use. r: rude. Empty: unknown.
    standing: str = ""
    frequency: int = 0  # ten times its Zipf value: 30 is once in a million words
    bases: Words = _NONE  # it is an inflection of these
    spellings: Words = _NONE
    kin: Words = _NONE  # its close family
    far_kin: Words = _NONE  # perhaps its family
    parts: Words = _NONE  # if it is a compound
    also_bases: Words = _NONE  # a word of its own that is also a form of these, as SAW is of SEE
    short_for: Words = _NONE
    written: Words = _NONE  # with its accents. If several, they are different words, with own rows
    foreign: Words = _NONE  # the languages that it belongs to, if this one only quotes it

    def cells(self) -> list[str]:
        return [self.standing, str(self.frequency), *(" ".join(sorted(s)) for s in self[2:])]


class Translation(NamedTuple):
    word: str
    language: str
    borrowed: bool  # the lexicon's own language uses the foreign word too


class Lexicon:
    """Its rows are read at once, and all else when first needed: most clues need no more."""

    def __init__(self, lang: str, rows: bytes) -> None:
        self.affixes = LANGUAGES[lang].affixes
        self._lang, self._rows = lang, rows
        self._words = Table(rows)
        self._begins_a_row = lru_cache(maxsize=4096)(self._words.has_prefix)
        self.entry = lru_cache(maxsize=4096)(self._entry)
        self.readings = lru_cache(maxsize=4096)(self._readings)
        self.correction = lru_cache(maxsize=256)(self._correction)
        self.translations = lru_cache(maxsize=256)(self._meanings)
        self.in_english = lru_cache(maxsize=256)(self._in_english)

    def read_all(self) -> None:
        """For a caller that can't wait later on."""
        _ = self._translations, self._compounds, self._by_outline

    @cached_property
    def _translations(self) -> Table:
        return Table(data_file(f"{self._lang}-translations.tsv.gz"))

    @cached_property
    def _compounds(self) -> Table:
        return Table(data_file(f"{self._lang}-compounds.tsv.gz"))

    @cached_property
    def _everyday(self) -> dict[str, int]:
        """Common dictionary words, with their frequencies. Only these are offered for a typo."""
        # One match at a time: finding all in one call would keep every other thread waiting.
        rows = re.finditer(rb"\n([a-z]++)\td\t(2[5-9]|[3-9]\d)\b", b"\n" + self._rows)
        return {row[1].decode(): int(row[2]) for row in rows}

    @cached_property
    def _by_outline(self) -> dict[str, str]:
        commonest_last = sorted(self._everyday, key=self._everyday.__getitem__)
        return {outline(word): word for word in commonest_last if len(word) > 6}

    def _entry(self, word: str) -> Entry:
        cells = self._words.get(word)
        if cells is None:
            return Entry()
        linked = (frozenset(cell.split()) for cell in cells[2:])
        return Entry(cells[0], int(cells[1]), *linked)

    def _readings(self, text: str) -> Sequence[str]:
        """The rows that a typed word may mean, the commonest first.

        PÉCHÉ is one French word and PÊCHE another, while PECHE could be either.
        """
        word = fold(text)
        entry = self.entry(word)
        if len(entry.written) > 1:
            if accented(text) in entry.written:
                return _same_word(accented(text), entry.written)
            return sorted(entry.written, key=lambda twin: (-self.entry(twin).frequency, twin))
        if self.affixes.elided and entry.standing in ("", "u"):
            article, _, rest = re.sub("[’‘ʼ`´＇]", "'", text).strip("'").partition("'")
            if fold(article) in self.affixes.elided and fold(rest):
                return self.readings(rest)
        if entry.standing:
            return [word]
        if self.affixes.umlauts and self.reach(typed := accented(text)) == len(typed):
            for respelled in with_umlauts(typed):
                if self.entry(fold(respelled)).standing:
                    return self.readings(respelled)
        # A new compound keeps its accents, as its pieces may need them.
        return [accented(text) if self.affixes.links and as_latin(word) == word else word]

    def reach(self, text: str) -> int:
        """How many of its first letters could begin a row, with or without umlauts for AE, OE, UE.

        That is a handful for a text that is no word, which saves trying its every spelling.
        """
        starts = [""]
        for at, letter in enumerate(text):
            bare = fold(letter)
            longer = [start + bare for start in starts if self._begins_a_row(start + bare)]
            is_umlaut = letter == "e" and at > 0 and text[at - 1] in "aou"
            starts = longer + starts if is_umlaut else longer
            if not starts:
                return at
        return len(text)

    def written(self, word: str) -> str:
        """A folded word as people write it."""
        return max(
            sorted(self.entry(word).written or [word]), key=lambda w: self.entry(w).frequency
        )

    def everyday(self) -> KeysView[str]:
        return self._everyday.keys()

    def has_compound(self, word: str) -> bool:
        """Whether this is among the compounds that people use and that have no row."""
        start, rest = self.compound_key(word)
        return rest in (self._compounds.get(start) or ())

    def compound_key(self, word: str) -> tuple[str, str]:
        """Its row and its cell in the table of compounds. KÄSE and KAESE give the same."""
        bare = re.sub("(?<=[aou])e+", "", fold(word)) if self.affixes.umlauts else fold(word)
        return bare[:_COMPOUND_KEY], bare[_COMPOUND_KEY:]

    def _meanings(self, foreign: str) -> Sequence[Translation]:
        """What a foreign word means in this language."""
        meanings = (cell.split(":") for cell in self._translations.get(foreign) or ())
        return [Translation(word, lang[:2], lang.endswith("?")) for word, lang in meanings]

    def _in_english(self, word: str) -> Words:
        """What a word of this language is translated as."""
        return frozenset(self._translations.keys_with(f"{word}:en"))

    def _correction(self, word: str) -> str | None:
        """The everyday word that this is probably a typo of."""
        if not 4 <= len(word) <= 24:
            return None
        near = self._everyday.keys() & slips(word)
        by_ear = self._by_outline.get(outline(word))
        if by_ear and _differences(by_ear, word) <= 4:
            near.add(by_ear)

        def likelihood(guess: str) -> tuple[bool, bool, int, str]:
            return (
                guess[0] == word[0],
                outline(guess) == outline(word),
                self._everyday[guess],
                guess,
            )

        return max(near, key=likelihood, default=None)


def _same_word(typed: str, twins: Words) -> list[str]:
    """NUSS and the older NUß are one word, though a dictionary may list both."""
    alike = {twin for twin in twins if twin.replace("ß", "ss") == typed.replace("ß", "ss")}
    return [typed] if alike & _NOT_SS else [typed, *sorted(alike - {typed})]


def _differences(a: str, b: str) -> int:
    return (Counter(a) - Counter(b)).total() + (Counter(b) - Counter(a)).total()


_loading = {lang: threading.Lock() for lang in REFEREED}


def lexicon(lang: str) -> Lexicon | None:
    """None for a language that Fourleaf has no data for. "fr-CA" and "FR" are French."""
    if (language := base_language(lang)) not in REFEREED:
        return None
    with _loading[language]:  # threads that ask together must get the same one
        return _load(language)


def lexicon_of(lang: str) -> Lexicon:
    """For a caller that can't do without one."""
    words = lexicon(lang)
    assert words, f"{lang} needs has_lexicon=True, and its lexicon built"
    return words


@cache
def _load(lang: str) -> Lexicon | None:
    rows = data_file(f"{lang}.tsv.gz")
    return Lexicon(lang, rows) if rows else None
