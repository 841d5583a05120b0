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
    respelled: tuple[tuple[str, str], ...] = ()  # a stem's end before a suffix, and by itself
    elided: tuple[str, ...] = ()  # little words that an apostrophe joins on: l'eau
    umlauts: bool = False  # ä may be typed ae
    links: tuple[str, ...] = ()  # what may stand inside a compound, if anyone may coin one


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
    "fr": Affixes(
        inflections=("s", "x"),
        suffixes=tuple(
            "er et ette ettes eur euse eux ier iere age able esque isme iste iser ique ment ounet "
            "erie itude ologie".split()
        ),
        prefixes=("re", "de", "anti", "non", "mini", "super", "ex"),
        dropped=("e",),
        elided=("l", "d", "s"),
    ),
    "es": Affixes(
        inflections=("s", "es"),
        suffixes=tuple(
            "ito ita itos itas cito cita citos citas ecito ecita illo illa ecillo ecilla "
            "azo aza ote ota on ona "
            "ucho ucha isimo isima ero era oso osa ear ismo ista mente esco eria".split()
        ),
        prefixes=("re", "des", "anti", "mini", "super", "ex"),
        dropped=("o", "a", "e"),
        respelled=(
            ("c", "z"),
            ("c", "za"),
            ("c", "zo"),
            ("qu", "ca"),
            ("qu", "co"),
            ("gu", "ga"),
            ("gu", "go"),
        ),
    ),
    "de": Affixes(
        inflections=("s", "es", "n", "en"),
        suffixes=tuple(
            "chen lein in innen ig lich isch haft los artig er ung heit keit schaft bar".split()
        ),
        prefixes=("un", "ur", "ver", "ent", "be", "ge"),
        dropped=("e", "en"),
        umlauts=True,
        links=("", "s", "n", "en", "es", "e", "er", "ens"),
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
