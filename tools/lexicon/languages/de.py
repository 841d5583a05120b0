"""German."""

from collections.abc import Iterable

from tools.lexicon.from_hunspell import recipe
from tools.lexicon.from_hunspell.grammar import Grammar
from tools.lexicon.readers import ding
from tools.lexicon.readers.dictionaries import Ding
from tools.lexicon.readers.hunspell import Hunspell, Word


class German(Grammar):
    hunspell = Hunspell(
        "de_DE", "hunspell-de-de", verbs="[IXY]", deriving="FLMJB", prefixes="UV", skipped="dho"
    )
    dictionary = Ding()
    vectors = "de_core_news_lg"

    capitalises_nouns = True
    endings = "e en n"
    plain_suffixes = "chen lein in ung heit keit igkeit ig lich isch haft los bar artig erei"
    suffixes = (
        "er erin ler ner schaft tum nis sam ling ei ern eln el t ieren ierung ist ismus "
        "igen lichkeit erisch ik iker al ell or ant"
    )
    prefixes = "un ur ver ent be ge er zer miss an auf aus ab ein vor um über unter nach zu"
    verb_prefixes = "ver be"
    negation = "un"
    stem_changes = ((r"(.)\1", r"\1"), ("(?<=[^aeiou])e(?=[lr]$)", ""))

    def headwords(self) -> Iterable[Word]:
        return ding.words()


RECIPE = recipe(German())
