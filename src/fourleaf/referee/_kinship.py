"""How a clue is related to one keyword."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from fourleaf.lexicon.affixes import plural
from fourleaf.lexicon.offshoots import sources, went_its_own_way
from fourleaf.lexicon.spelling import accented, fold, unstretched, with_letters_for_digits
from fourleaf.lexicon.words import Lexicon, Translation
from fourleaf.referee._articles import without_article
from fourleaf.referee._letters import is_drawn_out, same_but_for_accents
from fourleaf.referee._ruling import Ruling
from fourleaf.referee._sameness import in_another_script, is_keyword, is_same, readings
from fourleaf.referee._study import study

_RARE = 37  # five times in a million words
_KNOWN = 25


def worst(rulings: Iterable[Ruling]) -> Ruling | None:
    """The first that is illegal, or else the first."""
    return min(rulings, key=lambda ruling: ruling.verdict != "illegal", default=None)


def relation(words: Lexicon | None, clue: str, keyword: str, lang: str) -> Ruling | None:
    """The worst that can be said of a clue as it was typed, for a keyword as it is on its card."""
    if is_keyword(words, clue, keyword, lang):
        return Ruling("illegal", "keyword")
    keyword = without_article(keyword, lang)
    found = [*_as_typed(words, clue, keyword, lang)]
    for plain in _undisguised(words, clue):
        if is_same(words, plain, keyword, lang):
            return Ruling("illegal", "spelling")
        found += _as_typed(words, plain, keyword, lang)
    return worst(found)


def _as_typed(words: Lexicon | None, clue: str, keyword: str, lang: str) -> Iterator[Ruling]:
    if words is None or in_another_script(clue, keyword):
        return filter(None, [_by_letters(clue, keyword, lang)])
    return filter(None, (_relation(words, row, clue, keyword) for row in readings(words, clue)))


def _undisguised(words: Lexicon | None, clue: str) -> list[str]:
    """G0LD is GOLD, but MP3 is a word as it stands."""
    is_listed = words and not fold(clue).isalpha() and words.entry(fold(clue)).standing
    return [] if is_listed else with_letters_for_digits(clue)


def _by_letters(clue: str, keyword: str, lang: str) -> Ruling | None:
    if same_but_for_accents(clue, keyword):
        return Ruling("doubtful", "spelling", {"wording": "accent"})
    if is_drawn_out(clue, keyword, lang):
        return Ruling("illegal", "spelling")
    return Ruling("doubtful", "part_of") if fold(clue) in _rows_of(None, keyword)[1] else None


def _relation(words: Lexicon, clue: str, typed: str, keyword: str) -> Ruling | None:
    key, pieces = _rows_of(words, keyword)
    if fold(key) in unstretched(fold(clue)) and words.entry(clue).standing not in ("d", "n"):
        return Ruling("illegal", "spelling")
    c, k = study(words, clue), study(words, key)
    if c.spellings & k.spellings:
        return Ruling("illegal", "spelling")
    if c.lemmas & k.lemmas or c.also_bases & k.spellings:
        return Ruling("illegal", "form")
    if accented(typed) == plural(accented(keyword), words.affixes.plurals):
        # A plural that is commoner than its singular is mostly another word: French VERS.
        is_own_word = words.entry(clue).frequency > words.entry(key).frequency
        return Ruling("doubtful", "maybe_family") if is_own_word else Ruling("illegal", "form")
    if c.kin & k.lemmas or k.kin & c.lemmas:
        pairs = (pair for both in product(c.lemmas, k.lemmas) for pair in (both, both[::-1]))
        if any(went_its_own_way(words, *pair) for pair in pairs):
            return Ruling("doubtful", "maybe_family")
        return Ruling("illegal", "family")
    for meaning in _translations(words, clue, typed):
        if meaning.word in k.lemmas:
            if meaning.borrowed:
                return Ruling("doubtful", "borrowed", {"language": meaning.language})
            return Ruling("illegal", "translation", {"language": meaning.language})
    if c.short_for & k.lemmas or k.short_for & c.lemmas:
        return Ruling("doubtful", "short_form")
    if c.parts & k.lemmas or (not c.parsed and _holds(words, clue, k.lemmas)):
        return Ruling("doubtful", "contains")
    if c.lemmas & (k.parts | pieces) or (not k.parsed and _holds(words, key, c.lemmas)):
        return Ruling("doubtful", "part_of")
    # Vectors confuse words that differ by an accent, as people leave accents out.
    if (c.far_kin & k.lemmas or k.far_kin & c.lemmas) and fold(clue) != fold(key):
        return Ruling("doubtful", "maybe_family")
    if clue == fold(key) and _is_much_rarer(words, clue, key):
        # FORET is a drill, but more often it is FORÊT typed in haste.
        return Ruling("doubtful", "spelling")
    made = [s for lemma in c.lemmas for s in sources(words, lemma, typed) if s.row in k.lemmas]
    if any(source.certain for source in made):
        return Ruling("illegal", "family")
    if made or any(s.row in c.lemmas for lemma in k.lemmas for s in sources(words, lemma, keyword)):
        return Ruling("doubtful", "maybe_family")
    return None


def _translations(words: Lexicon, clue: str, typed: str) -> Sequence[Translation]:
    """PÜREE is German, though English has PUREE. Typed without its accent, it could be either."""
    found, entry = words.translations(clue), words.entry(clue)
    native = words.written(clue)
    if entry.standing != "d" or native.isascii() or any(m.language != "en" for m in found):
        return found
    if accented(typed) == native or (words.affixes.umlauts and fold(typed) != fold(native)):
        # Unless it is plainly built on the word that it would translate: SOFÁS.
        return [meaning for meaning in found if fold(clue).startswith(fold(meaning.word))]
    # A short English word meets a native one by chance, as BEE meets BÉE.
    is_known = entry.frequency >= _KNOWN and not entry.bases and len(clue) > 4
    return [meaning._replace(borrowed=True) for meaning in found] if is_known else found


def _rows_of(words: Lexicon | None, keyword: str) -> tuple[str, set[str]]:
    """A keyword's own row and, if it is like ICE CREAM, those of its pieces."""
    texts = (keyword, *keyword.replace("-", " ").split())
    key, *pieces = (words.readings(text)[0] if words else fold(text) for text in texts)
    return key, set(pieces) - {key, ""}


def _is_much_rarer(words: Lexicon, word: str, other: str) -> bool:
    return words.entry(word).frequency < min(_RARE, words.entry(other).frequency - 10)


def _holds(words: Lexicon, unlisted: str, lemmas: frozenset[str]) -> bool:
    """Whether a word that no dictionary has is one of these joined to something else."""
    seen_in_use = bool(words.entry(unlisted).standing)
    unlisted = fold(unlisted)
    for lemma in map(fold, lemmas):
        if len(lemma) < 3 or lemma not in unlisted or lemma == unlisted:
            continue
        if lemma in re.split(r"\d+", unlisted):
            return True
        rests = {unlisted.removeprefix(lemma), unlisted.removesuffix(lemma)} - {unlisted}
        others = (words.entry(rest) for rest in rests if len(rest) > 2)
        if any("d" in other.standing and other.frequency >= 30 for other in others):
            return True
        if not seen_in_use and len(unlisted) - len(lemma) > 2 and not words.correction(unlisted):
            return True
    return False
