"""The bare letters of a word, and the ways in which typing goes wrong."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from string import ascii_lowercase

_LIGATURES = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
_LIGATURE = re.compile(f"[{''.join(map(chr, _LIGATURES))}]")
# Accents, variation selectors, and letters that draw nothing or only an apostrophe.
# Other combining marks stay: in many scripts they are the vowels.
_IGNORED = re.compile(
    "[\u02b9-\u02ff\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe2f"
    "\u115f\u1160\u17b4\u17b5\u180b-\u180f\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that a card would show as Latin ones.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")
_LOOKS_LATIN = re.compile(f"[\x00-\x7f{''.join(map(chr, _LOOK_ALIKES))}]*+")
_PLAIN_LATIN = re.compile("[a-zA-Zà-åç-ïñ-öù-üß]*")
_DIGRAPH = re.compile("([aou]e)")
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}
_DIGRAPHS = str.maketrans({umlaut: pair for pair, umlaut in _UMLAUTS.items()})
_LETTERS_FOR = {
    **{sign: (letter,) for sign, letter in zip("0345679@$€!", "oeasgtgasei", strict=True)},
    "1": ("i", "l"),
    "8": ("b", "ate"),
}
_SOFT = re.compile("c(?=[eiy])|z")
_UNHEARD = re.compile("[aeiouyh]+")
_DOUBLED = re.compile(r"(.)(?=\1)")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower-case letters and digits alone: what is left when nothing cosmetic counts."""
    if text.isascii() and text.isalnum():
        return text.lower()
    bare = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = _IGNORED.sub("", bare).replace(" ", "")
    if _LIGATURE.search(bare):
        bare = bare.translate(_LIGATURES)
    if bare.isalnum():  # one character can unfold into 18, so spare them the slow way
        return bare
    return "".join(c for c in bare if c.isalnum() or unicodedata.category(c)[0] == "M")


@lru_cache(maxsize=4096)
def accented(text: str) -> str:
    """Like `fold`, but with the accents and ß that can tell two words apart."""
    if _PLAIN_LATIN.fullmatch(text):
        return text.lower()
    seen = "".join(c for c in text if fold(c) or unicodedata.combining(c))
    letters = unicodedata.normalize("NFKC", seen).lower().translate(_LIGATURES)
    return "".join(c for c in letters if fold(c))


@lru_cache(maxsize=1024)
def without_umlauts(text: str) -> str:
    """Folded as a keyboard without them would have it: "Käse" as "kaese"."""
    return fold(accented(text).translate(_DIGRAPHS))


def with_umlauts(word: str) -> list[str]:
    """What "kaese" might stand for. Not every pair is an umlaut: "feuerloescher"."""
    if not _DIGRAPH.search(word):
        return []
    choices = [dict.fromkeys((p, _UMLAUTS.get(p, p))) for p in _DIGRAPH.split(word)]
    return ["".join(choice) for choice in islice(product(*choices), 1, 16)]


def with_letters_for_digits(text: str) -> list[str]:
    """What "g0ld" or "c@t" might stand for. Empty for a plain word, or a number such as "90s"."""
    text = unicodedata.normalize("NFKC", text).strip("!")
    if _LETTERS_FOR.keys().isdisjoint(text) or sum(map(str.isalpha, text)) < max(2, len(text) // 2):
        return []
    choices = (_LETTERS_FOR.get(character, (character,)) for character in text)
    return ["".join(choice) for choice in islice(product(*choices), 4)]


def as_latin(folded: str) -> str:
    """The word with look-alike letters replaced, if that leaves it wholly Latin."""
    if folded.isascii() or not _LOOKS_LATIN.fullmatch(folded):
        return folded
    return folded.translate(_LOOK_ALIKES)


@lru_cache(maxsize=64)
def unstretched(word: str) -> frozenset[str]:
    """What "caaat" or "mooooon" might be, drawn out. Empty if no letter comes three times."""
    found = {re.sub(r"([^\W\d])\1{2,}", short, word) for short in (r"\1", r"\1\1")}
    return frozenset(found - {word})


def slips(word: str) -> Iterator[str]:
    """Everything one slip of a finger away."""
    for i in range(len(word) + 1):
        head, tail = word[:i], word[i:]
        if tail:
            yield head + tail[1:]
            yield head + tail[1:2] + tail[0] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


def outline(word: str) -> str:
    """Roughly how a word sounds. Misspellings by ear usually keep it."""
    word = _SOFT.sub("s", word.replace("ph", "f")).replace("c", "k")
    return _DOUBLED.sub("", word[:1] + _UNHEARD.sub("", word[1:]))
