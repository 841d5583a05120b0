"""German headwords, plurals and strong verbs, from the Ding dictionary."""

import re
from collections.abc import Iterator

from fourleaf.lexicon.spelling import fold
from tools.lexicon.readers.hunspell import Word
from tools.sources import debian, labelled

# Synonyms share the tag that follows the last of them.
_HEAD = re.compile(
    r"(?:^|; )(?:(?:etw\.|jdn\.|jdm\.|sich)[ /])*([\w-]+)"
    r"(?= \{([mfn])\b|(?:;[^{]*)? \{(v[tir]|adj)\b)"
)
_PLURAL = re.compile(r"([\w-]+) \{pl\}")
_CONJUGATED = re.compile(r"(?:^|; )(?:(?:ich|du|er|sie|es|wir|ist|hat|hatte|war)[ /])*(\w+)(?=;|$)")
_DECLENSIONS = ("", "e", "n", "en", "er", "s", "se", "nen", "r", "sten", "esten")
_COMPARED = re.compile(r"(?:^|; )(?:am )?(\w+(?:er|sten))(?=;|$)")


def lines() -> list[str]:
    return labelled(debian("/usr/share/trans/de-en", "trans-de-en"))


def words() -> Iterator[Word]:
    for line in lines():
        cells = re.sub(r" \(.*?\)| \[.*?\]| <.*?>", "", line.partition(" :: ")[0]).split(" | ")
        for i, cell in enumerate(cells):
            for lemma, gender, other in _HEAD.findall(cell):
                kind = gender or other
                if kind[0] == "v":
                    found = [f for c in cells[i + 1 : i + 8] for f in _CONJUGATED.findall(c)]
                    forms = [f for f in found if f.islower() and _conjugates(f, lemma)]
                else:
                    pattern = _COMPARED if kind == "adj" else _PLURAL
                    found = [f for c in cells[i + 1 : i + 3] for f in pattern.findall(c)]
                    forms = [f for f in found if _declines(fold(f), fold(lemma))]
                yield Word(lemma, forms, kind[0] == "v")


def _declines(form: str, lemma: str) -> bool:
    stem = re.sub("(um|us|a|o|e)$", "", lemma)
    regular = form in (lemma + ending for ending in _DECLENSIONS)
    return regular or form in (stem + "en", stem + "a", stem + "i")


def _conjugates(form: str, verb: str) -> bool:
    """The same consonants, give or take an ending. A line has its synonyms' forms too."""

    def bare(word: str) -> str:
        return re.sub(r"(.)\1", r"\1", re.sub("[aeiouh]", "", fold(word)))

    stem = bare(re.sub("e?n$", "", verb))
    options = {form, form.replace("ge", "", 1)}
    shapes = {stem + ending for ending in ("", "n", "t", "st", "nd", "tn")}
    return any(bare(option) in shapes for option in options)
