"""From a clue and its keywords to one ruling."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from fourleaf.languages.letters import capitals, visible
from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import Lexicon, lexicon
from fourleaf.referee._kinship import Finding, is_keyword, readings, relation
from fourleaf.referee._realness import is_real
from fourleaf.referee._ruling import Ruling, Strictness

MAX_CLUE = 40
# In code points, visible or not: far more than any clue or keyword needs. Nothing longer is
# looked at, as normalising a run of accents costs the square of its length.
_LONGEST_TEXT = 1000

_LEGAL = Ruling("legal")
# AC/DC and R&B are names, but cat/dog is a way round the space bar.
_JOINED = re.compile(r"[^\W_]_+[^\W_]|[^\W\d_]{3}[/\\+,;&|]+[^\W\d_]{3}")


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
    if _is_many_words(shown):
        return Ruling("illegal", "many_words", named)
    if strictness == "relaxed":
        return _LEGAL
    ruling = _weigh(words, shown, pair, others, named, lang)
    if strictness == "strict" and ruling.verdict == "doubtful":
        return replace(ruling, verdict="illegal")
    return ruling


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
    def findings(keywords: Sequence[str]) -> list[tuple[Finding, dict[str, str]]]:
        """The worst first."""
        found = ((relation(words, clue, keyword, lang), keyword) for keyword in keywords)
        listed = [(f, {**named, "keyword": capitals(keyword, lang)}) for f, keyword in found if f]
        return sorted(listed, key=lambda item: item[0].verdict != "illegal")

    for finding, details in findings(pair):
        language = {"language": finding.language} if finding.language else {}
        wording = {"wording": finding.wording} if finding.wording else {}
        return Ruling(finding.verdict, finding.reason, {**details, **language, **wording})
    for finding, details in findings(others):
        if finding.verdict == "illegal":
            same = {"wording": "same_keyword"} if finding.reason == "keyword" else {}
            return Ruling("doubtful", "other_keyword", {**details, **same})
    word = readings(words, clue)[0]
    if words is None or is_real(words, word):
        return _LEGAL
    meant = words.written(words.correction(fold(word)) or "")
    # Offering a word that would then be refused is no help.
    if meant and not any(relation(words, meant, keyword, lang) for keyword in pair):
        return Ruling("doubtful", "unknown", {**named, "suggestion": capitals(meant, lang)})
    return Ruling("doubtful", "unknown", named)
