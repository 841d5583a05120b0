"""How a guesser reads somebody else's clues, which may be plain or witty."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from fourleaf.bots._ties import evidence, measured, weighed
from fourleaf.bots._vocabulary import LONGEST, rows_of
from fourleaf.lexicon.allusions import allusions, called_to_mind
from fourleaf.lexicon.meanings import Floats, Rows, meanings
from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import lexicon_of

# The weights of the six kinds of `evidence`, then of likeness, an allusion and a name's list.
# Links count for more in a witty clue: it leans on a second sense, which a vector blurs.
_PLAIN = np.array([1.2, -0.9, 1.6, 0.9, 1.0, -0.3, 0.3, 2.0, 2.0])
_WITTY = np.array([1.2, -0.9, 2.8, 2.2, 1.7, -0.4, 0.3, 3.5, 4.0])
_RARER = 0.5  # in Zipf frequency: clues this far below the usual association are wholly witty
_RAREST = 2.5  # a phrase or an unknown word counts as this
_OVERLAP = 0.7  # what a witty clue's fit loses for each deviation of closeness within the pair


def guessed_fits(keywords: Sequence[str], clues: Sequence[str], lang: str) -> Floats:
    """`fits[clue, a, b]`: the log-odds that a clue was written for keywords a and b.

    Two related keywords share many ties, so adding them counts the same evidence twice. And they
    would have had a plain clue. So the wittier the clues, the more such a pair loses.
    """
    wit = _wit(clues, lang)
    tied = guessed_ties(keywords, clues, lang, wit).T
    close = measured(meanings(lang).association.closeness, keywords, keywords, lang)
    overlap = np.clip((close + close.T) / 2, -1, 4)
    # A clue that means nothing to the bot says nothing of its pair either.
    losses = [wit * _OVERLAP * overlap * bool(rows_of(clue, lang)) for clue in clues]
    return np.asarray(tied[:, :, None] + tied[:, None] - losses, np.float32)


def guessed_ties(
    keywords: Sequence[str], clues: Sequence[str], lang: str, wit: float = 1.0
) -> Floats:
    """`ties` for a guesser, who also follows links that a bot would never write by."""
    *weights, of_allusion, of_name = (1 - wit) * _PLAIN + wit * _WITTY

    def tie(row: int, others: Rows | None) -> Floats:
        alike = np.minimum(meanings(lang).likeness.closeness(row, others), 6)
        return weighed(weights, np.vstack([evidence(row, others, lang=lang), alike]))

    tied = measured(tie, keywords, clues, lang)
    for column, clue in enumerate(clues):
        meant = _base_form(clue, lang)
        called = called_to_mind(clue[:LONGEST], lang) or called_to_mind(meant, lang)
        for row, keyword in enumerate(keywords):
            tied[row, column] += of_allusion * (meant in _alluding_to(keyword, lang))
            tied[row, column] += of_name * (fold(keyword[:LONGEST]) in called)
    return tied


def _wit(clues: Sequence[str], lang: str) -> float:
    """From 0 for a writer of everyday words to 1 for one who reaches for rare words and names."""
    words = lexicon_of(lang)
    zipf = [max(words.entry(fold(clue[:LONGEST])).frequency / 10, _RAREST) for clue in clues]
    usual = np.average(meanings(lang).frequencies, weights=meanings(lang).mentions)
    return float(np.clip((usual - np.mean(zipf)) / _RARER, 0, 1))


@lru_cache(maxsize=1024)
def _alluding_to(keyword: str, lang: str) -> frozenset[str]:
    return frozenset(_base_form(word, lang) for word in allusions(keyword[:LONGEST], lang))


def _base_form(text: str, lang: str) -> str:
    table, word = meanings(lang), fold(text[:LONGEST])
    return table.words[table.lemmas[table.rows[word]]] if word in table.rows else word
