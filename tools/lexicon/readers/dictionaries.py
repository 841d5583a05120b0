"""Single-word pairs from the bilingual dictionaries."""

import gzip
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property

from tools.lexicon import lists
from tools.lexicon.readers import ding
from tools.sources import debian

_NOTES = re.compile(r"\{.*?\}|\[.*?\]|\(.*?\)|<.*?>|/.*?/|^\s*\d+\.|\b(?:sth|sb|etw|jdn|jdm)\.")


class Dictionary(ABC):
    """Between English and one other language."""

    is_vast = False  # most of it is technical terms and rare senses

    def pairs(self, lang: str) -> set[tuple[str, str]]:
        """(English, foreign), as written, with the language's model-labelled pairs."""
        return {*self._pairs, *lists.keyword_translations(lang)}

    def is_obscure(self, frequency: int) -> bool:
        """Whether to ignore a foreign word that is this rare."""
        return self.is_vast and frequency < 22

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        return set(self._read())

    @abstractmethod
    def _read(self) -> Iterator[tuple[str, str]]: ...


class FreeDict(Dictionary):
    def __init__(self, code: str) -> None:
        self._code = code  # as in Debian's dict-freedict-eng-fra

    def _read(self) -> Iterator[tuple[str, str]]:
        yield from _freedict(f"eng-{self._code}")
        yield from ((english, word) for word, english in _freedict(f"{self._code}-eng"))


class Ding(Dictionary):
    is_vast = True

    def _read(self) -> Iterator[tuple[str, str]]:
        for line in ding.lines():
            german, _, english = line.partition(" :: ")
            for left, right in zip(german.split(" | "), english.split(" | "), strict=False):
                found = [(e, g) for g in _single_words(left) for e in _single_words(right)]
                yield from found
                # Ding names a genus only in the plural: Erdbeeren, strawberries.
                if "Gattung" in left:
                    plurals = ((e, g) for e, g in found if e.endswith("s") and g.endswith("en"))
                    yield from ((re.sub("ies$", "ys", e)[:-1], g[:-1]) for e, g in plurals)


def headwords(name: str) -> list[str]:
    """Those of a FreeDict dictionary such as "eng-fin", phrases included."""
    index = debian(f"/usr/share/dictd/freedict-{name}.index", f"dict-freedict-{name}")
    return [line.partition("\t")[0] for line in index.read_text("utf-8").splitlines()]


def _single_words(text: str) -> list[str]:
    choices = (
        choice.strip().removeprefix("to ") for choice in re.split("[,;]", _NOTES.sub("", text))
    )
    return [choice for choice in choices if re.fullmatch(r"[^\W\d]+([-‐][^\W\d]+)*", choice)]


def _freedict(name: str) -> Iterator[tuple[str, str]]:
    path = debian(f"/usr/share/dictd/freedict-{name}.dict.dz", f"dict-freedict-{name}")
    heads: list[str] = []
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        if re.search(r" /.*/", line):
            heads = _single_words(line)
        elif not line.startswith(" "):
            yield from ((head, word) for head in heads for word in _single_words(line))
