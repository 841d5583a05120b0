"""What several routes take: the parts of a board, and tokens."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fourleaf.rooms.game.guessing import FourPlaces
from fourleaf.rules import Board

NewToken = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Word = Annotated[str, Meta(pattern=r"\S", max_length=60)]
FourWords = tuple[Word, Word, Word, Word]
ShownCards = Annotated[tuple[FourWords, ...], Meta(min_length=5, max_length=10)]


class NewAttempt(Struct):
    attempt: Literal[1, 2]
    layout: FourPlaces
    name: str = ""


class Solved(Struct):
    """The caller brings the answer, so the server can give none away."""

    cards: ShownCards
    clues: FourWords
    answer: FourPlaces

    def __post_init__(self) -> None:
        self.board()

    def board(self) -> Board:
        return Board(0, self.cards, self.answer, self.clues)
