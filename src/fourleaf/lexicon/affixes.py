"""Regular endings and beginnings. They only propose a base word: a lexicon has to confirm it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Affixes(NamedTuple):
    """What a language can add to any word, even one that no dictionary has."""

    inflections: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()  # word endings that give way to a suffix with a vowel first


AFFIXES = {
    "en": Affixes(
        inflections=("s", "es", "ed", "ing"),
        suffixes=tuple(
            "er ers est y ey ie ly ish ful less ness like able ism ist ists ize ise ify esque ery "
            "hood ship dom let ling ess ian ic al ous ology".split()
        ),
        prefixes=("un", "re", "non", "anti", "de", "mis", "pre", "ex"),
        dropped=("e",),
    ),
}


# English doubles the last letter of such a stem before a vowel, so STARING is not from STAR.
_SHORT_STEM = re.compile("(?:qu|[^aeiouy])*[aeiou][^aeiouwxy]")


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
