"""Is it a word, a name, a number or a sound, rather than made up?"""

import re

from fourleaf.lexicon.compounds import is_two_words_joined, pieces_of
from fourleaf.lexicon.spelling import fold, unstretched
from fourleaf.lexicon.words import Lexicon

_LAUGH = re.compile(r"([a-z]{1,2}[aeiou][a-z]?)\1+h?")  # hahaha, nomnom
_CODE_LETTERS = 4  # R2D2, 1990s, H2SO4


def is_real(words: Lexicon, word: str) -> bool:
    if words.entry(word).standing or pieces_of(words, word):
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
    return bool(_LAUGH.fullmatch(word)) or is_two_words_joined(words, word)
