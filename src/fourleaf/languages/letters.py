"""Capitals, and which spellings are one word, by the rules of a word's own language."""

import re
import unicodedata

_DOTTED_I = frozenset({"tr", "az"})  # where i and ı are two letters, with the capitals İ and I
_GREEK_RUN = re.compile("(?:[\u0370-\u03ff\u1f00-\u1fff][\u0300-\u036f]*)+")
_GREEK_LETTER = re.compile("([\u0370-\u03ff])([\u0300-\u036f]+)")
# An accent on the first of these vowels says that they are spoken apart, as in τσάι.
_GREEK_HIATUS = re.compile("([ΑΕΟΥ]\u0301Ι|[ΑΕΟ]\u0301Υ)(?![\u0300-\u036f])")
_DIAERESIS = "\u0308"
# Unicode pairs Georgian letters with a style for headlines, which few typefaces have.
_NOT_GEORGIAN = re.compile("[^\u10d0-\u10ff]+")
# A joiner shapes the letters of Arabic, Indic and nearby scripts, and makes one emoji of several.
_IDLE_JOINER = re.compile(
    "(?<![\u0600-\u1cff\u2190-\u2bff\ufe0f\U0001f000-\U0001faff])[\u200c\u200d]"
)


def base_language(lang: str) -> str:
    """The language alone, without its region or script: "fr" for "fr-CA" or "FR"."""
    return re.split("[-_]", lang.strip().lower())[0]


def capitals(word: str, lang: str) -> str:
    """As a card shows it. ß becomes ẞ, as MASSE is another word than Maße."""
    if base_language(lang) in _DOTTED_I:
        word = unicodedata.normalize("NFC", word).replace("i", "İ")
    word = word.replace("ß", "ẞ")
    return _without_greek_accents(_NOT_GEORGIAN.sub(lambda run: run[0].upper(), word))


def small_letters(word: str, lang: str) -> str:
    """In lower case, with every accent kept."""
    word = unicodedata.normalize("NFC", word)
    if base_language(lang) in _DOTTED_I:
        word = word.replace("I", "ı")
    return word.replace("İ", "i").lower()


def same_word(word: str, lang: str) -> str:
    """A key that is equal for spellings that differ only by case or Unicode form.

    Greek accents don't count, as a word in capitals has none. Every other accent does, and so
    does ß. The cost is the square of the longest run of accents, so bound a stranger's text first.
    """
    if word.isascii() and "I" not in word:
        return word.lower()
    small = small_letters(unicodedata.normalize("NFKC", word), lang)
    folded = "ß".join(part.casefold() for part in small.split("ß"))
    greek = _GREEK_RUN.sub(lambda run: _without_greek_accents(run[0].upper()).casefold(), folded)
    return unicodedata.normalize("NFKC", greek)


def visible(text: str) -> str:
    """Without invisible characters, except joiners where they change what is drawn.

    `tidy` in web/board/writing/writing-board.js has to agree with this.
    """
    kept = (c for c in text if c in "\u200c\u200d" or unicodedata.category(c) != "Cf")
    return _IDLE_JOINER.sub("", "".join(kept))


def _without_greek_accents(upper: str) -> str:
    """Greek in capitals keeps only the diaeresis, and gains one where an accent did its work."""
    parts = _GREEK_HIATUS.sub(rf"\1{_DIAERESIS}", unicodedata.normalize("NFD", upper))
    bare = _GREEK_LETTER.sub(
        lambda letter: letter[1] + _DIAERESIS * (_DIAERESIS in letter[2]), parts
    )
    return unicodedata.normalize("NFC", bare)
