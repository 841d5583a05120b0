"""Which language a list of words is in."""

from collections.abc import Sequence

from fourleaf.languages import REFEREED
from fourleaf.languages.by_letters import UNKNOWN, language_of_letters
from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import lexicon

_EVERYDAY = 25  # see Entry.frequency
_ENOUGH_FOR_A_LANGUAGE = 0.6


def share_known(words: Sequence[str], lang: str) -> float:
    known, sample = lexicon(lang), words[:: len(words) // 300 + 1]
    if known is None or not sample:
        return 0

    def is_everyday(word: str) -> bool:
        entries = [known.entry(fold(part)) for part in word.split()]
        return all(e.standing[:1] in ("d", "n") and e.frequency >= _EVERYDAY for e in entries)

    return sum(map(is_everyday, sample)) / len(sample)


def guess_language(words: Sequence[str]) -> str:
    """Slow the first time, as it may load every lexicon."""
    if (told := language_of_letters(words)) != UNKNOWN:
        return told
    if share_known(words, "en") >= 0.85:
        return "en"
    share, lang = max((share_known(words, lang), lang) for lang in REFEREED)
    return lang if share >= _ENOUGH_FOR_A_LANGUAGE else UNKNOWN
