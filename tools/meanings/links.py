"""Links between words: the labelled associations, and what WordNet says outright."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import log, sqrt
from typing import Any

import numpy as np
import numpy.typing as npt

from fourleaf.lexicon.spelling import fold
from tools.meanings.vocabulary import entry, lemma
from tools.sources import Matrix
from tools.wordnet import wordnet

Graph = dict[tuple[int, int], float]

_SENSES = 4
_FUNCTION_WORD = 58  # at this frequency or more, a word in a definition says nothing
_POINTERS = {"@", "@i", "!", "&", "=", "%p", "%s", "%m", ";c"}


def calls(lists: Mapping[str, list[str]], rows: Mapping[str, int], lang: str) -> Graph:
    """From a cue to each of its associations: 1 for the first, about 0.4 for the fortieth."""
    graph: Graph = {}
    for cue, words in lists.items():
        for rank, word in enumerate(words):
            end = rows.get(lemma(word, lang), rows[word])
            if end != rows[cue]:
                graph.setdefault((rows[cue], end), 1 / (1 + rank / 3) ** 0.35)
    return graph


def backwards(graph: Graph) -> Graph:
    return {(end, start): weight for (start, end), weight in graph.items()}


def both_ways(graph: Graph) -> Graph:
    """Scaled down at busy words, since a path through WATER says little."""
    joined: Graph = defaultdict(float)
    degree: dict[int, float] = defaultdict(float)
    for (start, end), weight in (*graph.items(), *backwards(graph).items()):
        joined[start, end] += weight
        degree[start] += weight
    return {
        (a, b): w / sqrt(sqrt((degree[a] + 5) * (degree[b] + 5))) for (a, b), w in joined.items()
    }


def neighbours(vectors: Matrix, graph: Graph, count: int | None = None) -> Matrix:
    """For each row that links may start from, the weighted sum of the vectors at their ends."""
    total = np.zeros((count or len(vectors), vectors.shape[1]), np.float32)
    for (start, end), weight in graph.items():
        total[start] += weight * vectors[end]
    return total


def dictionary(rows: Mapping[str, int]) -> Graph:
    graph: Graph = defaultdict(float)
    for word, other, weight in _dictionary_links(rows):
        a, b = rows.get(word), rows.get(lemma(other))
        if a is not None and b is not None and a != b:
            graph[a, b] = graph[b, a] = max(graph[a, b], weight)
    degree = Counter(start for start, _ in graph)
    return {
        (a, b): round(16 * weight * 4 / log(50 + max(degree[a], degree[b]))) / 16
        for (a, b), weight in graph.items()
    }


def _dictionary_links(rows: Mapping[str, int]) -> Iterator[tuple[str, str, float]]:
    net = wordnet()
    for word in rows:
        if lemma(word) != word:
            continue
        for sense in net.senses.get(word, ()):
            if (rank := net.rank(word, sense)) >= _SENSES:
                continue
            targets = (net.synsets[p.target] for p in sense.pointers if p.symbol in _POINTERS)
            near = [*sense.words, *(target.words[0] for target in targets)]
            yield from ((word, fold(other), 1 / (1 + rank / 2)) for other in near)
            for other in re.findall("[a-z]{3,}", sense.definition.lower()):
                if entry(other).frequency < _FUNCTION_WORD:
                    yield word, other, 0.7 / (1 + rank / 2)
        if len(parts := sorted(entry(word).parts)) == 2:
            yield parts[0], parts[1], 0.7
    for synset in net.synsets.values():
        for phrase in synset.words:
            parts = phrase.lower().split("_")
            if len(parts) == 2 and all(entry(p).frequency < _FUNCTION_WORD for p in parts):
                yield parts[0], parts[1], 0.6


def packed(name: str, graph: Graph, size: int) -> dict[str, npt.NDArray[Any]]:
    """The arrays of a `fourleaf.lexicon.meanings.Links`."""
    links = sorted(graph)
    starts, ends = np.array(links).T
    return {
        f"{name}_starts": np.searchsorted(starts, np.arange(size + 1)).astype(np.int32),
        f"{name}_ends": ends.astype(np.min_scalar_type(size)),
        f"{name}_weights": np.array([graph[link] for link in links], np.float16),
    }
