"""The table from a foreign word to the English words that it translates."""

from collections import defaultdict
from collections.abc import Iterator

from fourleaf.lexicon.spelling import fold
from tools.lexicon import dictionaries, lists
from tools.lexicon.evidence import likeness
from tools.lexicon.vocabulary import frequencies, scowl, standings
from tools.wordnet import wordnet

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Plural and feminine endings, each with what it replaces.
_ENDINGS = {
    "fr": [("", "s"), ("", "x"), ("", "e"), ("al", "aux")],
    "es": [("", "s"), ("", "es"), ("o", "a"), ("z", "ces")],
    "de": [("", "e"), ("", "n"), ("", "en"), ("", "er"), ("", "s")],
    "it": [("o", "i"), ("e", "i"), ("a", "e"), ("o", "a"), ("ca", "che"), ("co", "chi")],
    "pt": [("", "s"), ("", "es"), ("o", "a"), ("ao", "oes"), ("m", "ns"), ("l", "is")],
}
_FOREIGN_GAP = 10  # ten times commoner abroad than in English: still felt to be foreign
_AT_HOME = 39  # but a word commoner than this is plain English


def rows() -> Iterator[list[str]]:
    meanings: dict[str, dict[str, str]] = defaultdict(dict)
    # Where languages share a word, the sentence names the one that uses it most.
    ranked = []
    for lang in dictionaries.LANGUAGES:
        for written, foreign in dictionaries.pairs(lang):
            english = fold(written)
            # The German dictionary is vast, and most of it is obscure technical terms.
            obscure = lang == "de" and frequencies(lang).get(fold(foreign), 0) < 22
            if frequencies("en").get(english, 0) >= 25 and english in standings() and not obscure:
                ranked += [
                    (frequencies(lang).get(f, 0), lang, f, english) for f in _forms(foreign, lang)
                ]
    names = lists.words("names.txt") | lists.words("sounds.txt")
    for frequency, lang, word, english in sorted(ranked):
        if word == english:
            continue
        if not (word in names or _is_english(word)):
            meanings[word][english] = lang
        elif _is_borrowed(word, english, frequency):
            meanings[word][english] = f"{lang}?"
    for word, found in meanings.items():
        yield [word, *(f"{english}:{lang}" for english, lang in sorted(found.items()))]


def _is_borrowed(word: str, meaning: str, abroad: int) -> bool:
    """AMOUR is love in English too, but the everyday word CANE has nothing to do with dogs."""
    if scowl(False).get(word, 99) <= 35 and (likeness(word, meaning) or 0) < 0.4:
        return False
    return frequencies("en").get(word, 0) <= min(abroad - _FOREIGN_GAP, _AT_HOME)


def _forms(written: str, lang: str) -> set[str]:
    word = fold(written)
    inflected = {word.removesuffix(old) + new for old, new in _ENDINGS[lang] if word.endswith(old)}
    in_use = {
        form for form in inflected if frequencies(lang).get(form, 0) >= 25 and not _is_english(form)
    }
    return {word, fold(written.lower().translate(_UMLAUTS)), *in_use} - {""}


def _is_english(word: str) -> bool:
    """Whether an English speaker might mean it as English. Obscure words and names don't count."""
    frequency = frequencies("en").get(word, 0)
    size = scowl(False).get(word, 99)
    needed = 28 if size <= 70 or word in wordnet().senses else 33 if word in scowl(True) else 37
    return size <= 55 or frequency >= needed
