"""Making cards from words, and boards from cards."""

from collections.abc import Sequence
from functools import cache
from random import Random, SystemRandom
from unicodedata import normalize

from fourleaf.decks._reader import same_word
from fourleaf.rules import Board, Placement, Refusal, turned
from fourleaf.rules.internal import boards_each


def deal(
    words: Sequence[str], players: int, decoys: int = 1, *, rng: Random | None = None
) -> list[Board]:
    """Boards for seats 0 to `players` - 1: one each, or two each for two players."""
    rng = rng or SystemRandom()
    drawn, _ = draw(words, (), players, decoys, rng)
    return lay_out(drawn, players, decoys, rng)


def words_needed(players: int, decoys: int) -> int:
    """No players stands for one board on its own."""
    return max(1, len(_writers(players))) * (4 + decoys) * 4


def require_enough(have: int, players: int, decoys: int) -> int:
    need = words_needed(players, decoys)
    if have < need:
        raise Refusal("too_few_words", players=max(1, players), count=decoys, need=need, have=have)
    return need


def draw(
    deck: Sequence[str], seen: Sequence[str], players: int, decoys: int, rng: Random
) -> tuple[list[str], tuple[str, ...]]:
    """One game's words, and what has been seen since the deck was last shuffled."""
    return _take(deck, seen, require_enough(len(deck), players, decoys), rng)


def without(deck: Sequence[str], own: Sequence[str]) -> list[str]:
    """The words of a built-in deck that an own list does not have too."""
    keys = [same_word(word) for word in deck]
    letters = set(normalize("NFKD", "".join(keys)))
    longest = max(len(normalize("NFKD", key)) for key in keys)

    @cache
    def is_used(character: str) -> bool:
        return letters.issuperset(normalize("NFKD", same_word(character)))

    # Normalising can make a word 18 times as long, so it is kept for those that could match.
    taken = {same_word(w) for w in own if len(w) <= longest and all(map(is_used, w))}
    return [word for word, key in zip(deck, keys, strict=True) if key not in taken]


def draw_mixed(
    own: Sequence[str],
    deck: Sequence[str],
    seen: Sequence[str],
    players: int,
    decoys: int,
    rng: Random,
) -> tuple[list[str], tuple[str, ...]]:
    """A short list would be lost in a deck, so it gets at least a third of the game."""
    total = len(own) + len(deck)
    count = require_enough(total, players, decoys)
    share = min(len(own), max(count // 3, count * len(own) // total, count - len(deck)))
    drawn_own, seen_own = _take(own, seen, share, rng)
    drawn_deck, seen_deck = _take(deck, seen, count - share, rng)
    return drawn_own + drawn_deck, seen_own + seen_deck


def _take(
    deck: Sequence[str], seen: Sequence[str], count: int, rng: Random
) -> tuple[list[str], tuple[str, ...]]:
    used = set(seen)
    fresh = [word for word in deck if word not in used]
    if len(fresh) >= count:
        drawn = rng.sample(fresh, count)
        return drawn, (*(word for word in deck if word in used), *drawn)
    # The deck has run out: finish it, then go on from a reshuffle of the rest.
    drawn = fresh + rng.sample([word for word in deck if word in used], count - len(fresh))
    return drawn, tuple(drawn)


def lay_out(words: Sequence[str], players: int, decoys: int, rng: Random) -> list[Board]:
    shuffled = rng.sample(words, len(words))
    size = (4 + decoys) * 4
    return [
        make_board(seat, shuffled[i * size : (i + 1) * size], rng)
        for i, seat in enumerate(_writers(players))
    ]


def make_board(writer: int, words: Sequence[str], rng: Random) -> Board:
    cards = tuple(turned(words[i : i + 4], 0) for i in range(0, len(words), 4))
    # The answer is drawn independently of the cards, so nothing about them can hint at it.
    answer = tuple(Placement(card, rng.randrange(4)) for card in rng.sample(range(len(cards)), 4))
    return Board(writer, cards, answer)


def _writers(players: int) -> list[int]:
    return list(range(players)) * boards_each(players)
