"""Regular endings and beginnings. They only propose a base word: a lexicon has to confirm it."""

import re
from collections.abc import Iterable, Iterator

# English doubles the last letter of such a stem before a vowel, so STARING is not from STAR.
_SHORT_STEM = re.compile("(?:qu|[^aeiouy])*[aeiou][^aeiouwxy]")


def plural(word: str, rules: Iterable[tuple[str, str]]) -> str | None:
    """Its regular plural by the first rule that fits, if any does."""
    made = (re.sub(pattern, ending, word, count=1) for pattern, ending in rules)
    return next((form for form in made if form != word), None)


def stems(word: str, suffixes: Iterable[str], dropped: Iterable[str] = ("e",)) -> Iterator[str]:
    """What the word could be built on: "running" on "runn", "runne" or "run"."""
    for suffix in suffixes:
        stem = word.removesuffix(suffix)
        if stem == word or len(stem) < 2:
            continue
        if not (suffix in ("ed", "ing", "er", "est", "y") and _SHORT_STEM.fullmatch(stem)):
            yield stem
        if stem.endswith("i"):
            yield stem[:-1] + "y"
        if suffix[0] in "aeiouy":
            if stem[-1] != "e" or suffix[0] == "e":
                yield from (stem + ending for ending in dropped)
            if stem[-1] == stem[-2] or stem.endswith("ck"):
                yield stem[:-1]
