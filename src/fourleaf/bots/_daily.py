"""Choosing a board that is worth giving to everybody."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from fourleaf.bots import _layouts
from fourleaf.bots._guesser import pair_fits
from fourleaf.bots._ties import prior, ties
from fourleaf.bots._writer import allowed
from fourleaf.lexicon.meanings import Floats, meanings
from fourleaf.referee import rule
from fourleaf.rules import Board, Placement, Refusal, turned

_WORDS = 20  # on four cards and a decoy
_POOL = 140  # a fresh sample each time, so that the deck's best pairs don't keep coming back
_SIDES = 40
_DEALS = 150
_ALIKE = 1.5  # keywords with a closer tie than this make a dull pair
_CLEAR = 6.0  # a lead over the next best layout beyond this adds nothing
_OUTWARD = ((0, 4), (5, 9), (10, 14), (15, 3))  # each side's words, as 4 * slot + edge


class _Side(NamedTuple):
    pair: tuple[int, int]  # places in the pool
    clue: int  # a row of the table
    strength: float


class _Deal(NamedTuple):
    sides: list[_Side]
    order: list[int]  # places in the pool: the four cards as they lie, then the decoy


def best_board(words: Sequence[str], rng: Random) -> Board:
    """A board with one decoy, four strong clues and one clear answer."""
    distinct = list(dict.fromkeys(words))
    if len(distinct) < _WORDS:
        raise Refusal("too_few_words", players=1, count=1, need=_WORDS, have=len(distinct))
    pool = rng.sample(distinct, min(_POOL, len(distinct)))
    tied = ties(pool)
    sides = _strong_sides(pool, tied)
    deals = [_deal(sides, pool, tied, rng) for _ in range(_DEALS)]
    deals.sort(key=lambda deal: -_worth(deal, tied))
    deal = next((deal for deal in deals if _is_legal(deal, pool)), deals[0])
    # As in any deal, the answer is drawn independently of the cards.
    places = [Placement(card, rng.randrange(4)) for card in rng.sample(range(5), 5)]
    cards = {
        place.card: turned([pool[i] for i in deal.order[4 * slot : 4 * slot + 4]], -place.turn)
        for slot, place in enumerate(places)
    }
    top, right, bottom, left = (meanings().words[side.clue] for side in deal.sides)
    shown = tuple(cards[card] for card in range(5))
    return Board(0, shown, tuple(places[:4]), (top, right, bottom, left))


def _firmness(first: Floats, second: Floats, likely: Floats) -> Floats:
    """Unlike a writer, who must take the pair as dealt, this gives nothing for one strong tie."""
    firmness: Floats = np.minimum(first, second) + 0.15 * likely
    return firmness


def _strong_sides(pool: list[str], tied: Floats) -> list[_Side]:
    """The pairs of unlike words that have the best clues."""
    strength = np.empty((len(pool), len(pool)), np.float32)
    for first, own in enumerate(tied):
        near = np.argsort(-own, kind="stable")[:100]
        strength[first] = _firmness(own[near], tied[:, near], prior()[near]).max(1)
    alike = ties(pool, pool)
    strength -= 1.0 * np.maximum(np.maximum(alike, alike.T) - _ALIKE, 0)
    firsts, seconds = np.triu_indices(len(pool), 1)
    ranked = np.argsort(-strength[firsts, seconds], kind="stable")[:_SIDES]
    return [next(_sides(int(firsts[i]), int(seconds[i]), pool, tied)) for i in ranked]


def _sides(first: int, second: int, pool: list[str], tied: Floats) -> Iterator[_Side]:
    firmness = _firmness(tied[first], tied[second], prior())
    for row in allowed(firmness, (pool[first], pool[second]), ()):
        yield _Side((first, second), row, float(firmness[row]))


def _deal(sides: list[_Side], pool: list[str], tied: Floats, rng: Random) -> _Deal:
    chosen: list[_Side] = []
    used: list[int] = []

    def candidates() -> Iterator[_Side]:
        yield from rng.sample(sides, len(sides))
        while True:  # in a tiny or strange deck, the strong pairs may all overlap
            first, second = rng.sample([i for i in range(len(pool)) if i not in used], 2)
            yield from islice(_sides(first, second, pool, tied), 4)

    offered = candidates()
    while len(chosen) < 4:
        side = next(offered)
        if set(side.pair).isdisjoint(used) and all(side.clue != other.clue for other in chosen):
            chosen.append(side)
            used += rng.sample(side.pair, 2)
    # The other twelve words are any that no clue pulls toward.
    pull = tied[:, [side.clue for side in chosen]].max(1)
    calm = [int(i) for i in np.argsort(pull, kind="stable") if i not in used]
    order = rng.sample(calm[: max(12, len(calm) * 2 // 3)], 12)
    for place, word in sorted(zip((p for pair in _OUTWARD for p in pair), used, strict=True)):
        order.insert(place, word)
    return _Deal(chosen, order)


def _worth(deal: _Deal, tied: Floats) -> float:
    """The clues' strength, above all the weakest, and the answer's lead over any other layout."""
    clues = [side.clue for side in deal.sides]
    layouts = _layouts.scores(pair_fits(tied[np.ix_(deal.order, clues)]))
    answer = float(layouts[_layouts.AS_THEY_LIE])
    layouts[_layouts.AS_THEY_LIE] = _layouts.NEVER
    strengths = [side.strength for side in deal.sides]
    return sum(strengths) / 4 + min(strengths) + min(answer - float(layouts.max()), _CLEAR)


def _is_legal(deal: _Deal, pool: list[str]) -> bool:
    shown = [pool[i] for i in deal.order]
    return all(rule(meanings().words[side.clue], shown).verdict == "legal" for side in deal.sides)
