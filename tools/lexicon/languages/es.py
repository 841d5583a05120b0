"""Spanish."""

import re

from fourleaf.lexicon.spelling import fold
from tools.lexicon.from_hunspell import recipe
from tools.lexicon.from_hunspell.vocabulary import Vocabulary
from tools.lexicon.languages._romance import Romance
from tools.lexicon.readers.dictionaries import FreeDict
from tools.lexicon.readers.hunspell import Hunspell

_STRESSED_STEMS = (("h?ue", "o"), ("ie", "e"), ("ue", "u"))
_TENSES = "amos é aste ó aron aba abas aban ado ando ido iendo ía ían ará erá irá aría".split()
_CLITICS = re.compile("(me|te|se|nos|os|l[aeo]s?)$")


class Spanish(Romance):
    hunspell = Hunspell(
        "es_ES",
        "hunspell-es",
        verbs="[REIXD]",
        deriving="ABCFHJKLMNOPQTU",
        prefixes="abcdefghijklmnopqrstuvw",
    )
    dictionary = FreeDict("spa")
    vectors = "es_core_news_md"

    endings = "o a e ar er ir"
    plain_suffixes = (
        "mente amente ito ita cito cita ecito ecita isimo isima oso osa ista ismo ador "
        "adora edor idor amiento imiento acion able ible eria azo ero ececito ecillo ecilla"
    )
    suffixes = (
        "era illo illa cillo cilla on ona ote ota uelo uela ete eta ico ica "
        "in ino ina ado ada ido ida aje al ar ario aria ura adura edura anza ancia encia ante "
        "ente iente dad idad edad tad eza ez ia io ivo ativo ano ense es esa eno ear ecer izar "
        "ificar udo izo iza or ora cion ion icion atorio adero adera edero eda edo ento iento "
        "icidad icia eo isa ucho aco anero"
    )
    prefixes = "re des in im en em a anti sobre pre sub contra"
    respellings = (("qu$|z$", "c"),)  # VAQUITA and LUCECITA only keep their stem's sound
    stem_changes = (("^hue|ue", "o"), ("ie", "e"), ("gu$", "g"))

    def participle(self, verb: str) -> str:
        return verb[:-1] + "do"

    def is_sure_plural(self, form: str, base: str) -> bool:
        return form == fold(base) + "es"

    def is_rare_tense(self, form: str) -> bool:
        """Those with a pronoun joined on."""
        return bool(_CLITICS.search(form)) and not form.endswith(("mos", "ste", "se"))

    def tie_stray_forms(self, words: Vocabulary) -> list[list[str]]:
        """HUELE and PIERDE have entries of their own, with nothing to tie them to a verb."""
        inflected = set().union(*words.forms_of.values())
        # Every form of JUGAR is an entry, so only its conditional shows that it is a verb.
        spelled_out = {word for word in words.nominal if word + "ían" in words.lemmas}
        spelled_out = {word for word in spelled_out if word.endswith(("ar", "er", "ir"))}
        words.verbs |= spelled_out
        strays = [
            [verb, form]
            for verb in sorted(spelled_out)
            for form in (verb[:-2] + ending for ending in _TENSES)
            if form in words.lemmas and form not in inflected
        ]
        for word in sorted(words.nominal - inflected - words.verbs):
            stem = re.sub("(o|[ae][sn]?|ió|ieron|iendo|í)$", "", word)
            changed = (re.sub(f"{old}(?=[^aeiou]*$)", new, stem) for old, new in _STRESSED_STEMS)
            verbs = {s + end for s in changed for end in ("ar", "er", "ir")} & words.verbs
            if stem != word and verbs and words.frequency(word) and word[-1] != "s":
                strays.append([max(sorted(verbs), key=words.frequency), word])
        return [
            stray for stray in strays if words.frequency(stray[0]) >= words.frequency(stray[1]) - 8
        ]


RECIPE = recipe(Spanish())
