"""A room as one immutable value. A new field needs a default, so that stored rooms still open."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec import Struct

from fourleaf.rooms.record import Legend, Mark, Recap
from fourleaf.rooms.settings import Settings
from fourleaf.rules import Clues, Game, Over, Refusal


class Player(Struct, frozen=True, omit_defaults=True):
    """Seat numbers shift between games; `id` never does. `key` is the hash of their token."""

    id: int
    name: str
    key: str
    gone: bool = False  # left in mid-game: the seat stays until the end, so that none shifts
    bot: bool = False


class Line(Struct, frozen=True):
    """One line of chat, or one reaction."""

    number: int
    player: int
    name: str
    text: str
    reaction: bool


class Claim(Struct, frozen=True):
    """A request for a lost seat. The claimant reads `number` out to the host."""

    player: int
    key: str
    number: int


class Room(Struct, frozen=True):
    code: str
    version: int = 0
    updated: float = 0.0
    players: tuple[Player, ...] = ()  # by seat
    joined: int = 0  # how many ever sat down, and so the next id
    host: int = 0
    settings: Settings = Settings()
    seen: tuple[str, ...] = ()  # the words dealt since the deck was last shuffled
    words: tuple[str, ...] = ()  # its own list
    words_in_english: float = 0.0  # the share of them that are everyday English
    game: Game | None = None
    dealt_in: int = 0  # how many seats the game began with; later ones are latecomers
    marks: tuple[Mark, ...] = ()
    deadline: float | None = None
    drafts: dict[int, Clues] = {}  # by player id
    chat: tuple[Line, ...] = ()
    claims: tuple[Claim, ...] = ()
    receipts: dict[int, str] = {}  # by player id: see receipts.py
    record_rev: int = 0  # rises when the record changes, and numbers its entries
    last_legend: int | None = None  # the entry made by the game that is over
    box_scores: tuple[int, ...] = ()  # the entries that were typed in

    @property
    def running(self) -> Game | None:
        game = self.game
        return None if game is None or isinstance(game.phase, Over) else game

    @property
    def bot_seats(self) -> frozenset[int]:
        return frozenset([seat for seat, player in enumerate(self.players) if player.bot])

    @property
    def worth_keeping(self) -> bool:
        return self.record_rev > 0 or bool(self.words)

    def seat_of(self, player_id: int) -> int:
        for seat, player in enumerate(self.players):
            if player.id == player_id and not player.gone:
                return seat
        raise Refusal("no_such_seat")

    def seat_for(self, key: str) -> int | None:
        for seat, player in enumerate(self.players):
            if player.key == key:
                return seat
        return None


class Moment(NamedTuple):
    """What a decision needs to know from outside the room."""

    now: float
    away: frozenset[int]  # seats
    rng: Random


class Change(NamedTuple):
    """The next room, and what happens to its record in the same transaction."""

    room: Room
    legend: Legend | None = None
    recap: Recap | None = None
    struck: int | None = None


Decision = Callable[[Room, Moment], Change]
