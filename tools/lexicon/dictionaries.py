"""Single-word pairs from the bilingual dictionaries."""

import gzip
import re
from collections.abc import Iterator

from tools.lexicon import lists
from tools.sources import debian, labelled

LANGUAGES = ("fr", "es", "de", "it", "pt")
_FREEDICT = {"fr": "fra", "es": "spa", "it": "ita", "pt": "por"}
_NOTES = re.compile(r"\{.*?\}|\[.*?\]|\(.*?\)|<.*?>|/.*?/|^\s*\d+\.|\b(?:sth|sb|etw|jdn|jdm)\.")


def pairs(lang: str) -> set[tuple[str, str]]:
    """(English, foreign), as written."""
    found = set(_model_labelled(lang))
    if lang == "de":
        return found | set(_ding())
    code = _FREEDICT[lang]
    return found | set(_freedict(f"eng-{code}")) | {(b, a) for a, b in _freedict(f"{code}-eng")}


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


def _ding() -> Iterator[tuple[str, str]]:
    for line in labelled(debian("/usr/share/trans/de-en", "trans-de-en")):
        german, _, english = line.partition(" :: ")
        for left, right in zip(german.split(" | "), english.split(" | "), strict=False):
            found = [(e, g) for g in _single_words(left) for e in _single_words(right)]
            yield from found
            # Ding names a genus only in the plural: Erdbeeren, strawberries.
            if "Gattung" in left:
                plurals = ((e, g) for e, g in found if e.endswith("s") and g.endswith("en"))
                yield from ((re.sub("ies$", "ys", e)[:-1], g[:-1]) for e, g in plurals)


def _model_labelled(lang: str) -> Iterator[tuple[str, str]]:
    for line in labelled(lists.FOLDER / "translations.tsv"):
        english, *cells = line.split("\t")
        yield from ((english, word) for word in cells[LANGUAGES.index(lang)].split())
