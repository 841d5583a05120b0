"""Whether a clue is a keyword itself, or the pair's two keywords joined."""

import re
from collections.abc import Sequence

from fourleaf.lexicon.spelling import as_latin, fold, without_umlauts
from fourleaf.lexicon.words import Lexicon
from fourleaf.referee._articles import without_article
from fourleaf.referee._letters import same_letters


def readings(words: Lexicon | None, clue: str) -> Sequence[str]:
    """The lexicon's rows that a clue may mean, with look-alike letters read as Latin ones."""
    if words is None:
        return [fold(clue)]
    latin = as_latin(fold(clue))
    return words.readings(clue if latin == fold(clue) else latin)


def is_keyword(words: Lexicon | None, clue: str, keyword: str, lang: str) -> bool:
    """With or without its article. Any language's counts, as a list may mix languages."""
    spellings = {keyword, without_article(keyword, lang), without_article(keyword)}
    return any(is_same(words, clue, spelling, lang) for spelling in spellings)


def is_both_keywords(words: Lexicon | None, clue: str, pair: Sequence[str], lang: str) -> bool:
    """Whether it is the two stuck together, in either order: SNOWMEN for MAN and SNOW."""
    if len(pair) != 2:
        return False
    bare = [without_article(keyword, lang) for keyword in pair]
    for first, second in (bare, bare[::-1]):
        if as_latin(fold(clue)) == as_latin(fold(first) + fold(second)):
            return True
        if words and any(
            _is_joined(words, spelled(clue), spelled(first), second)
            for spelled in (fold, without_umlauts)
        ):
            return True
    return False


def _is_joined(words: Lexicon, clue: str, first: str, second: str) -> bool:
    """With any linking letters, and with the second in any of its forms."""
    links = words.affixes.links
    starts = {first, first + "s", *(first + link for link in links)}
    if links and len(first) > 4:
        starts.add(first.removesuffix("e"))  # SCHULBUS
    ends = (clue.removeprefix(start) for start in starts if start and clue.startswith(start))
    key = words.readings(second)[0]
    rows = (row for end in ends if end for row in words.readings(end))
    return any(key == row or key in words.entry(row).bases for row in rows)


def is_same(words: Lexicon | None, clue: str, keyword: str, lang: str) -> bool:
    """The same letters make the same word, unless a dictionary has both: AÑO and ANO."""
    if words is None or in_another_script(clue, keyword):
        return same_letters(clue, keyword, lang)
    alike = as_latin(fold(clue)) == as_latin(fold(keyword))
    if not set(readings(words, clue)).isdisjoint(readings(words, keyword)):
        return True
    if words.affixes.umlauts and not words.entry(fold(clue)).standing:
        alike = alike or without_umlauts(clue) == without_umlauts(keyword)
    return alike and len(words.entry(fold(clue)).written) < 2


def in_another_script(*texts: str) -> bool:
    """Every lexicon is in Latin letters, and can't say whether МОИ is МОЙ."""
    return not any(re.search("[a-z0-9]", fold(text)) for text in texts)
