"""The paper kit, as a PDF. Private to the project: its Python may change. See docs/paper.md."""

import threading
from collections.abc import Sequence
from typing import Literal

from fourleaf.languages.by_letters import UNKNOWN, language_of_letters
from fourleaf.rules import Refusal

CLOVERS = 6
WORDS_EACH = 20  # five cards: a player's board and its decoy

# ReportLab's fonts are global, and each has a single read position in its file.
_ONE_AT_A_TIME = threading.Lock()


def players_for(words: int) -> int:
    """How many can play at once with a kit of this many words."""
    return min(CLOVERS, words // WORDS_EACH)


def make_kit(
    words: Sequence[str],
    *,
    paper: Literal["a4", "letter"] = "a4",
    lang: str = "en",
    words_lang: str = UNKNOWN,
    deck: Sequence[str] = (),
) -> bytes:
    """The rules, a score sheet, six clovers, and `words` shuffled onto cards. Thread-safe.

    `lang` is that of the rules. A built-in `deck` is mixed in, and keeps its own capitals.
    """
    if words_lang == UNKNOWN:
        words_lang = language_of_letters(words)
    languages = dict.fromkeys(deck, UNKNOWN) | dict.fromkeys(words, words_lang)
    distinct = {word: language for word, language in languages.items() if word.strip()}
    if len(distinct) < WORDS_EACH:
        raise Refusal("too_few_for_kit", need=WORDS_EACH, have=len(distinct))
    with _ONE_AT_A_TIME:
        # Here, so that a server that never prints never loads ReportLab.
        from fourleaf.kit._assemble import assemble

        return assemble(distinct, paper, lang)
