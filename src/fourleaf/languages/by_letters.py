"""The languages that have rules of their own for capitals, told from a list's letters."""

import re
from collections.abc import Sequence

UNKNOWN = "und"

_SAMPLE = 1000


def language_of_letters(words: Sequence[str]) -> str:
    """Turkish, Azerbaijani or Greek where that is plain. One İstanbul makes no list Turkish."""
    sample = words[:: len(words) // _SAMPLE + 1]

    def share(letters: str) -> float:
        return sum(bool(re.search(f"[{letters}]", word)) for word in sample) / (len(sample) or 1)

    if share("\u0370-\u03ff\u1f00-\u1fff") > 0.5:
        return "el"
    if share("əƏ") >= 0.1 and share("ıİğĞşŞçÇ"):
        return "az"
    turkish = share("ıİğĞşŞ") if share("ıİğĞ") else 0
    return "tr" if turkish >= 0.08 and turkish > share("qwxQWX") else UNKNOWN
