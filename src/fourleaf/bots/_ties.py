"""How strongly a clue is tied to a keyword, and how well it fits a pair."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import chain

import numpy as np

from fourleaf.bots._vocabulary import rows_of
from fourleaf.lexicon.meanings import Floats, Rows, meanings
from fourleaf.lexicon.spelling import fold

# In log-odds that the clue gets written. They are close to what `python -m tools.meanings.weights`
# fits to model-labelled clues, with two exceptions. One model wrote both those clues and the
# associations, so the fit trusts a listed link (the third) too much, and it is cut by a third.
# And the fit counts both keywords alike, which lets through clues for just one.
EVIDENCE = (1.6, -1.1, 2.3, 0.55, 0.3, -0.5)
PRIOR = (0.45, -0.15, 0.25)
WEAKER, STRONGER = 1.2, 0.8
_LINKS = slice(2, 5)  # the evidence that some list or dictionary joins the two words


def evidence(row: int, others: Rows | None = None, *, lang: str = "en") -> Floats:
    """Each kind of sign that a keyword is tied to `others`, or to every clue word."""
    table = meanings(lang)
    lemma = int(table.lemmas[row])
    lemmas = table.lemmas[: table.clue_count] if others is None else table.lemmas[others]
    # Beyond a point, more closeness only makes a synonym, which is no better a clue.
    close = np.minimum(table.association.closeness(row, others), 8)
    return np.stack(
        [
            close,
            np.maximum(close - 3, 0),
            table.calls.one_step(lemma, lemmas),
            table.called_by.one_step(lemma, lemmas),
            table.dictionary.one_step(lemma, lemmas),
            np.log1p(table.dictionary.two_steps(lemma, lemmas)),
        ]
    )


def ties(
    keywords: Sequence[str], clues: Sequence[str] | None = None, *, lang: str = "en"
) -> Floats:
    """A row for each keyword and a column for each clue, or for each word that a bot may write."""

    def tie(row: int, others: Rows | None) -> Floats:
        return weighed(EVIDENCE, evidence(row, others, lang=lang))

    return measured(tie, keywords, clues, lang)


def measured(
    measure: Callable[[int, Rows | None], Floats],
    keywords: Sequence[str],
    clues: Sequence[str] | None,
    lang: str,
) -> Floats:
    """Applies a measure between the table's rows to texts, which may have several rows or none."""
    readings = [rows_of(clue, lang) for clue in clues or ()]
    others = None if clues is None else np.array(list(chain(*readings)), np.intp)
    width = meanings(lang).clue_count if others is None else len(others)
    parts = ([measure(row, others) for row in rows_of(keyword, lang)] for keyword in keywords)
    by_row = np.stack([_of_parts(np.reshape(part, (len(part), width))) for part in parts])
    if clues is None:
        return by_row
    by_clue = np.split(by_row, np.cumsum([len(rows) for rows in readings])[:-1], axis=1)
    return np.stack([_of_parts(part.T) for part in by_clue], axis=1)


def likeness(keywords: Sequence[str], lang: str) -> Floats:
    """Ties to every clue word as a guesser sees them who shares none of the bots' lists."""
    return measured(meanings(lang).likeness.closeness, keywords, None, lang)


def only_looks_like(clue: int, keyword: str, lang: str) -> bool:
    """Models that read a word in pieces take JUGULAR for JUGGLER. No person would."""
    word, key = meanings(lang).words[clue], fold(keyword)
    if word[:3] != key[:3] and SequenceMatcher(None, word, key).ratio() < 0.65:
        return False
    signs = (evidence(row, np.array([clue]), lang=lang) for row in rows_of(keyword, lang))
    return not any(sign[_LINKS].any() for sign in signs)


def fit(first: Floats, second: Floats) -> Floats:
    """The weaker tie counts for more: a clue has to pin down both keywords."""
    weaker, stronger = np.minimum(first, second), np.maximum(first, second)
    return np.asarray(WEAKER * weaker + STRONGER * stronger, np.float32)


def traits(lang: str = "en") -> Floats:
    """What makes a word likely as a clue, whatever the pair."""
    table = meanings(lang)
    return np.stack(
        [np.log1p(table.mentions), table.frequencies, np.maximum(table.frequencies - 4.5, 0)]
    )


@cache
def prior(lang: str) -> Floats:
    odds = weighed(PRIOR, traits(lang))
    centred: Floats = odds - odds.mean()
    return centred


def _of_parts(parts: Floats) -> Floats:
    """A phrase is tied by its best word and by its average one. Gibberish is tied to nothing."""
    if not len(parts):
        return np.zeros(parts.shape[1], np.float32)
    blended: Floats = (parts.max(0) + parts.mean(0)) / 2
    return blended


def weighed(weights: Sequence[float], rows: Floats) -> Floats:
    total: Floats = np.einsum("i,ij->j", np.array(weights, np.float32), rows)
    return total
