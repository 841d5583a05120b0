"""The model-labelled clues in cases/clues, and boards made from them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bench.measuring import ROOT
from fourleaf import decks
from fourleaf.bots.internal import OUTWARD
from fourleaf.lexicon.spelling import fold
from fourleaf.rules import Board, Placement, turned
from tools.sources import labelled


def cases(name: str) -> list[list[str]]:
    return [line.split("\t") for line in labelled(ROOT / f"bench/cases/clues/{name}.tsv")]


def others(taken: Sequence[str], count: int, lang: str, rng: Random) -> list[str]:
    """Words of the deck to fill the cards with."""
    keys = set(map(fold, taken))
    drawn = rng.sample(decks.builtin(lang), count + len(taken))
    return [word for word in drawn if fold(word) not in keys][:count]


def boards_from(rows: list[list[str]], lang: str, count: int = 400) -> list[Board]:
    """Each has four of the rows as its sides, and one decoy."""
    rng = Random(1)
    boards: list[Board] = []
    while len(boards) < count:
        sides = rng.sample(rows, 4)
        taken = [word for side in sides for word in side]
        if len(set(map(fold, taken))) == 12:
            top, right, bottom, left = (clue for _, _, clue in sides)
            board = _laid_out(sides, others(taken, 12, lang, rng), rng)
            boards.append(replace(board, clues=(top, right, bottom, left)))
    return boards


def _laid_out(sides: list[list[str]], rest: list[str], rng: Random) -> Board:
    placed = {
        at: side[i] for own, side in zip(OUTWARD, sides, strict=True) for i, at in enumerate(own)
    }
    words = [placed.get(at) or rest.pop() for at in range(20)]
    places = [Placement(card, rng.randrange(4)) for card in rng.sample(range(5), 5)]
    cards = {p.card: turned(words[4 * i : 4 * i + 4], -p.turn) for i, p in enumerate(places)}
    return Board(0, tuple(cards[card] for card in range(5)), tuple(places[:4]))
