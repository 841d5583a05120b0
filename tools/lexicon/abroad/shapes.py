"""How each language builds one word on another. These only propose a link."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fourleaf.lexicon.spelling import fold


class Shapes(NamedTuple):
    endings: str  # what a base word loses before a suffix
    plain: str  # suffixes that nearly always mean what they seem to
    suffixes: str
    prefixes: str
    changes: tuple[tuple[str, str], ...]  # these even out what happens to a stem


SHAPES = {
    "fr": Shapes(
        endings="e er ir re s x",
        plain="ment ement eur euse eux age able iste isme esque erie ique iser isation ation ier "
        "issement issage isseur",
        suffixes="iere et ette elle eau on onne ot otte in ine ee ade aille ure ature ance "
        "ence ant ante ent ite te ete esse ise ie itude if ive atif al el iel ial aire oir oire "
        "ien ienne ais ois ain ard asse atre u ue ion tion ition ateur atrice rice teur ifier "
        "oyer eter iller onner oter eron eraie aie aison illon ereau elet elette eteau onnier "
        "etier tier eresse ueux uel icien erin amment emment",
        prefixes="re r de des in im en em a mal sur sous anti pre e",
        changes=(
            ("eau$", "el"), ("au$", "al"), ("qu$|ch$", "c"), ("v$", "f"), ("(?<=g)[eu]$", ""),
            ("y$", "i"), ("o?eu|ou", "o"), ("ai", "a"), (r"(.)\1", r"\1"),
        ),
    ),
    "es": Shapes(
        endings="o a e ar er ir",
        plain="mente amente ito ita cito cita ecito ecita isimo isima oso osa ista ismo ador "
        "adora edor idor amiento imiento acion able ible eria azo ero ececito ecillo ecilla",
        suffixes="era illo illa cillo cilla on ona ote ota uelo uela ete eta ico ica "
        "in ino ina ado ada ido ida aje al ar ario aria ura adura edura anza ancia encia ante "
        "ente iente dad idad edad tad eza ez ia io ivo ativo ano ense es esa eno ear ecer izar "
        "ificar udo izo iza or ora cion ion icion atorio adero adera edero eda edo ento iento "
        "icidad icia eo isa ucho aco anero",
        prefixes="re des in im en em a anti sobre pre sub contra",
        changes=(("^hue|ue", "o"), ("ie", "e"), ("gu$", "g")),
    ),
    "de": Shapes(
        endings="e en n",
        plain="chen lein in ung heit keit igkeit ig lich isch haft los bar artig erei",
        suffixes="er erin ler ner schaft tum nis sam ling ei ern eln el t ieren ierung ist ismus "
        "igen lichkeit erisch ik iker al ell or ant",
        prefixes="un ur ver ent be ge er zer miss an auf aus ab ein vor um uber unter nach zu",
        changes=((r"(.)\1", r"\1"), ("(?<=[^aeiou])e(?=[lr]$)", "")),
    ),
}  # fmt: skip


def roots(lang: str, word: str, suffixes: list[str], evened: bool) -> Iterator[str]:
    """The word without each suffix. Ñ is a letter, but other accents come and go."""
    bare = fold(word.replace("ñ", "0"))
    for suffix in suffixes:
        if bare.endswith(suffix) and len(root := bare.removesuffix(suffix)) > 2:
            # VAQUITA and LUCECITA only keep their stem's sound.
            root = re.sub("qu$|z$", "c", root) if lang == "es" else root
            for old, new in SHAPES[lang].changes if evened else ():
                root = re.sub(old, new, root)
            yield root
