"""A room as one immutable value. A new field needs a default, so that stored rooms still open."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.rooms.highlights import Highlights
from fourleaf.rooms.record import Legend, Mark, PlayedBoard, Recap
from fourleaf.rooms.settings import Settings
from fourleaf.rules import Clues, Game, Over, Refusal


class Player(Struct, frozen=True, omit_defaults=True):
    """Seat numbers shift between games; `id` never does. `key` is the hash of their token."""

    id: int
    name: str
    key: str
    gone: bool = False  # left in mid-game: the seat stays until the end, so that none shifts
    bot: bool = False
    other_keys: tuple[str, ...] = ()  # of those who took the seat back, without ending `key`
    device: str = ""  # the browser that said it holds this seat. Seats with one device share it
    left_before: int = 0  # if gone: the id that the next arrival would get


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


class PinNews(Struct, frozen=True):
    """The latest thing to have happened on the pinboard. Its boards are stored apart."""

    kind: Literal["pinned", "solved", "other"]
    puzzle: str
    by: int  # a player's id, as `writer` is
    writer: int


class Room(Struct, frozen=True):
    code: str
    version: int = 0
    updated: float = 0.0
    players: tuple[Player, ...] = ()  # by seat
    joined: int = 0  # how many ever sat down, and so the next id
    host: int = 0  # the owner's id. Who acts as host is worked out in roles.py
    owner_keys: tuple[str, ...] = ()  # what proves ownership, beside the owner's own `key`
    absent_owner: Player | None = None  # while the owner has been taken off the table
    settings: Settings = Settings()
    seen: tuple[str, ...] = ()  # the words dealt since the deck was last shuffled
    words: tuple[str, ...] = ()  # its own list
    words_by: str = ""  # the key that uploaded it
    words_in_english: float = 0.0  # the share of them that are everyday English
    words_known: dict[str, float] = {}  # the same for other languages
    game: Game | None = None
    games: int = 0  # how many were ever dealt
    dealt_at: float = 0.0
    dealt_in: int = 0  # how many seats the game began with; later ones are latecomers
    marks: tuple[Mark, ...] = ()
    deadline: float | None = None
    paused: float | None = None  # the seconds left, while an attempt's clock stands still
    picked_up: tuple[int, ...] = ()  # the ids of those who have had a shared device to write
    nudged: dict[int, float] = {}  # by player id: from when they count as away
    drafts: dict[int, Clues] = {}  # by player id
    drafted_at: dict[int, float] = {}  # by player id
    notes: dict[str, Clues] = {}  # by the first word on the board. Secret until its reveal
    played: tuple[PlayedBoard, ...] = ()  # of this game, or of the last until the next is dealt
    written_by: tuple[int, ...] = ()  # the id of each of those boards' writers
    cheers: tuple[tuple[int, int, int], ...] = ()  # which of those boards, its side, and by whom
    looking_back: tuple[int, ...] = ()  # the ids of those who are still at an earlier reveal
    chat: tuple[Line, ...] = ()
    claims: tuple[Claim, ...] = ()
    welcome_until: float = 0.0  # until then, an empty seat can be taken back without asking
    receipts: dict[int, str] = {}  # by player id: see receipts.py
    record_rev: int = 0  # rises when the record changes, and numbers its entries
    last_legend: int | None = None  # the entry made by the game that is over
    box_scores: tuple[int, ...] = ()  # the entries that were typed in
    scores_by: dict[int, str] = {}  # for the latest of those, the key that typed it
    ended: Legend | None = None  # that entry, which late applause stores again with its recap
    highlights: Highlights = Highlights()  # of the games before that one
    pin_rev: int = 0  # rises when the pinboard changes
    pin_news: PinNews | None = None
    open_weeks: tuple[str, ...] = ()  # the last days of weeks whose scores have yet to be recorded
    weeks: dict[str, int] = {}  # by such a day, its entry in the record
    called: tuple[int, float] | None = None  # who last called the group to a game, and when
    subscribed: bool = False  # whether anybody has ever asked to be notified
    ended_before: int = 0  # `joined`, when the last game ended
    score_closed: bool = False  # the host has gone on to the lobby

    @property
    def running(self) -> Game | None:
        game = self.game
        return None if game is None or isinstance(game.phase, Over) else game

    @property
    def bot_seats(self) -> frozenset[int]:
        return frozenset([seat for seat, player in enumerate(self.players) if player.bot])

    @property
    def is_empty(self) -> bool:
        """Whether nothing was ever played, named or saved in it."""
        saved = self.record_rev or self.pin_rev or self.subscribed or self.words or self.chat
        return not (self.games or self.game or self.settings.title or saved)

    def seat_of(self, player_id: int) -> int:
        for seat, player in enumerate(self.players):
            if player.id == player_id and not player.gone:
                return seat
        raise Refusal("no_such_seat")

    def seat_for(self, key: str) -> int | None:
        for seat, player in enumerate(self.players):
            if player.key == key or key in player.other_keys:
                return seat
        if key in self.owner_keys and self.absent_owner is None:
            return self.seat_of(self.host)
        return None

    def is_owner(self, key: str | None) -> bool:
        """Ownership goes with a token, not with a seat, which somebody else may be borrowing."""
        players = (self.absent_owner,) if self.absent_owner else self.players
        own = (player.key for player in players if player.id == self.host)
        return key is not None and key != "" and (key in self.owner_keys or key in own)

    def with_player(self, seat: int, player: Player) -> "Room":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def on_one_device(self, seat: int) -> set[int]:
        """This seat, and those that share its device."""
        device = self.players[seat].device
        return {seat} | {s for s, p in enumerate(self.players) if device and p.device == device}


class Moment(NamedTuple):
    """What a decision needs to know from outside the room."""

    now: float
    away: frozenset[int]  # seats
    rng: Random
    by: str = ""  # the key that sent the command, if a person did


class Change(NamedTuple):
    """The next room, and what happens to its record in the same transaction."""

    room: Room
    legend: Legend | None = None
    recap: Recap | None = None
    struck: int | None = None


Decision = Callable[[Room, Moment], Change]
