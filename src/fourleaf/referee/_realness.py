"""Whether a clue is a word, a name, a number or a sound, and of the deck's language."""

import re
from collections.abc import Sequence

from fourleaf.lexicon.compounds import is_in_use
from fourleaf.lexicon.spelling import fold, unstretched
from fourleaf.lexicon.words import Lexicon

_LAUGH = re.compile(r"([a-z]{1,2}[aeiou][a-z]?)\1+h?")  # hahaha, nomnom
_CODE_LETTERS = 4  # R2D2, 1990s, H2SO4


def is_real(words: Lexicon, word: str) -> bool:
    if words.entry(word).standing or is_in_use(words, word):
        return True
    word = fold(word)
    letters = re.sub(r"\d", "", word)
    if letters != word:
        # Or a word with a number on the end: Apollo13.
        return len(letters) <= _CODE_LETTERS or bool(words.entry(word.strip("0123456789")).standing)
    if drawn_out := unstretched(word):
        return any(len(short) <= 3 or words.entry(short).standing for short in drawn_out)
    if word.endswith("s") and "n" in words.entry(word[:-1]).standing:
        return True  # a name's plural or possessive
    return bool(_LAUGH.fullmatch(word))


def is_foreign(words: Lexicon | None, clue: str, pair: Sequence[str]) -> bool:
    """Whether it is only a word of another language. Without a lexicon, only its script tells."""
    if words:
        return all(words.entry(row).foreign for row in words.readings(clue))
    in_another_script = all(re.search(r"[^\W\da-z]", fold(keyword)) for keyword in pair)
    return bool(pair) and in_another_script and bool(re.fullmatch("[a-z]+", fold(clue)))
