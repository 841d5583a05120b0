"""French."""

import re

from tools.lexicon.from_hunspell import recipe
from tools.lexicon.languages._romance import Romance
from tools.lexicon.readers.dictionaries import FreeDict
from tools.lexicon.readers.hunspell import Hunspell


class French(Romance):
    hunspell = Hunspell("fr", "hunspell-fr-classical", verbs="^[a-z][^'j]$", flag_length=2)
    dictionary = FreeDict("fra")
    vectors = "fr_core_news_md"

    endings = "e er ir re s x"
    plain_suffixes = (
        "ment ement eur euse eux age able iste isme esque erie ique iser isation ation ier "
        "issement issage isseur"
    )
    suffixes = (
        "iere et ette elle eau on onne ot otte in ine ee ade aille ure ature ance "
        "ence ant ante ent ite te ete esse ise ie itude if ive atif al el iel ial aire oir oire "
        "ien ienne ais ois ain ard asse atre u ue ion tion ition ateur atrice rice teur ifier "
        "oyer eter iller onner oter eron eraie aie aison illon ereau elet elette eteau onnier "
        "etier tier eresse ueux uel icien erin amment emment"
    )
    prefixes = "re r de des in im en em a mal sur sous anti pre e"
    stem_changes = (
        ("eau$", "el"), ("au$", "al"), ("qu$|ch$", "c"), ("v$", "f"), ("(?<=g)[eu]$", ""),
        ("y$", "i"), ("o?eu|ou", "o"), ("ai", "a"), (r"(.)\1", r"\1"),
    )  # fmt: skip

    def participle(self, verb: str) -> str:
        return re.sub("er$", "é", verb)


RECIPE = recipe(French())
