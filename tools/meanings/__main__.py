"""Builds the bots' tables of meanings. docs/data.md says what it needs."""

import argparse
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt

from fourleaf.languages import WITH_BOTS
from fourleaf.lexicon.meanings import FILE
from tools.meanings import borrowing, links
from tools.meanings.features import english_sources, foreign_sources, principal, unit
from tools.meanings.learning import associative, drawn_together
from tools.meanings.lists import associations, spellings
from tools.meanings.vocabulary import clue_words, entry, known_words, lemma, mentions, written
from tools.sources import PACKAGE, Matrix

_SHARES = (1.2, 0.7, 1.0, 0.8)  # of spaCy, MiniLM, mpnet and the definitions
_FOREIGN_SHARES = (1.0, 0.7, 1.2)  # of spaCy, the multilingual model and the English table
_LEVELS = 15  # five bits a number are plenty, and compress well


class Groundwork(NamedTuple):
    """What is known of a language's words before its own lists are read."""

    likeness: Matrix
    features: Matrix
    dictionary: links.Graph
    size: int  # of an association vector


def english(words: list[str]) -> Groundwork:
    models = english_sources(words)
    mixed = np.hstack([share * model for share, model in zip(_SHARES, models, strict=True)])
    return Groundwork(
        # Sentence models alone, so that this is a second opinion on what was learned.
        principal(np.hstack(models[1:3]), 192, 0.2),
        principal(mixed, 1024, 0.5),
        links.dictionary({word: row for row, word in enumerate(words)}),
        240,
    )


def foreign(words: list[str], lang: str) -> Groundwork:
    models, translated = foreign_sources(words, lang), borrowing.translations(words, lang)
    plain = np.hstack(models)
    models.append(borrowing.borrowed_vectors(plain, translated))
    mixed = np.hstack([share * model for share, model in zip(_FOREIGN_SHARES, models, strict=True)])
    return Groundwork(
        principal(plain, 64, 0.2),
        principal(mixed, 640, 0.5),
        borrowing.borrowed_links(translated),
        200,
    )


def packed(name: str, vectors: Matrix, clue_count: int) -> dict[str, npt.NDArray[Any]]:
    """The arrays of a `fourleaf.lexicon.meanings.Space`."""
    # A fixed rotation spreads the large components, so that rounding costs less.
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(vectors.shape[1],) * 2))[0]
    turned = vectors @ rotation.astype(np.float32)
    rounded = np.rint(turned * _LEVELS / np.abs(turned).max(1, keepdims=True)).astype(np.int8)
    common = unit(rounded[:clue_count].astype(np.float32))
    return {
        f"{name}_vectors": rounded,
        f"{name}_centre": common.mean(0),
        f"{name}_covariance": np.cov(common.T).astype(np.float32),
    }


def as_clue(word: str, lang: str) -> str:
    """As the lists write it, since the lexicon has no hyphens."""
    return word if lang == "en" else spellings(lang).get(word, written(word, lang))


def table(lang: str) -> dict[str, Any]:
    words, clues = known_words(lang), clue_words(lang)
    rows = {word: row for row, word in enumerate(words)}
    known = english(words) if lang == "en" else foreign(words, lang)
    calls = links.calls(associations(lang), rows, lang)
    linked = links.both_ways(calls)
    learned = associative(known.features, linked, known.size)
    association = drawn_together(drawn_together(learned, known.dictionary, 0.7), linked, 1.5)
    return {
        "words": np.frombuffer("\n".join(words).encode(), np.uint8),
        "clues": np.frombuffer("\n".join(as_clue(w, lang) for w in clues).encode(), np.uint8),
        "lemmas": np.array([rows.get(lemma(word, lang), rows[word]) for word in words], np.int32),
        "mentions": np.array([mentions(lang)[word] for word in clues], np.uint16),
        "frequencies": np.array([entry(word, lang).frequency for word in clues], np.uint8),
        **packed("likeness", known.likeness, len(clues)),
        **packed("association", association, len(clues)),
        **links.packed("calls", calls, len(words)),
        **links.packed("called_by", links.backwards(calls), len(words)),
        **links.packed("dictionary", known.dictionary, len(words)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.meanings", description=__doc__)
    parser.add_argument("langs", nargs="*", metavar="LANG", help="default: all")
    asked = parser.parse_args().langs or WITH_BOTS
    if unknown := set(asked) - set(WITH_BOTS):
        parser.error(f"no bots play in {', '.join(sorted(unknown))}")
    # The other tables borrow from the English one.
    for lang in sorted(asked, key=lambda lang: lang != "en"):
        arrays, path = table(lang), PACKAGE / "lexicon/data" / FILE.format(lang)
        np.savez_compressed(path, **arrays)
        words, clues = len(arrays["lemmas"]), len(arrays["mentions"])
        print(f"{lang}: {words} words, {clues} clues, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
