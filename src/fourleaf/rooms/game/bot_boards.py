"""A bot chooses its words, which is a liberty that a person doesn't have."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from fourleaf import decks
from fourleaf.book.boards import compose
from fourleaf.book.entries import book
from fourleaf.rooms import words
from fourleaf.rooms.state import Room
from fourleaf.rules import Board, Card, turned


def from_the_book(
    room: Room, boards: Sequence[Board], seen: tuple[str, ...], rng: Random
) -> tuple[list[Board], tuple[str, ...]]:
    """The deal with the bots' boards changed for better ones, and the words that are now seen."""
    dealt = list(boards)
    if room.settings.own_use != "off":
        return dealt, seen
    lang, deck, bots = words.language(room), decks.builtin(room.settings.deck), room.bot_seats
    for at, board in enumerate(boards):
        if board.writer in bots:
            others = set(seen) - _words_on(board)
            unseen = set(deck) - others
            if better := compose(book(lang), lang, unseen, board.writer, room.settings.decoys, rng):
                dealt[at], seen = better, tuple(sorted(others | _words_on(better)))
    return dealt, seen


def _words_on(board: Board) -> set[str]:
    return {word for card in board.cards for word in card}


def rearranged(room: Room, seat: int, lying: Sequence[Card]) -> Room:
    """The same sixteen words on the same four cards' places, paired differently."""
    game = room.playing.play
    board = game.unwritten(seat)
    assert board and {w for card in lying for w in card} == {
        w for card in board.lying for w in card
    }
    new = {p.card: turned(card, -p.turn) for p, card in zip(board.answer, lying, strict=True)}
    cards = tuple(new.get(at, card) for at, card in enumerate(board.cards))
    waiting = tuple(replace(b, cards=cards) if b is board else b for b in game.waiting)
    return room.with_game(play=replace(game, waiting=waiting))
