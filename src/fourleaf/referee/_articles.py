"""A keyword without the article that a vocabulary list gives it: "der Apfel", "(to) run"."""

import re
from functools import cache, lru_cache

from fourleaf.languages import LANGUAGES
from fourleaf.languages.letters import base_language

# Italian, Portuguese and Dutch, which have no definition of their own.
_OTHER_ARTICLES = ("il", "lo", "i", "gli", "uno", "un'", "o", "os", "as", "um", "uma", "de", "het")


@lru_cache(maxsize=256)
def without_article(keyword: str, lang: str = "und") -> str:
    """For a language that Fourleaf doesn't know, any language's article is taken off."""
    language = base_language(lang)
    found = _pattern(language if language in LANGUAGES else None).fullmatch(keyword.strip())
    return (found["after"] or found["before"].strip()) if found else keyword


@cache
def _pattern(lang: str | None) -> re.Pattern[str]:
    every = [article for language in LANGUAGES.values() for article in language.articles]
    articles = LANGUAGES[lang].articles if lang else (*every, *_OTHER_ARTICLES)
    one = "|".join(sorted(articles, key=len, reverse=True)).replace("'", "['’]")
    some = f"(?:{one})(?:/(?:{one}))?"  # le/la
    return re.compile(
        rf"\(?{some}(?:\)\s*+|\s++|(?<=['’]))(?P<after>\w.*)"
        rf"|(?P<before>\w[^,(]*+)(?:, ?{some}|\({some}\))",
        re.IGNORECASE,
    )
