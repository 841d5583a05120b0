"""Putting a board together from the book."""

from collections.abc import Sequence, Set
from random import Random

from fourleaf.book.entries import Book, Entry
from fourleaf.referee import rule
from fourleaf.rules import Board, Card, Layout, Placement, turned

_TRIES = 12


def laid_out(entries: Sequence[Entry], others: Sequence[str], rng: Random) -> tuple[Card, ...]:
    """Four cards as they lie, with each entry's pair along a side, and then the decoys."""
    cards = [["", "", "", ""] for _ in range(4)]
    for side, entry in enumerate(entries):
        cards[side][side], cards[(side + 1) % 4][side] = rng.sample(entry.pair, 2)
    rest = iter(others)
    words = [word or next(rest) for card in cards for word in card] + list(rest)
    return tuple(turned(words[at : at + 4], 0) for at in range(0, len(words), 4))


def hidden(writer: int, cards: Sequence[Card], places: Layout) -> Board:
    """`places` says where each of `cards` is shown, and how it has to be turned back."""
    shown = {
        place.card: turned(card, -place.turn) for card, place in zip(cards, places, strict=True)
    }
    return Board(writer, tuple(shown[at] for at in range(len(cards))), places[:4])


def go_together(book: Book, entries: Sequence[Entry], lang: str) -> bool:
    """No word or clue comes twice, and no clue fits, or is too close to, another side's word."""
    words = [word for entry in entries for word in entry.pair]
    if len(set(words)) < len(words) or len({e.clue.casefold() for e in entries}) < len(entries):
        return False
    for entry in entries:
        others = [word for word in words if word not in entry.pair]
        if not book.linked_to(entry.clue).isdisjoint(others):
            return False
        if rule(entry.clue, entry.pair, others, lang=lang).verdict != "legal":
            return False
    return True


def compose(
    book: Book, lang: str, unseen: Set[str], writer: int, decoys: int, rng: Random, level: int = 2
) -> Board | None:
    """An unwritten board of these words, whose pairs are in the book. None if too few are left.

    The subtlest clues need knowledge that not every table has, so they are left to the daily.
    """
    usable = [e for e in book.spare if e.level <= level and unseen >= set(e.pair)]
    for _ in range(_TRIES if len(usable) >= 4 else 0):
        entries = rng.sample(usable, 4)
        taken = set().union(*(book.linked_to(entry.clue) for entry in entries))
        calm, need = sorted(unseen - taken), 8 + 4 * decoys
        if len(calm) >= need and go_together(book, entries, lang):
            cards = laid_out(entries, rng.sample(calm, need), rng)
            # As in any deal, the answer is drawn independently of the cards.
            order = rng.sample(range(len(cards)), len(cards))
            return hidden(writer, cards, tuple(Placement(at, rng.randrange(4)) for at in order))
    return None
