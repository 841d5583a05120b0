"""English."""

from fourleaf.languages.definition import Affixes, Language

LANGUAGE = Language(
    has_lexicon=True,
    has_bots=True,
    articles=("the", "a", "an", "to"),
    affixes=Affixes(
        inflections=("s", "es", "ed", "ing"),
        plurals=(("(?<=[sxz])$|(?<=[cs]h)$", "es"), ("(?<=[^aeiou])y$", "ies"), ("$", "s")),
        suffixes=tuple(
            "er ers est y ey ie ly ish ful less ness like able ism ist ists ize ise ify esque ery "
            "hood ship dom let ling ess ian ic al ous ology".split()
        ),
        prefixes=("un", "re", "non", "anti", "de", "mis", "pre", "ex"),
        dropped=("e",),
        plain_prefixes=tuple(
            "anti hyper mega micro mini multi non pseudo semi super ultra".split()
        ),
        pet_endings=("o", "ie", "y"),
    ),
)
