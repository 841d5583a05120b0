"""Inflections. Hunspell proposes them, but many a form is first of all another word."""

from tools.lexicon.analysis import CLOSE, Grades, Inflections, Links
from tools.lexicon.from_hunspell.evidence import Evidence
from tools.lexicon.from_hunspell.vocabulary import Vocabulary


def inflections(words: Vocabulary, evidence: Evidence, grades: Grades) -> Inflections:
    grammar = words.grammar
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
        kin |= {b for b in nouns if form not in evidence.meanings and grammar.is_feminine(form, b)}
        plural = {b for b in nouns if form in (b + "s", b + "x") and len(b) > 3}
        kin |= {b for b in nouns if grammar.is_sure_plural(form, b)}
        bases[form] = (nouns & kin) | {b for b in plural if (evidence.likeness(form, b) or 0) > 0.4}
        # BOUCHER is first a butcher, so BOUCHE is no form of it. But VÉCU can only be from VIVRE.
        verbs = {b for b in found if b not in words.nominal or not form.startswith(b[:3])}
        also[form] = (found - bases[form]) & (kin | verbs)
        also[form] |= {b for b in found if (form, b) in words.irregular}
    return Inflections(bases, also, possible_bases={})
