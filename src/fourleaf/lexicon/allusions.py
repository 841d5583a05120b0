"""The far-fetched words that can point to a keyword: other senses, phrases and names."""

from functools import cache
from importlib.resources import files

from fourleaf.lexicon.spelling import fold


def allusions(keyword: str, lang: str) -> list[str]:
    """Folded. Only the built-in English deck has any."""
    return _lines(lang).get(fold(keyword), "").split()


@cache
def _lines(lang: str) -> dict[str, str]:
    path = files("fourleaf.languages") / lang / "allusions.tsv"
    lines = path.read_text("utf-8").splitlines() if path.is_file() else []
    rows = (line.partition("\t") for line in lines if not line.startswith("#"))
    return {keyword: words for keyword, _, words in rows}
