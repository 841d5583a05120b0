"""Which words a language has, and what each is a form of."""

from collections import defaultdict
from itertools import chain

from fourleaf.languages import LANGUAGES
from fourleaf.lexicon.spelling import accented, fold, outline, slips, with_umlauts
from tools.lexicon import lists
from tools.lexicon.analysis import Links
from tools.lexicon.from_hunspell.grammar import Grammar
from tools.lexicon.readers import hunspell
from tools.lexicon.readers.frequencies import accented_frequencies, shares

RAREST_IN_USE = 20
FULLY_INFLECTED = 33  # a rarer verb keeps only the forms that have been seen in use
TYPO_GAP = 12


class Vocabulary:
    def __init__(self, lang: str, grammar: Grammar) -> None:
        self.lang, self.grammar, self.affixes = lang, grammar, LANGUAGES[lang].affixes
        self._zipf = accented_frequencies(lang)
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
        headwords = [word for word in self.grammar.headwords() if self._is_used(word.lemma)]
        for word in chain(hunspell.words(self.grammar.hunspell), headwords):
            self._add(word)
        irregular = lists.groups(self.lang, "forms.txt")
        self.irregular = {(form, lemma) for lemma, *forms in irregular for form in forms}
        irregular += self.grammar.tie_stray_forms(self)
        for lemma, *forms in irregular:
            self._add(hunspell.Word(lemma, forms, lemma in self.verbs), everything=True)
        # Hunspell lists irregular forms such as HÄUSER and YEUX as if they were words of their own.
        own = {accented(word.lemma) for word in headwords}
        explained = (
            filter(self.bases, self.lemmas) if headwords else chain(*(g[1:] for g in irregular))
        )
        self.lemmas -= set(explained) - own
        self.nominal &= self.lemmas
        for table in (self.forms_of, self.tenses_of):
            for form, bases in list(table.items()):
                for middle in sorted(bases - self.lemmas):
                    for deeper in (self.forms_of, self.tenses_of):
                        deeper[form] |= deeper.get(middle, set()) - {form}

    def _is_used(self, written: str) -> bool:
        return self.frequency(accented(written)) >= 14

    def _add(self, word: hunspell.Word, everything: bool = False) -> None:
        lemma = accented(word.lemma)
        if not lemma.isalnum() or not fold(lemma).isascii():
            return
        is_name = (
            word.lemma.isupper() if self.grammar.capitalises_nouns else not word.lemma.islower()
        )
        if "-" in word.lemma:
            self.hyphenated[lemma] = word.lemma.lower()
        if not is_name:
            self.lemmas.add(lemma)
            (self.verbs if word.is_verb else self.nominal).add(lemma)
        common = self.frequency(lemma) >= (FULLY_INFLECTED if len(word.forms) > 5 else 14)
        for form in {lemma, *map(accented, word.forms)}:
            rare_kind = word.is_verb and self.grammar.is_rare_tense(form)
            if everything or form == lemma or self.frequency(form) or (common and not rare_kind):
                if self.standing.get(form) != "d":
                    self.standing[form] = "n" if is_name else "d"
                if form != lemma:
                    (self.tenses_of if word.is_verb else self.forms_of)[form].add(lemma)

    def _add_words_in_use(self) -> None:
        for word in lists.words(self.lang, "words.txt", "spellings.txt", "short-forms.txt"):
            self._add(hunspell.Word(word, [], False))
        relatives = lists.words(self.lang, "families.txt", "compounds.txt")
        for word in (word for word in relatives if self.standing.get(word) != "d"):
            self._add(hunspell.Word(word, [], False))
        listed: dict[str, int] = defaultdict(int)
        for word in self.standing:
            listed[fold(word)] = max(listed[fold(word)], self.frequency(word))
        for name in sorted(lists.names_and_sounds()):
            if name not in listed:
                self.standing[name] = "n"
        known = dict(listed)
        common = {word for word, frequency in known.items() if frequency >= 30}
        english = shares("en")
        for word, zipf in self._zipf.items():
            bare = fold(word)
            if zipf < RAREST_IN_USE or bare in known or not bare.isascii():
                continue
            if self.affixes.umlauts and any(fold(w) in known for w in with_umlauts(word)):
                continue
            # A name is about as common in English, and a typo is not.
            is_name = english.get(bare, 0) >= 10 ** (zipf / 10 - 9) / 2
            near = common.intersection(slips(bare)) if len(bare) > 4 and not is_name else set()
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
