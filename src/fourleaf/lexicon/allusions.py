"""Far-fetched links, which a guesser follows. They are plain text, so an edit needs no rebuild."""

from functools import cache

from fourleaf.languages import lines
from fourleaf.lexicon.spelling import fold


def allusions(keyword: str, lang: str) -> list[str]:
    """The other senses, phrases and names that can point to a keyword of the deck, folded."""
    return _lists("allusions.tsv", lang).get(fold(keyword), "").split()


def called_to_mind(name: str, lang: str) -> list[str]:
    """The words that a fan of a name or a title would think of, folded, strongest first."""
    return _lists("names.tsv", lang).get(fold(name.lower().removeprefix("the ")), "").split()


@cache
def _lists(file: str, lang: str) -> dict[str, str]:
    """A line has cues with commas between them, a tab, and their words. Only English has any."""
    rows = (line.partition("\t") for line in lines(lang, file))
    return {fold(cue): words for cues, _, words in rows for cue in cues.split(",")}
