"""French."""

from fourleaf.languages.definition import Affixes, Language

LANGUAGE = Language(
    has_lexicon=True,
    has_bots=True,
    articles=(*"le la les l' un une des du se s'".split(), "de la", "de l'"),
    affixes=Affixes(
        inflections=("s", "x"),
        plurals=(("(?<=[ae]u)$", "x"), ("(?<![sxz])$", "s")),
        suffixes=tuple(
            "er et ette ettes eur euse eux ier iere age able esque isme iste iser ique ment ounet "
            "erie itude ologie".split()
        ),
        prefixes=("re", "de", "anti", "non", "mini", "super", "ex"),
        dropped=("e",),
        elided=("l", "d", "s"),
        loose_diminutives=("et", "ette", "elet", "elette"),
        plain_prefixes=tuple(
            "anti archi auto contre extra hyper inter macro mega micro mini multi pre pseudo semi "
            "sous super sur ultra vice".split()
        ),
    ),
)
