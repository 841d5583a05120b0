"""Puts the English lexicon together."""

from collections.abc import Iterator

from fourleaf.lexicon.words import Entry
from tools.lexicon import forms
from tools.lexicon.compounds import compounds
from tools.lexicon.families import families
from tools.lexicon.vocabulary import frequencies, standings


def rows() -> Iterator[list[str]]:
    bases, also_bases, doubts = forms.inflections()
    spellings, short_forms, parts = forms.spellings(), forms.short_forms(), compounds(bases)
    kin, far_kin = families(bases, parts)
    known = {**dict.fromkeys([*bases, *spellings, *short_forms, *kin], "n"), **standings()}
    for word, standing in known.items():

        def linked(*tables: forms.Links, word: str = word) -> frozenset[str]:
            return frozenset(other for table in tables for other in table.get(word, ()))

        entry = Entry(
            standing=standing,
            frequency=frequencies("en").get(word, 0),
            bases=linked(bases),
            spellings=linked(spellings),
            # The referee looks from both ends, so each link is stored at only one.
            kin=frozenset(other for other in linked(kin) if other < word),
            far_kin=frozenset(other for other in linked(far_kin) if other < word) | linked(doubts),
            parts=linked(parts),
            also_bases=linked(also_bases),
            short_for=linked(short_forms),
        )
        yield [word, *entry.cells()]
