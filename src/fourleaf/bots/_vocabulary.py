"""From whatever somebody typed to the rows of the table that it may mean."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

from fourleaf.bots import _arguments
from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.allusions import called_to_mind
from fourleaf.lexicon.compounds import pieces_of
from fourleaf.lexicon.meanings import meanings
from fourleaf.lexicon.spelling import as_latin, fold, slips, unstretched
from fourleaf.lexicon.words import Lexicon, lexicon_of

LONGEST = 100
_FILLERS = {
    "en": "a an and in of on s the to".split(),
    "fr": "a au aux d de des du en et l la le les s un une".split(),
    "es": "a al de del el en la las los un una y".split(),
    "de": "am das dem den der des die ein eine im in und von zu".split(),
}


def knows(clue: str, *, lang: str = "en") -> bool:
    """Whether the bots understand a word or a phrase, short of a wild guess."""
    return bool(rows_of(clue, _arguments.language(lang), wild=False))


@lru_cache(maxsize=4096)
def rows_of(text: str, lang: str = "en", *, wild: bool = True) -> tuple[int, ...]:
    """One row for a word; several for a name, phrase or compound that it lacks; or none."""
    rows, words, text = meanings(lang).rows, lexicon_of(lang), text[:LONGEST]
    whole, pieces = as_latin(fold(text)), _pieces(text, lang)
    spelled = words.readings(text)  # an accent may tell two words apart
    for word in (*spelled, whole):
        if word in rows:
            return (rows[word],)
    # A name that the table lacks is kept whole, and read as what it first calls to mind.
    if called := [word for word in called_to_mind(text, lang) if word not in whole]:
        return tuple(rows[word] for word in called[:3])
    if len(pieces) > 1:
        return tuple(
            islice((row for piece in pieces for row in rows_of(piece, lang, wild=wild)), 6)
        )
    if not words.entry(word := spelled[0]).standing:
        word = as_latin(fold(pieces[0])) if pieces else whole
    word = word[:LONGEST]  # folding can lengthen
    for reading in chain(_readings(word, words), _wild_guesses(word) if wild else ()):
        # A table may hold only the base form of a compound's piece, or of a corrected word.
        forms = ([part, *sorted(words.entry(part).bases)] for part in reading)
        found = [next((rows[form] for form in own if form in rows), -1) for own in forms]
        if found and -1 not in found:
            return tuple(found)
    return ()


def _pieces(text: str, lang: str) -> list[str]:
    pieces = re.split(r"[\s\-–_/&+.,'’]+|(?<=\d)(?=\D)|(?<=\D)(?=\d)", text)
    return [piece for piece in pieces if fold(piece) not in ("", *_FILLERS.get(lang, ()))]


def _readings(word: str, words: Lexicon) -> Iterator[Sequence[str]]:
    """What a word that the table lacks may stand for, likeliest first."""
    if word.isdigit():
        yield from ([word], ["number"])
    entry, affixes = words.entry(word), words.affixes
    for related in ({word}, entry.spellings, entry.short_for, unstretched(word)):
        yield from ([other] for other in sorted(related))
    yield sorted(entry.parts)
    yield pieces_of(words, word)
    yield from ([other] for other in sorted(entry.kin, key=lambda kin: (len(kin), kin)))
    yield from ([stem] for stem in stems(word, affixes.inflections) if len(stem) > 3)
    if entry.standing not in ("d", "n") and (meant := words.correction(word)):
        yield [meant]
    yield from ([stem] for stem in stems(word, affixes.suffixes, affixes.dropped) if len(stem) > 2)
    yield from ([word.removeprefix(prefix)] for prefix in affixes.prefixes if len(word) > 6)
    for cut in sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
        if min(words.entry(half).frequency for half in (word[:cut], word[cut:])) >= 33:
            yield word[:cut], word[cut:]
    yield from ([meaning.word] for meaning in words.translations(word))


def _wild_guesses(word: str) -> Iterator[Sequence[str]]:
    """Better than nothing to a guesser, but no ground for an opinion."""
    if 4 <= len(word) <= 24:
        yield from ([slip] for slip in slips(word))
    yield from ([word[:end]] for end in range(len(word) - 1, max(4, len(word) // 2), -1))
