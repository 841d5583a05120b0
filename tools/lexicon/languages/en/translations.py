"""The table from a foreign word to the English words that it translates."""

from collections import defaultdict

from fourleaf.lexicon.spelling import fold
from tools.lexicon import lists
from tools.lexicon.analysis import Rows
from tools.lexicon.languages.en.evidence import likeness
from tools.lexicon.languages.en.vocabulary import scowl, standings
from tools.lexicon.readers.dictionaries import Dictionary, Ding, FreeDict
from tools.lexicon.readers.frequencies import frequencies
from tools.wordnet import wordnet

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# The languages that a player of English is likeliest to borrow from. They need no lexicon.
# With each go its plural and feminine endings, and what they replace.
_FOREIGN: dict[str, tuple[Dictionary, list[tuple[str, str]]]] = {
    "fr": (FreeDict("fra"), [("", "s"), ("", "x"), ("", "e"), ("al", "aux")]),
    "es": (FreeDict("spa"), [("", "s"), ("", "es"), ("o", "a"), ("z", "ces")]),
    "de": (Ding(), [("", "e"), ("", "n"), ("", "en"), ("", "er"), ("", "s")]),
    "it": (
        FreeDict("ita"),
        [("o", "i"), ("e", "i"), ("a", "e"), ("o", "a"), ("ca", "che"), ("co", "chi")],
    ),
    "pt": (
        FreeDict("por"),
        [("", "s"), ("", "es"), ("o", "a"), ("ao", "oes"), ("m", "ns"), ("l", "is")],
    ),
}
_FOREIGN_GAP = 10  # ten times commoner abroad than in English: still felt to be foreign
_AT_HOME = 39  # but a word commoner than this is plain English


def rows() -> Rows:
    meanings: dict[str, dict[str, str]] = defaultdict(dict)
    # Where languages share a word, the sentence names the one that uses it most.
    ranked = []
    for lang, (dictionary, endings) in _FOREIGN.items():
        for written, foreign in dictionary.pairs(lang):
            english = fold(written)
            obscure = dictionary.is_obscure(frequencies(lang).get(fold(foreign), 0))
            if frequencies("en").get(english, 0) >= 25 and english in standings() and not obscure:
                forms = _forms(foreign, lang, endings)
                ranked += [(frequencies(lang).get(f, 0), lang, f, english) for f in forms]
    names = lists.names_and_sounds()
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


def _forms(written: str, lang: str, endings: list[tuple[str, str]]) -> set[str]:
    word = fold(written)
    inflected = {word.removesuffix(old) + new for old, new in endings if word.endswith(old)}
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
