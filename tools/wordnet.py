"""Reads WordNet 3.0's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from fourleaf.lexicon.spelling import fold
from tools.sources import debian

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_RUDE_USAGE = {"obscenity", "ethnic_slur", "disparagement"}

SynsetId = tuple[str, str]


class Pointer(NamedTuple):
    symbol: str
    target: SynsetId
    from_word: int  # counted from 1; 0 when it joins whole synsets
    to_word: int


class Synset(NamedTuple):
    id: SynsetId
    words: list[str]  # as written, with _ for a space
    pointers: list[Pointer]
    definition: str


class WordNet:
    def __init__(self) -> None:
        self.synsets = {s.id: s for pos in _FILES for s in _read_synsets(pos)}
        # By folded word. Within a part of speech, the commonest sense comes first.
        self.senses: dict[str, list[Synset]] = defaultdict(list)
        self.irregular: list[tuple[str, str, str]] = []  # form, base, part of speech
        for pos, name in _FILES.items():
            for cells in _rows(f"index.{name}"):
                offsets = cells[-int(cells[2]) :]
                self.senses[fold(cells[0])] += [self.synsets[pos, offset] for offset in offsets]
            for form, *bases in _rows(f"{name}.exc"):
                self.irregular += [(fold(form), fold(base), pos) for base in bases]
        self.senses = dict(self.senses)

    def rank(self, word: str, synset: Synset) -> int:
        """0 if this is the word's commonest sense for its part of speech."""
        return [s.id for s in self.senses[word] if s.id[0] == synset.id[0]].index(synset.id)

    def parts_of_speech(self, word: str) -> set[str]:
        return {synset.id[0] for synset in self.senses.get(word, ())}

    def is_rude(self, word: str) -> bool:
        """Whether most of its senses are marked as obscene or as slurs."""
        senses = self.senses.get(word, [])
        return 2 * sum(map(self._is_rude, senses)) > len(senses)

    def _is_rude(self, synset: Synset) -> bool:
        usages = (self.synsets[p.target] for p in synset.pointers if p.symbol == ";u")
        marked = any(_RUDE_USAGE.intersection(usage.words) for usage in usages)
        return marked or bool(
            re.search(r"(offensive|obscene|vulgar) (term|slang|name|word)", synset.definition)
        )


def _rows(name: str) -> Iterator[list[str]]:
    text = debian(f"/usr/share/wordnet/{name}", "wordnet-base").read_text()
    return (line.split() for line in text.splitlines() if not line.startswith(" "))


def _read_synsets(pos: str) -> Iterator[Synset]:
    for cells in _rows(f"data.{_FILES[pos]}"):
        end = 4 + 2 * int(cells[3], 16)
        words = [re.sub(r"\(\w+\)$", "", word) for word in cells[4:end:2]]
        pointers = []
        for i in range(end + 1, end + 1 + 4 * int(cells[end]), 4):
            symbol, offset, kind, ends = cells[i : i + 4]
            target = (kind.replace("s", "a"), offset)
            pointers.append(Pointer(symbol, target, int(ends[:2], 16), int(ends[2:], 16)))
        gloss = " ".join(cells[cells.index("|") + 1 :])
        yield Synset((pos, cells[0]), words, pointers, gloss.split('"')[0].strip("; "))


@cache
def wordnet() -> WordNet:
    return WordNet()
