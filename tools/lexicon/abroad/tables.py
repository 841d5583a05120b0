"""Puts one language's two tables together."""

from collections import defaultdict
from collections.abc import Iterator

from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import Entry
from tools.lexicon.abroad import translations
from tools.lexicon.abroad.compounds import Compounds
from tools.lexicon.abroad.evidence import Evidence
from tools.lexicon.abroad.families import Grades, families
from tools.lexicon.abroad.vocabulary import Vocabulary, groups
from tools.lexicon.families import CLOSE
from tools.lexicon.forms import Links

Rows = Iterator[list[str]]
_SUGGESTED = 25  # a commoner word may be offered for a typo, so its accents are kept


def build(lang: str) -> tuple[Rows, Rows]:
    words = Vocabulary(lang)
    evidence = Evidence(words)
    keys = _keys(words)
    return _rows(words, evidence, keys), translations.rows(words, evidence, keys)


def _keys(words: Vocabulary) -> dict[str, str]:
    """Each word's row: folded, unless that would confuse it with a different word."""
    twins: Links = defaultdict(set)
    for word in words.standing:
        twins[fold(word)].add(word)
    keys: dict[str, str] = {}
    for bare, group in twins.items():
        senses = {frozenset({w} if w in words.lemmas else words.bases(w)) for w in group}
        keys |= {word: word if len(senses) > 1 else bare for word in group}
    return keys


def _inflections(words: Vocabulary, evidence: Evidence, grades: Grades) -> tuple[Links, Links]:
    """By form: its bases, and its bases if it is mostly something else."""
    bases: Links = {}
    also: Links = {}
    for form in words.standing:
        found = {base for base in words.bases(form) if not evidence.only_looks_alike(form, base)}
        nouns = found & words.forms_of.get(form, set())
        if form not in words.lemmas:
            # PORTES is first of all two doors, and ÉTÉS two summers.
            bases[form] = nouns or found
            also[form] = found - bases[form]
            continue
        kin = {b for b in found if grades.get((min(b, form), max(b, form))) == CLOSE}
        # FRÍA has an entry, but no meaning of its own, as PATA has.
        kin |= {
            b
            for b in nouns
            if words.lang != "de" and form not in evidence.meanings and _is_feminine(form, b)
        }
        plural = {b for b in nouns if form in (b + "s", b + "x") and len(b) > 3}
        kin |= {b for b in nouns if words.lang == "es" and form == fold(b) + "es"}
        bases[form] = (nouns & kin) | {b for b in plural if (evidence.likeness(form, b) or 0) > 0.4}
        # BOUCHER is first a butcher, so BOUCHE is no form of it. But VÉCU can only be from VIVRE.
        verbs = {b for b in found if b not in words.nominal or not form.startswith(b[:3])}
        also[form] = (found - bases[form]) & (kin | verbs)
        also[form] |= {b for b in found if (form, b) in words.irregular}
    return bases, also


def _is_feminine(form: str, base: str) -> bool:
    return form.removesuffix("s") in (base + "e", base.removesuffix("o") + "a")


def _rows(words: Vocabulary, evidence: Evidence, keys: dict[str, str]) -> Rows:
    grades, compounds = families(words, evidence), Compounds(words, evidence)
    bases, also = _inflections(words, evidence, grades)
    kin: Links = defaultdict(set)
    far_kin: Links = defaultdict(set)
    for (a, b), grade in grades.items():
        (kin if grade == CLOSE else far_kin)[b].add(a)
    spellings = {word: set(g) for g in groups(words.lang, "spellings.txt") for word in g}
    short_for = {s: {word} for word, *rest in groups(words.lang, "short-forms.txt") for s in rest}
    whole = (word for word in sorted(words.standing) if not bases[word] or word in compounds.listed)
    parts = {word: compounds.parts(word) for word in whole}
    members: Links = defaultdict(set)
    twins: Links = defaultdict(set)
    for word, key in keys.items():
        members[key].add(word)
        twins[fold(word)].add(key)

    def linked(table: Links, key: str) -> frozenset[str]:
        others = (other for word in members.get(key, ()) for other in table.get(word, ()))
        return frozenset(keys[other] for other in others if other in keys) - {key}

    for key in members.keys() | twins.keys():
        group = members.get(key) or twins[key]
        word = max(sorted(group), key=words.frequency)
        written = twins.get(key, set())
        if len(written) == 1:
            shown = words.hyphenated.get(word, word)
            written = {shown} - {key} if words.frequency(word) >= _SUGGESTED else set()
        entry = Entry(
            standing=min(words.standing[member] for member in group),
            frequency=words.frequency(word),
            bases=linked(bases, key),
            spellings=linked(spellings, key),
            kin=linked(kin, key),
            far_kin=linked(far_kin, key),
            parts=linked(parts, key),
            also_bases=linked(also, key),
            short_for=linked(short_for, key),
            written=frozenset(written),
        )
        yield [key, *entry.cells()]
