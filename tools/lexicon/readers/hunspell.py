"""Spells out a Hunspell dictionary: each word with the forms that its flags allow."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tools.sources import debian


class Hunspell(NamedTuple):
    name: str  # of its .dic and .aff files
    package: str  # Debian's
    verbs: str  # a pattern for the flags that conjugate
    deriving: str = ""  # suffix flags that make a new word rather than a form
    prefixes: str = ""
    skipped: str = ""  # flags of entries that are no words by themselves
    flag_length: int = 1


class Word(NamedTuple):
    lemma: str  # as written
    forms: list[str]
    is_verb: bool


_Rule = tuple[str, re.Pattern[str], list[tuple[str, str]]]  # strip, condition, (add, flags)s


def words(source: Hunspell) -> Iterator[Word]:
    for line in _lines(source, "dic")[1:]:
        if not line or line[0] in "\t #":
            continue
        lemma, _, marks = line.split()[0].partition("/")
        flags = _flags(source, marks)
        if set(flags) & {*source.skipped, "{}"}:
            continue
        is_verb = any(re.match(source.verbs, flag) for flag in flags)
        inflecting = [flag for flag in flags if flag not in source.deriving]
        prefixed = [
            w for f in flags if f in source.prefixes for w, _ in _apply(source, f, lemma, "PFX")
        ]
        for word in (lemma, *prefixed):
            yield Word(word, _forms(source, word, inflecting), is_verb)
        for flag in (flag for flag in flags if flag in source.deriving):
            for word, more in _apply(source, flag, lemma):
                yield Word(word, _forms(source, word, _flags(source, more)), False)


def _forms(source: Hunspell, word: str, flags: list[str]) -> list[str]:
    return [
        form for flag in flags for form, _ in _apply(source, flag, word) if "-" not in form[-1:]
    ]


def _flags(source: Hunspell, marks: str) -> list[str]:
    return re.findall("." * source.flag_length, marks)


def _apply(source: Hunspell, flag: str, word: str, side: str = "SFX") -> Iterator[tuple[str, str]]:
    for strip, condition, additions in _rules(source).get((side, flag), ()):
        if side == "PFX":
            if word.startswith(strip) and condition.match(word):
                yield from ((add + word.removeprefix(strip), more) for add, more in additions)
        elif word.endswith(strip) and condition.search(word):
            yield from ((word.removesuffix(strip) + add, more) for add, more in additions)


@cache
def _rules(source: Hunspell) -> dict[tuple[str, str], list[_Rule]]:
    grouped = defaultdict(list)
    for cells in map(str.split, _lines(source, "aff")):
        if len(cells) > 4 and cells[0] in ("SFX", "PFX"):
            side, flag, strip, addition, condition = cells[:5]
            add, _, more = addition.partition("/")
            grouped[side, flag, strip.strip("0"), condition].append((add.strip("0"), more))
    rules = defaultdict(list)
    for (side, flag, strip, condition), additions in grouped.items():
        pattern = re.compile(condition + "$" * (side == "SFX"))
        rules[side, flag].append((strip, pattern, additions))
    return dict(rules)


def _lines(source: Hunspell, extension: str) -> list[str]:
    path = debian(f"/usr/share/hunspell/{source.name}.{extension}", source.package)
    return path.read_text("utf-8").splitlines()
