"""The bot that writes clues."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from fourleaf.bots import _arguments, _layouts
from fourleaf.bots._ties import fit, likeness, only_looks_like, prior, ties
from fourleaf.lexicon.meanings import Floats, meanings
from fourleaf.lexicon.spelling import fold
from fourleaf.referee import rule
from fourleaf.rules import Clues

OUTWARD = ([0, 4], [5, 9], [10, 14], [15, 3])  # each side's keywords, as 4 * slot + edge
_SHORTLIST = 8
_CAUTION = 0.4  # how much a clue loses when another word rivals its weaker keyword
_PLAINNESS = 0.3  # the share of a tie that is plain likeness, which any guesser can see
_FIRM = 3.0  # a clue loses twice what its weaker tie falls short of this: it is for one keyword
_CLARITY = 3.0  # how much the odds that the whole board solves count, beside each clue's merit
_DOUBT = 0.6  # another guesser sees only so much of any likeness
_DECOY = 1.0  # the likeness to allow for in the words of a card that the writer can't see


def suggest(
    pair: Sequence[str], avoid: Sequence[str] = (), *, count: int = 10, lang: str = "en"
) -> list[str]:
    """Legal clues for two keywords, best first, that do not pull toward the words in `avoid`."""
    lang = _arguments.language(lang)
    pair, avoid = _arguments.words(pair, "pair", 2), _arguments.words(avoid, "avoid")
    if count < 1:
        raise ValueError("count must be 1 or more")
    avoid = [word for word in avoid if fold(word) not in map(fold, pair)]
    keywords = [*pair, *avoid]
    ranked = allowed(
        merits(ties(keywords, lang=lang), likeness(keywords, lang), [0, 1], lang), pair, avoid, lang
    )
    return [meanings(lang).clues[row] for row in islice(ranked, count)]


def write_clues(lying: Sequence[Sequence[str]], *, lang: str = "en") -> Clues:
    """A clue for each side, given the writer's four cards by slot, as they lie."""
    lang, keywords = _arguments.language(lang), _arguments.keywords(lying, 4, 4)
    return clues_for(keywords, ties(keywords, lang=lang), likeness(keywords, lang), lang)


def clues_for(keywords: Sequence[str], tied: Floats, plain: Floats, lang: str) -> Clues:
    """The same, from the sixteen keywords with their ties and likeness."""
    shortlists = []
    for own in OUTWARD:
        merit, pair = merits(tied, plain, own, lang), [keywords[i] for i in own]
        others = [word for i, word in enumerate(keywords) if i not in own]
        rows = islice(allowed(merit, pair, others, lang), _SHORTLIST)
        shortlists.append({row: float(merit[row]) for row in rows})
    top, right, bottom, left = (
        meanings(lang).clues[row] for row in _together(shortlists, plain, lang)
    )
    return top, right, bottom, left


def merits(tied: Floats, plain: Floats, own: list[int], lang: str) -> Floats:
    """How good each clue word is for the two keywords in rows `own`, and against the others."""
    seen = (1 - _PLAINNESS) * tied + _PLAINNESS * np.minimum(plain, 5)
    pull = np.exp(np.delete(seen, own, axis=0) - seen[own].min(0)).sum(0)
    one_sided = 2 * np.maximum(_FIRM - tied[own].min(0), 0)
    merit: Floats = fit(*seen[own]) + prior(lang) - _CAUTION * np.log1p(pull) - one_sided
    return merit


def allowed(merit: Floats, pair: Sequence[str], others: Sequence[str], lang: str) -> Iterator[int]:
    """Rows of the clue words that the referee passes, best first, one form of each."""
    table, seen = meanings(lang), set()
    for row in map(int, np.argsort(-merit, kind="stable")):
        lemma = table.lemmas[row]
        if lemma in seen or any(only_looks_like(row, keyword, lang) for keyword in pair):
            continue
        if rule(table.clues[row], pair, others, lang=lang).verdict == "legal":
            seen.add(lemma)
            yield row


def _together(shortlists: list[dict[int, float]], plain: Floats, lang: str) -> list[int]:
    """Changes one clue at a time while the board gets better for a guesser of likeness."""
    lemmas = meanings(lang).lemmas

    def worth(rows: list[int]) -> float:
        if len(set(lemmas[rows])) < 4:
            return -np.inf
        seen = _DOUBT * np.vstack([plain[:, rows], np.full((4, 4), _DECOY, np.float32)]).T
        clarity = _layouts.log_chance(seen[:, :, None] + seen[:, None], _layouts.AS_THEY_LIE)
        merit = sum(shortlist[row] for shortlist, row in zip(shortlists, rows, strict=True))
        return merit + _CLARITY * clarity

    chosen: list[int] = []
    for shortlist in shortlists:
        chosen.append(next(row for row in shortlist if lemmas[row] not in lemmas[chosen]))
    for side in (0, 1, 2, 3, 0, 1, 2):
        changes = ([*chosen[:side], row, *chosen[side + 1 :]] for row in shortlists[side])
        chosen = max(changes, key=worth)
    return chosen
