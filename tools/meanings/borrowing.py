"""What another language's table learns from the English one, which has far more to go on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from fourleaf.lexicon.meanings import meanings
from tools.meanings.embeddings import MULTILINGUAL, embed
from tools.meanings.features import GRAMMARS, unit
from tools.meanings.links import Graph, neighbours
from tools.meanings.lists import associations, key
from tools.meanings.vocabulary import english_names, entry, lemma, written
from tools.sources import Matrix

_SURE = 0.85  # with no dictionary's word for it, the model's cosine has to be this high
_RIDGE = 1.0
_PREDICTED = 0.7  # how much the prediction counts, beside a word's own translations
_LINKED = 0.25  # an English link is borrowed if its translations' weights multiply to this


def translations(words: Sequence[str], lang: str) -> Graph:
    """From a row of this table to rows of the English one. A word's weights add up to 1 at most."""
    english, rows = meanings("en"), {word: row for row, word in enumerate(words)}
    own = embed(MULTILINGUAL, [written(word, lang) for word in words])
    theirs = embed(MULTILINGUAL, english.words[: english.clue_count])
    found: dict[int, dict[int, float]] = defaultdict(dict)
    for word, meaning in _dictionary(words, lang):
        if word in rows and (end := english.rows.get(lemma(meaning))) is not None:
            # The model says which of a word's senses is the usual one.
            cosine = float(own[rows[word]] @ theirs[end]) if end < len(theirs) else 0.5
            found[rows[word]][end] = float(np.exp(4 * cosine))
    for start in range(0, len(words), 2000):
        for row, cosines in enumerate(own[start : start + 2000] @ theirs.T, start):
            if row not in found and cosines.max() >= _SURE:
                found[row][int(cosines.argmax())] = 1.0
    return {
        (row, end): weight / sum(ends.values())
        for row, ends in found.items()
        for end, weight in ends.items()
    }


def _dictionary(words: Sequence[str], lang: str) -> Iterator[tuple[str, str]]:
    """(Word, English). A name, or a word on loan, is its own translation."""
    for meaning, word in sorted(GRAMMARS[lang].dictionary.pairs(lang)):
        yield key(word, lang), key(meaning, "en")
    names = set(english_names())
    for word in words:
        if entry(word, lang).standing != "d" or (word in names and word not in associations(lang)):
            yield word, word


def borrowed_vectors(features: Matrix, translated: Graph) -> Matrix:
    """Where each word would lie among the English associations.

    Its translations say, if it has any. A ridge regression from those words speaks for the rest.
    """
    english = unit(meanings("en").association.vectors.astype(np.float32))
    direct = neighbours(english - english[:20_000].mean(0), translated, len(features))
    has = direct.any(1)
    spread = features[has].T @ features[has] + _RIDGE * np.eye(features.shape[1], dtype=np.float32)
    predicted = features @ np.linalg.solve(spread, features[has].T @ direct[has])
    return unit(unit(direct) + _PREDICTED * unit(predicted))


def borrowed_links(translated: Graph) -> Graph:
    """The English lists' links, in both directions, between the words that translate them."""
    english = meanings("en")
    rows_for: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for (row, end), weight in translated.items():
        rows_for[end].append((weight, row))
    # The first rows are the listed words and then the commonest, so they are the likeliest clues.
    for end, rows in rows_for.items():
        rows_for[end] = sorted((r for r in rows if r[0] >= _LINKED), key=lambda r: r[1])[:2]
    graph: Graph = {}
    for cue, starts in rows_for.items():
        for end, listed in zip(*english.calls.of(cue), strict=True):
            for first, a in starts:
                for second, b in rows_for.get(int(end), ()):
                    if a != b and first * second >= _LINKED:
                        weight = round(16 * float(listed) * (first * second) ** 0.5) / 16
                        graph[a, b] = graph[b, a] = max(graph.get((a, b), 0), weight)
    return graph
