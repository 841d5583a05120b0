"""German."""

from fourleaf.languages.definition import Affixes, Language

LANGUAGE = Language(
    has_lexicon=True,
    has_bots=True,
    articles=tuple("der die das ein eine sich zu".split()),
    affixes=Affixes(
        inflections=("s", "es", "n", "en"),
        plurals=(("e$", "en"),),
        suffixes=tuple(
            "chen lein in innen ig lich isch haft los artig er ung heit keit schaft bar".split()
        ),
        prefixes=("un", "ur", "ver", "ent", "be", "ge"),
        dropped=("e", "en"),
        umlauts=True,
        links=("", "s", "n", "en", "es", "e", "er", "ens"),
        plain_prefixes=tuple(
            "anti erz ex hyper mega mikro mini multi super ultra un ur vize".split()
        ),
        umlauting=tuple("chen lein ig lich isch er ler in ling".split()),
    ),
)
