"""Which words a language has, and what each is a form of."""

import re
from collections import defaultdict
from itertools import chain
from math import log10

from wordfreq import get_frequency_dict

from fourleaf.lexicon.spelling import accented, fold, outline, slips, with_umlauts
from tools.lexicon import lists
from tools.lexicon.abroad import ding, hunspell
from tools.lexicon.forms import Links
from tools.sources import labelled

RAREST_IN_USE = 20
FULLY_INFLECTED = 33  # a rarer verb keeps only the forms that have been seen in use
TYPO_GAP = 12
_STEM_CHANGES = (("h?ue", "o"), ("ie", "e"), ("ue", "u"))
_TENSES = "amos é aste ó aron aba abas aban ado ando ido iendo ía ían ará erá irá aría".split()
_CLITICS = re.compile("(me|te|se|nos|os|l[aeo]s?)$")


def groups(lang: str, name: str) -> list[list[str]]:
    """The lines of a model-labelled list."""
    return [list(map(accented, line.split())) for line in labelled(lists.FOLDER / lang / name)]


def _listed(lang: str, name: str) -> list[str]:
    return [word for group in groups(lang, name) for word in group]


def _has_pronoun(form: str) -> bool:
    return bool(_CLITICS.search(form)) and not form.endswith(("mos", "ste", "se"))


