"""From a clue and its keywords to one ruling."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from fourleaf.languages.letters import capitals, visible
from fourleaf.lexicon.compounds import joined_words
from fourleaf.lexicon.spelling import fold, slips
from fourleaf.lexicon.words import Lexicon, lexicon
from fourleaf.referee._kinship import relation, worst
from fourleaf.referee._realness import is_foreign, is_real
from fourleaf.referee._ruling import Ruling, Strictness
from fourleaf.referee._sameness import is_both_keywords, is_keyword, readings

MAX_CLUE = 40
# In code points, visible or not: far more than any clue or keyword needs. Nothing longer is
# looked at, as normalising a run of accents costs the square of its length.
_LONGEST_TEXT = 1000

_LEGAL = Ruling("legal")
# AC/DC and R&B are names, but cat/dog is a way round the space bar.
_JOINED = re.compile(r"[^\W_]_+[^\W_]|[^\W\d_]{3}[/\\+,;&|]+[^\W\d_]{3}")
_HYPHENATED = re.compile(r"\w\w[-\u2010-\u2015]\w")


def rule(
    clue: str,
    pair: Sequence[str],
    others: Sequence[str] = (),
    *,
    strictness: Strictness = "standard",
    lang: str = "en",
) -> Ruling:
    """Rule on a clue for a pair of keywords. `others` are the board's other outward keywords."""
    if isinstance(pair, str) or isinstance(others, str):
        raise TypeError("pair and others are sequences of keywords, not strings")
    if strictness not in get_args(Strictness):
        raise ValueError(f"strictness is one of {', '.join(get_args(Strictness))}")
    clue = clue.strip()
    shown = visible(clue[:_LONGEST_TEXT]).strip()
    if len(clue) > _LONGEST_TEXT or _is_too_long(shown):
        return Ruling("illegal", "too_long", {"limit": str(MAX_CLUE)})
    if not fold(shown):
        return Ruling("illegal", "empty", {"wording": "no_letters"} if shown else {})
    named = {"clue": capitals(shown, lang)}
    words = lexicon(lang)
    pair, others = ([keyword[:_LONGEST_TEXT] for keyword in some] for some in (pair, others))
    for keyword in pair:
        if is_keyword(words, shown, keyword, lang):
            return Ruling("illegal", "keyword", {**named, "keyword": capitals(keyword, lang)})
    if is_both_keywords(words, shown, pair, lang):
        both = {"keyword": capitals(pair[0], lang), "wording": "both_keywords"}
        return Ruling("illegal", "keyword", {**named, **both})
    if _is_many_words(shown):
        return Ruling("illegal", "many_words", named)
    if strictness == "relaxed":
        return _LEGAL
    ruling = _weigh(words, shown, pair, others, named, lang)
    if strictness == "standard":
        return ruling
    if ruling.verdict != "legal":
        return replace(ruling, verdict="illegal")
    return Ruling("illegal", "foreign", named) if is_foreign(words, shown, pair) else ruling


def _is_too_long(clue: str) -> bool:
    """Normalising joins at most four code points into one."""
    return len(clue) > 4 * MAX_CLUE or len(unicodedata.normalize("NFC", clue)) > MAX_CLUE


def _is_many_words(clue: str) -> bool:
    spaced = [part for part in clue.split() if fold(part)]
    return len(spaced) > 1 or bool(_JOINED.search(unicodedata.normalize("NFKC", clue)))


def _weigh(
    words: Lexicon | None,
    clue: str,
    pair: Sequence[str],
    others: Sequence[str],
    named: dict[str, str],
    lang: str,
) -> Ruling:
    def against(keywords: Sequence[str]) -> Ruling | None:
        return worst(
            replace(found, details={**named, "keyword": capitals(keyword, lang), **found.details})
            for keyword in keywords
            if (found := relation(words, clue, keyword, lang))
        )

    if ruling := against(pair):
        return ruling
    if (ruling := against(others)) and ruling.verdict == "illegal":
        same = {"wording": "same_keyword"} if ruling.reason == "keyword" else {}
        details = {**named, "keyword": ruling.details["keyword"], **same}
        return Ruling("doubtful", "other_keyword", details)
    word = readings(words, clue)[0]
    if words is None or is_real(words, word):
        return _LEGAL
    details, guess = dict(named), words.correction(fold(word)) or ""
    if _HYPHENATED.search(clue) or joined_words(words, word):
        details["wording"] = "coined" if words.affixes.links else "made_up"
        # Joined words may be a slip of the finger, but are no misspelling by ear.
        guess = guess if guess and guess in slips(fold(word)) else ""
    meant = words.written(guess)
    # Offering a word that would then be refused is no help.
    if meant and not any(relation(words, meant, keyword, lang) for keyword in pair):
        details["suggestion"] = capitals(meant, lang)
    return Ruling("doubtful", "unknown", details)
