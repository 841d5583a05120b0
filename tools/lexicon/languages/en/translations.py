"""The table from a foreign word to the English words that it translates."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from fourleaf.lexicon.spelling import fold
from tools.lexicon import foreign, lists
from tools.lexicon.analysis import Rows
from tools.lexicon.languages.en.evidence import likeness
from tools.lexicon.languages.en.vocabulary import scowl, standings
from tools.lexicon.readers.frequencies import frequencies
from tools.wordnet import wordnet

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_FOREIGN_GAP = 10  # ten times commoner abroad than in English: still felt to be foreign
_KNOWN_ABROAD = 33
_AT_HOME = 39  # but a word commoner than this is plain English


class _Pair(NamedTuple):
    abroad: int  # the foreign word's frequency in its own language
    lang: str
    word: str
    english: str
    everyday: bool  # the labelled list has it, so it is no rare sense
    cognate: bool  # the foreign word also means what it means in English


def rows() -> Rows:
    meanings: dict[str, dict[str, str]] = defaultdict(dict)
    names = lists.names_and_sounds()
    # Where languages share a word, the sentence names the one that uses it most.
    for pair in sorted(_pairs()):
        word, english = pair.word, pair.english
        if word == english:
            continue
        if not (word in names or _is_english(word)):
            meanings[word][english] = pair.lang
        elif _is_borrowed(word, english, pair.abroad) or _is_false_friend(pair):
            meanings[word][english] = f"{pair.lang}?"
    for word, found in meanings.items():
        yield [word, *(f"{english}:{lang}" for english, lang in sorted(found.items()))]


def _pairs() -> Iterator[_Pair]:
    for lang, (dictionary, _) in foreign.LANGUAGES.items():
        abroad, everyday = frequencies(lang), set(lists.keyword_translations(lang))
        pairs = dictionary.pairs(lang)
        cognates = {fold(word) for english, word in pairs if fold(word) == fold(english)}
        for written, word in pairs:
            english, obscure = fold(written), dictionary.is_obscure(abroad.get(fold(word), 0))
            if frequencies("en").get(english, 0) >= 25 and english in standings() and not obscure:
                kind = (written, word) in everyday, fold(word) in cognates
                for form in _forms(word, lang):
                    yield _Pair(abroad.get(form, 0), lang, form, english, *kind)


def _is_false_friend(pair: _Pair) -> bool:
    """Whether it fits its meaning only as a foreign word: PAIN for BREAD, not COUCH for SOFA."""
    if not (pair.everyday or pair.abroad >= _KNOWN_ABROAD) or _is_a_kind_of(
        pair.word, pair.english
    ):
        return False
    # A word that means the same in both languages needs less likeness to count as a synonym.
    synonyms = 0.65 if not pair.cognate else 0.55 if pair.everyday else 0.4
    return (likeness(pair.word, pair.english) or 0) < synonyms


def _is_a_kind_of(word: str, broader: str) -> bool:
    """In the commonest senses of both: a COBRA is a SNAKE in English too."""
    net = wordnet()
    wanted = {s.id for s in net.senses.get(broader, ()) if net.rank(broader, s) == 0}
    level = [s for s in net.senses.get(word, ()) if net.rank(word, s) == 0]
    for _ in range(3):
        if any(synset.id in wanted for synset in level):
            return True
        level = [net.synsets[p.target] for s in level for p in s.pointers if p.symbol == "@"]
    return False


def _is_borrowed(word: str, meaning: str, abroad: int) -> bool:
    """AMOUR is love in English too, and still felt to be French."""
    if scowl(False).get(word, 99) <= 35 and (likeness(word, meaning) or 0) < 0.4:
        return False
    return frequencies("en").get(word, 0) <= min(abroad - _FOREIGN_GAP, _AT_HOME)


def _forms(written: str, lang: str) -> set[str]:
    word = fold(written)
    inflected = foreign.inflections(word, lang)
    in_use = {form for form in inflected if form == word + "s" or not _is_english(form)}
    return {word, fold(written.lower().translate(_UMLAUTS)), *in_use} - {""}


def _is_english(word: str) -> bool:
    """Whether an English speaker might mean it as English. Obscure words and names don't count."""
    frequency = frequencies("en").get(word, 0)
    size = scowl(False).get(word, 99)
    needed = 28 if size <= 70 or word in wordnet().senses else 33 if word in scowl(True) else 37
    return size <= 55 or frequency >= needed
