"""Spanish."""

from fourleaf.languages.definition import Affixes, Language

LANGUAGE = Language(
    has_lexicon=True,
    has_bots=True,
    articles=tuple("el la los las un una unos unas".split()),
    affixes=Affixes(
        inflections=("s", "es"),
        plurals=(("(?<=[aeiouáéó])$", "s"), ("z$", "ces"), ("$", "es")),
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
        diminutives=tuple("ito ita cito cita ecito ecita".split()),
        loose_diminutives=tuple(
            "illo illa cillo cilla ecillo ecilla uelo uela zuelo zuela".split()
        ),
        plain_prefixes=tuple(
            "anti auto contra ex extra hiper inter macro mega micro mini multi pre pseudo semi "
            "sobre sub super ultra vice".split()
        ),
    ),
)
