"""Making cards from words, and boards from cards.

Each `draw` function returns one game's words, board after board, and the words that have been seen
since their list was last shuffled. No players stands for one board on its own. No word is on a
board twice, and a word's place on its board is random, whichever list it came from.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random, SystemRandom
from unicodedata import normalize

from fourleaf.languages import letters
from fourleaf.languages.by_letters import UNKNOWN
from fourleaf.rules import Board, Placement, Refusal, turned
from fourleaf.rules.internal import boards_each

Drawn = tuple[list[str], tuple[str, ...]]


def deal(
    words: Sequence[str],
    players: int,
    decoys: int = 1,
    *,
    rng: Random | None = None,
    repeat: bool = False,
) -> list[Board]:
    """Boards for seats 0 to `players` - 1: one each, or two each for two players.

    With `repeat`, words for one board are enough: they recur between boards as evenly as can be.
    """
    rng = rng or SystemRandom()
    require_enough(len(words), players, decoys, 1 if repeat else _boards(players))
    drawn, _ = draw(words, (), players, decoys, rng)
    return lay_out(drawn, players, decoys, rng)


def require_enough(have: int, players: int, decoys: int, boards: int = 1) -> None:
    """Refuses a list that can't fill this many boards without a repeat."""
    if have < (need := boards * _board_size(decoys)):
        raise Refusal("too_few_words", players=max(1, players), count=decoys, need=need, have=have)


def draw(deck: Sequence[str], seen: Sequence[str], players: int, decoys: int, rng: Random) -> Drawn:
    """From one list, whose words repeat only if it is too short for the game."""
    require_enough(len(deck), players, decoys)
    hands, seen = _hands(deck, seen, [_board_size(decoys)] * _boards(players), rng)
    return [word for hand in hands for word in hand], seen


def draw_both(
    own: Sequence[str],
    deck: Sequence[str],
    seen: Sequence[str],
    players: int,
    decoys: int,
    rng: Random,
    *,
    mixed: bool,
) -> Drawn:
    """From `own`, spread evenly over the boards, and the rest from `deck`.

    Unless they are `mixed`, `deck` only tops up a list that can't fill a board.
    """
    boards, size = _boards(players), _board_size(decoys)
    if not mixed and len(own) >= size:
        return draw(own, seen, players, decoys, rng)
    require_enough(len(own) + len(deck), players, decoys)
    share = _share_of_mix(len(own), len(deck), boards, size) if mixed else len(own) * boards
    shares = rng.sample([(share + board) // boards for board in range(boards)], boards)
    ours, seen_own = _hands(own, seen, shares, rng)
    theirs, seen_deck = _hands(deck, seen, [size - count for count in shares], rng)
    hands = (rng.sample(a + b, size) for a, b in zip(ours, theirs, strict=True))
    return [word for hand in hands for word in hand], seen_own + seen_deck


def _share_of_mix(own: int, deck: int, boards: int, size: int) -> int:
    """An own list gets at least a third of the game, so as not to be lost in the deck."""
    count = boards * size
    share = max(count // 3, count * own // (own + deck))
    if count <= own + deck:
        return min(own, max(share, count - deck))
    return min(own * boards, share)


def _hands(
    words: Sequence[str], seen: Sequence[str], sizes: list[int], rng: Random
) -> tuple[list[list[str]], tuple[str, ...]]:
    """A hand of each size. Every word is dealt equally often, and some unseen ones once more."""
    extra, seen = _take(words, seen, sum(sizes) % (len(words) or 1), rng)
    pile, hands = rng.sample(extra, len(extra)), []
    for size in sizes:
        hand, pile = pile[:size], pile[size:]
        if len(hand) < size:
            # The pile has run out. The hand is filled from a new one, with words that it lacks.
            held = set(hand)
            added = rng.sample([word for word in words if word not in held], size - len(hand))
            pile = [word for word in rng.sample(words, len(words)) if word not in added]
            hand = rng.sample(hand + added, size)
        hands.append(hand)
    return hands, seen


def _take(deck: Sequence[str], seen: Sequence[str], count: int, rng: Random) -> Drawn:
    """`count` different words, the unseen ones first."""
    used = set(seen)
    fresh = [word for word in deck if word not in used]
    if len(fresh) >= count:
        drawn = rng.sample(fresh, count)
        return drawn, (*(word for word in deck if word in used), *drawn)
    # The deck has run out: finish it, then go on from a reshuffle of the rest.
    drawn = fresh + rng.sample([word for word in deck if word in used], count - len(fresh))
    return drawn, tuple(drawn)


def without(deck: Sequence[str], own: Sequence[str]) -> list[str]:
    """The words of a built-in deck that an own list lacks. "le lit" counts as having "lit"."""
    keys, longest = _keys(tuple(deck))
    alphabet = set(normalize("NFKD", "".join(keys)))
    # Normalising can make a word 18 times as long, so it is kept for those that could match.
    usable = {c for c in set("".join(own)) if alphabet.issuperset(normalize("NFKD", same_word(c)))}
    words = {*own, *(word.rpartition(" ")[2] for word in own)}
    taken = {same_word(word) for word in words if len(word) <= longest and usable.issuperset(word)}
    return [word for word, key in zip(deck, keys, strict=True) if key not in taken]


def same_word(word: str) -> str:
    """Equal for words that could be taken for each other, as a deck's Strauß for a STRAUSS."""
    return letters.same_word(word, UNKNOWN).replace("ß", "ss")


@lru_cache(maxsize=16)
def _keys(deck: tuple[str, ...]) -> tuple[list[str], int]:
    """Each word's `same_word`, and the most code points that any spelling of one can have."""
    keys = [same_word(word) for word in deck]
    return keys, max((len(normalize("NFKD", key)) for key in keys), default=0)


def lay_out(words: Sequence[str], players: int, decoys: int, rng: Random) -> list[Board]:
    """The boards for what a `draw` function returned."""
    size = _board_size(decoys)
    return [
        make_board(seat, words[i * size : (i + 1) * size], rng)
        for i, seat in enumerate(_writers(players))
    ]


def make_board(writer: int, words: Sequence[str], rng: Random) -> Board:
    cards = tuple(turned(words[i : i + 4], 0) for i in range(0, len(words), 4))
    # The answer is drawn independently of the cards, so nothing about them can hint at it.
    answer = tuple(Placement(card, rng.randrange(4)) for card in rng.sample(range(len(cards)), 4))
    return Board(writer, cards, answer)


def _writers(players: int) -> list[int]:
    return list(range(players)) * boards_each(players)


def _boards(players: int) -> int:
    return max(1, len(_writers(players)))


def _board_size(decoys: int) -> int:
    return 4 * (4 + decoys)
