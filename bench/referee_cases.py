"""The clues that the referee is measured on. Those it should stop come with their opposites."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench.measuring import OUTSIDE, ROOT, outside_lines
from fourleaf import decks
from fourleaf.referee import Strictness

LANGUAGES = ("en", "fr", "es", "de")
_OWN = ROOT / "bench/cases"
_NO_KEYWORDS = ("98", "99")
_VERDICTS = {"flagged": ("doubtful", "illegal"), "allowed": ("legal", "doubtful")}
# Regular plurals, kept apart from the referee's own rules. German has them only for nouns in -e.
_PLURALS = {
    "en": [("(s|x|z|ch|sh)$", r"\1es"), ("([^aeiou])y$", r"\1ies"), ("$", "s")],
    "fr": [("(au|eu)$", r"\1x"), ("([^sxz])$", r"\1s")],
    "es": [("([aeioué])$", r"\1s"), ("z$", "ces"), ("^([^áéíóú]*[^s])$", r"\1es")],
    "de": [("^([A-ZÄÖÜ].*e)$", r"\1n")],
}


class Case(NamedTuple):
    clue: str
    pair: Sequence[str]
    expected: str  # a verdict, or "flagged" for any but legal, or "allowed" for any but illegal
    lang: str = "en"
    strictness: Strictness = "standard"

    def accepts(self, verdict: str) -> bool:
        return verdict in _VERDICTS.get(self.expected, (self.expected,))

    @property
    def should_pass(self) -> bool:
        return self.accepts("legal")


Sets = Iterator[tuple[str, list[Case]]]


def ban_sets() -> Sets:
    """For each way round a ban, the clues that take it and honest ones that look like them."""
    for lang in LANGUAGES:
        kinds = _labelled(lang)
        real = [case for case in kinds["compounds"] if case.should_pass]
        yield f"{lang}: two random keywords joined", [*_joined_keywords(lang), *real]
        kinds["plurals"] += _plurals(lang)
        yield from ((f"{lang}: {kind}", cases) for kind, cases in kinds.items())


def mixed_sets(folder: Path = OUTSIDE) -> Sets:
    """Cases of every kind: the outside sets that are present, then the project's own."""
    for name in ("cases.tsv", "families.tsv"):
        if lines := outside_lines(folder, f"referee/{name}"):
            yield name, _read(lines)
    for name in ("connector.jsonl", "duet.jsonl"):
        if lines := outside_lines(folder, f"human-clues/{name}"):
            yield name, [Case(row["clue"], row["pair"], "legal") for row in map(json.loads, lines)]
    for path in sorted([*_OWN.glob("*.tsv"), *_OWN.glob("late/*.tsv")]):
        lines = path.read_text("utf-8").splitlines()
        yield path.relative_to(ROOT).as_posix(), _read(lines, path.stem)


def _rows(lines: list[str]) -> list[list[str]]:
    return [line.split("\t") for line in lines if not line.startswith("#")][1:]


def _read(lines: list[str], lang: str = "en") -> list[Case]:
    """Rows with no third column are relatives, which have to be flagged."""
    return [Case(clue, [key], [*rest, "flagged"][0], lang) for key, clue, *rest in _rows(lines)]


def _labelled(lang: str) -> dict[str, list[Case]]:
    kinds = defaultdict(list)
    for kind, wanted, cases in _rows((_OWN / f"bans/{lang}.tsv").read_text("utf-8").splitlines()):
        expected = "legal" if wanted == "pass" else "flagged"
        strictness: Strictness = "strict" if kind == "foreign" else "standard"
        for *pair, clue in (case.split(":") for case in cases.split()):
            tag = lang if re.search("[a-zA-Z0-9]", clue) else "und"
            kinds[kind].append(Case(clue, pair or _NO_KEYWORDS, expected, tag, strictness))
    return kinds


def _joined_keywords(lang: str) -> Iterator[Case]:
    """A few are real by chance, so a perfect referee passes some."""
    deck, rng = decks.builtin(lang), Random(1)
    for joint in ("", "-") * 1000:
        yield Case(joint.join(rng.sample(deck, 2)), _NO_KEYWORDS, "flagged", lang)


def _plurals(lang: str) -> Iterator[Case]:
    for word in decks.builtin(lang):
        made = (re.sub(ending, plural, word) for ending, plural in _PLURALS[lang])
        if clue := next((form for form in made if form != word), None):
            yield Case(clue, [word], "flagged", lang)