class Vocabulary:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._zipf: dict[str, int] = {}
        for word, share in get_frequency_dict(lang, "large").items():
            if word.isalpha():
                self._zipf.setdefault(accented(word), round(10 * (log10(share) + 9)))
        self.standing: dict[str, str] = {}
        self.lemmas: set[str] = set()  # words in their own right
        self.verbs: set[str] = set()
        self.nominal: set[str] = set()  # the lemmas that are something other than a verb
        self.forms_of: Links = defaultdict(set)  # by form, the nouns and adjectives that have it
        self.tenses_of: Links = defaultdict(set)
        self.hyphenated: dict[str, str] = {}
        self._read_dictionaries()
        self._add_words_in_use()
        self._drop_slips_of_accent()

    def frequency(self, word: str) -> int:
        return self._zipf.get(word.replace("ß", "ss"), 0)

    def bases(self, form: str) -> set[str]:
        return self.forms_of.get(form, set()) | self.tenses_of.get(form, set())

    def _read_dictionaries(self) -> None:
        german = [w for w in ding.words() if self._is_used(w.lemma)] if self.lang == "de" else []
        for word in chain(hunspell.words(self.lang), german):
            self._add(word)
        irregular = groups(self.lang, "forms.txt")
        self.irregular = {(form, lemma) for lemma, *forms in irregular for form in forms}
        if self.lang == "es":
            irregular += self._stray_tenses()
        for lemma, *forms in irregular:
            self._add(hunspell.Word(lemma, forms, lemma in self.verbs), everything=True)
        # Hunspell lists irregular forms such as HÄUSER and YEUX as if they were words of their own.
        own = {accented(word.lemma) for word in german}
        explained = (
            filter(self.bases, self.lemmas) if german else chain(*(g[1:] for g in irregular))
        )
        self.lemmas -= set(explained) - own
        self.nominal &= self.lemmas
        for table in (self.forms_of, self.tenses_of):
            for form, bases in list(table.items()):
                for middle in sorted(bases - self.lemmas):
                    for deeper in (self.forms_of, self.tenses_of):
                        deeper[form] |= deeper.get(middle, set()) - {form}

    def _stray_tenses(self) -> list[list[str]]:
        """HUELE and PIERDE have entries of their own, with nothing to tie them to a verb."""
        inflected = set().union(*self.forms_of.values())
        # Every form of JUGAR is an entry, so only its conditional shows that it is a verb.
        spelled_out = {word for word in self.nominal if word + "ían" in self.lemmas}
        spelled_out = {word for word in spelled_out if word.endswith(("ar", "er", "ir"))}
        self.verbs |= spelled_out
        strays = [
            [verb, form]
            for verb in sorted(spelled_out)
            for form in (verb[:-2] + ending for ending in _TENSES)
            if form in self.lemmas and form not in inflected
        ]
        for word in sorted(self.nominal - inflected - self.verbs):
            stem = re.sub("(o|[ae][sn]?|ió|ieron|iendo|í)$", "", word)
            changed = (re.sub(f"{old}(?=[^aeiou]*$)", new, stem) for old, new in _STEM_CHANGES)
            verbs = {s + end for s in changed for end in ("ar", "er", "ir")} & self.verbs
            if stem != word and verbs and self.frequency(word) and word[-1] != "s":
                strays.append([max(sorted(verbs), key=self.frequency), word])
        return [
            stray for stray in strays if self.frequency(stray[0]) >= self.frequency(stray[1]) - 8
        ]

    def _is_used(self, written: str) -> bool:
        return self.frequency(accented(written)) >= 14

    def _add(self, word: hunspell.Word, everything: bool = False) -> None:
        lemma = accented(word.lemma)
        if not lemma.isalnum() or not fold(lemma).isascii():
            return
        is_name = word.lemma.isupper() if self.lang == "de" else not word.lemma.islower()
        if "-" in word.lemma:
            self.hyphenated[lemma] = word.lemma.lower()
        if not is_name:
            self.lemmas.add(lemma)
            (self.verbs if word.is_verb else self.nominal).add(lemma)
        common = self.frequency(lemma) >= (FULLY_INFLECTED if len(word.forms) > 5 else 14)
        for form in {lemma, *map(accented, word.forms)}:
            rare_kind = self.lang == "es" and word.is_verb and _has_pronoun(form)
            if everything or form == lemma or self.frequency(form) or (common and not rare_kind):
                if self.standing.get(form) != "d":
                    self.standing[form] = "n" if is_name else "d"
                if form != lemma:
                    (self.tenses_of if word.is_verb else self.forms_of)[form].add(lemma)

    def _add_words_in_use(self) -> None:
        named = ("words.txt", "spellings.txt", "short-forms.txt")
        for word in (w for name in named for w in _listed(self.lang, name)):
            self._add(hunspell.Word(word, [], False))
        relatives = (
            w for name in ("families.txt", "compounds.txt") for w in _listed(self.lang, name)
        )
        for word in (word for word in relatives if self.standing.get(word) != "d"):
            self._add(hunspell.Word(word, [], False))
        listed: dict[str, int] = defaultdict(int)
        for word in self.standing:
            listed[fold(word)] = max(listed[fold(word)], self.frequency(word))
        for name in sorted(lists.words("names.txt") | lists.words("sounds.txt")):
            if name not in listed:
                self.standing[name] = "n"
        known = dict(listed)
        common = {word for word, frequency in known.items() if frequency >= 30}
        english = get_frequency_dict("en", "large")
        for word, zipf in self._zipf.items():
            bare = fold(word)
            if zipf < RAREST_IN_USE or bare in known or not bare.isascii():
                continue
            if self.lang == "de" and any(fold(w) in known for w in with_umlauts(word)):
                continue
            # A name is about as common in English, and a typo is not.
            abroad = english.get(bare, 0) >= 10 ** (zipf / 10 - 9) / 2
            near = common.intersection(slips(bare)) if len(bare) > 4 and not abroad else set()
            if zipf >= 35 or not any(
                known[n] >= zipf + TYPO_GAP and (len(bare) > 7 or outline(n) == outline(bare))
                for n in near
            ):
                self.standing.setdefault(word, "u")

    def _drop_slips_of_accent(self) -> None:
        """MAQUINA is a form of a rare verb, but whoever types it means MÁQUINA."""
        for word in [word for word in self.standing if not word.isascii()]:
            bare = fold(word)
            if bare in self.standing and bare not in self.lemmas and word in self.lemmas:
                unrelated = word not in self.bases(bare)
                rarer = self.frequency(bare) + 5 <= self.frequency(word)
                if unrelated and (rarer or self.standing[bare] != "d"):
                    del self.standing[bare]
