"""A room as one immutable value, made of a few values that each have a lifetime of their own.

The names of all these fields are the stored format. A new one needs a default. Renaming or
removing one needs a new format, with an upgrade: loading refuses a name that it doesn't know.
"""

from random import Random, SystemRandom
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.referee import Strictness
from fourleaf.rooms.record.highlights import Highlights
from fourleaf.rooms.record.legends import NO_NOTES, Legend, Mark, PlayedBoard, Recap
from fourleaf.rooms.settings import Settings
from fourleaf.rules import Board, Clues, Game, Guessing, Refusal
from fourleaf.rules.internal import Solving

BLANK: Clues = ("", "", "", "")


class Value(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """It never changes, so it is in no cycle, and a patch can leave out whatever is the same."""

    def but(self, **changes: object) -> Self:
        return replace(self, **changes)


# Its people

Standing = Literal["seated", "left", "removed", "barred"]  # removed by a stand-in; by the owner
Role = Literal["player", "guesser", "presenter"]  # writes and guesses; only guesses; does neither
Proof = Literal["confirmed", "owner_link", "borrowed", "moving", "screen", "ended"]


class Member(Value, frozen=True):
    """A person's lasting place in a room. They keep it when they give up their seat."""

    id: int
    name: str
    standing: Standing = "seated"
    bot: bool = False
    device: str = ""  # the browser that last said it holds this seat
    lent: bool = False  # whether a borrowed token opens this seat
    took_part: bool = False  # in a game or on the pinboard, so that things may be theirs
    role: Role = "player"


class Token(Value, frozen=True):
    member: int | None  # None for a screen
    proof: Proof = "confirmed"
    until: float = 0.0  # when a link for moving to another device stops working


class Claim(Value, frozen=True):
    """A request to be let in. Whoever made it reads `number` out to the host."""

    member: int | None  # None for a screen
    key: str
    number: int


class Spell(Value, frozen=True):
    """Something that the host has turned on: the lock, or a welcome."""

    by_owner: bool
    until: float | None = None

    def holds(self, now: float) -> bool:
        return self.until is None or now < self.until


class Members(Value, frozen=True):
    by_id: dict[int, Member] = {}
    seats: tuple[int, ...] = ()  # ids, clockwise. Who leaves in mid-game stays until its end
    owner: int | None = None  # with None, whoever next sits down
    tokens: dict[str, Token] = {}  # by key, which is the token's hash
    next_id: int = 0
    claims: tuple[Claim, ...] = ()
    lock: Spell | None = None
    welcome: Spell | None = None  # while it holds, an empty seat is given back without asking
    nudged: dict[int, float] = {}  # by id: from when they count as away


# Its words


class Words(Value, frozen=True):
    own: tuple[str, ...] = ()
    by: int | None = None  # the member who brought that list
    by_borrower: bool = False
    known: dict[str, float] = {}  # by language: the share of the list that is everyday in it
    seen: tuple[str, ...] = ()  # the words dealt since the deck was last shuffled


# Its games


class Sheet(Value, frozen=True):
    """What a writer has typed for one board. It is secret until that board's reveal."""

    draft: Clues = BLANK
    drafted_at: float = 0.0
    notes: Clues = NO_NOTES
    doubted: tuple[int, ...] = ()  # the sides whose clues were kept against a doubt
    swapped: bool = False  # whether one of the board's cards was


def sheet_number(board: Board) -> int:
    return 2 * board.writer + board.number


class Playing(Value, frozen=True):
    """The game that is on."""

    play: Game
    dealt_at: float
    dealt_in: int  # how many seats it began with; later ones are latecomers'
    marks: tuple[Mark, ...] = ()
    deadline: float | None = None
    paused: float | None = None  # the seconds left, while the clock stands still
    sheets: dict[int, Sheet] = {}
    picked_up: tuple[int, ...] = ()  # the seats that have had a shared device to write
    looking_back: tuple[int, ...] = ()  # the ids of those who are still at an earlier reveal
    gone: dict[int, int] = {}  # by the id of a player who has left: `next_id` at that moment
    solving: dict[int, Solving] = {}  # by id: a crowd's work on the board that is on show
    skipped: dict[int, Clues] = {}  # by its writer's id: the clues of a board that the host skipped

    def sheet(self, board: Board) -> Sheet:
        return self.sheets.get(sheet_number(board)) or Sheet()


class Reveals(Value, frozen=True):
    """The scored boards of this game, or of the last until the next is dealt."""

    boards: tuple[PlayedBoard, ...] = ()
    cheers: tuple[tuple[int, int, int], ...] = ()  # which board, which side, and by whom
    rev: int = 0  # rises when a board that is already scored gains a cheer or a note


class Finished(Value, frozen=True):
    """The last game, until the next is dealt."""

    legend: Legend
    before: int  # members with lower ids were in the room for it
    closed: bool = False  # the host has gone on to the lobby


class RecordIndex(Value, frozen=True):
    """What a room needs to know of its record, whose entries are stored apart."""

    rev: int = 0  # rises when the record changes, and numbers its entries
    box_scores: tuple[int, ...] = ()  # the entries that were typed in
    typed_by: dict[int, int] = {}  # for the latest of those, the member who typed it
    highlights: Highlights = Highlights()  # of the games before the last


# Its life between games


class Unplayed(Value, frozen=True):
    """A written board that its game did not reach, on its way to the pinboard."""

    board: Board
    writer: int
    sheet: Sheet
    lang: str
    strictness: Strictness


class Pinboard(Value, frozen=True):
    """What a room needs to know of its pins, which are stored apart."""

    rev: int = 0
    latest: tuple[str, ...] = ()  # the pin that changed at each of the last few revisions
    open_weeks: tuple[str, ...] = ()  # the last days of weeks whose scores are not yet recorded
    weeks: dict[str, int] = {}  # by such a day, its entry in the record
    called_at: float | None = None  # when the group was last called to the next game
    subscribed: bool = False  # whether anybody has ever asked to be notified
    unplayed: tuple[Unplayed, ...] = ()  # from their game's end until they are pins


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    """One line of chat, or one reaction."""

    number: int
    player: int
    name: str
    text: str
    reaction: bool


Told = Literal[
    "joined", "left", "removed", "locked", "unlocked", "handed_on", "seat_used", "called", "dealt",
    "began", "guessing", "dropped", "left_out", "sat_out", "decided", "moved_on", "abandoned",
    "too_few", "time_to_pass", "writing_over", "nothing_written", "attempt_over", "skipped",
    "finished",
]  # fmt: skip


class Event(Value, frozen=True):
    """Something that happened. Each number is a member's id."""

    kind: Literal[Told, "pinned", "solved"]
    by: int | None = None
    who: int | None = None
    private: bool = False  # for `who` alone
    puzzle: str | None = None
    at: float = 0.0


class Room(Value, frozen=True):
    code: str
    version: int = 0
    updated: float = 0.0
    settings: Settings = Settings()
    members: Members = Members()
    words: Words = Words()
    games: int = 0  # how many were ever dealt
    game: Playing | None = None
    reveals: Reveals = Reveals()
    last: Finished | None = None
    record: RecordIndex = RecordIndex()
    pinboard: Pinboard = Pinboard()
    chat: tuple[Line, ...] = ()
    news: dict[int, Event] = {}  # by number: the latest events, for pages that missed them
    receipts: dict[int, str] = {}  # by member: see receipts.py

    @property
    def players(self) -> list[Member]:
        """By seat."""
        return [self.members.by_id[id_] for id_ in self.members.seats]

    @property
    def bot_seats(self) -> frozenset[int]:
        return frozenset([seat for seat, player in enumerate(self.players) if player.bot])

    @property
    def is_crowd(self) -> bool:
        return self.settings.mode == "crowd"

    @property
    def is_empty(self) -> bool:
        """Whether nothing was ever played, named, said or saved in it."""
        saved = self.record.rev or self.words.own or self.pinboard != Pinboard()
        return not (self.games or self.settings.title or self.chat or saved)

    @property
    def playing(self) -> Playing:
        if self.game is None:
            raise Refusal("wrong_phase")
        return self.game

    @property
    def guessing(self) -> Guessing | None:
        """The attempt that is open, if a board is being guessed."""
        phase = self.game and self.game.play.phase
        return phase if isinstance(phase, Guessing) else None

    def is_locked(self, now: float) -> bool:
        return self.members.lock is not None and self.members.lock.holds(now)

    def seat_of(self, id_: int) -> int:
        member = self.members.by_id.get(id_)
        if member is None or member.standing != "seated":
            raise Refusal("no_such_seat")
        return self.members.seats.index(id_)

    def player_at(self, seat: int) -> Member:
        return self.members.by_id[self.members.seats[seat]]

    def on_one_device(self, seat: int) -> set[int]:
        """This seat, and those that share its device."""
        if not (device := self.player_at(seat).device):
            return {seat}
        return {other for other, player in enumerate(self.players) if player.device == device}

    def is_same_but_for(self, before: "Room", field: str) -> bool:
        """Whether only this field of the game has changed. Any new field is compared too."""
        game = replace(before.playing, **{field: getattr(self.playing, field)})
        return self == replace(
            before, game=game, version=self.version, updated=self.updated, receipts=self.receipts
        )

    def with_members(self, **changes: object) -> "Room":
        return replace(self, members=replace(self.members, **changes))

    def with_member(self, member: Member) -> "Room":
        """The very same room, if that changes nothing."""
        by_id = self.members.by_id
        is_same = by_id.get(member.id) == member
        return self if is_same else self.with_members(by_id={**by_id, member.id: member})

    def with_game(self, **changes: object) -> "Room":
        return replace(self, game=replace(self.playing, **changes))


class Caller(Value, frozen=True):
    """A member, as one of their tokens proves them."""

    key: str
    member: Member
    seat: int | None
    confirmed: bool
    owns: bool


class Moment(Value, frozen=True):
    """What a decision needs to know from outside the room."""

    now: float
    away: frozenset[int]  # seats
    rng: Random = SystemRandom()
    caller: Caller | None = None  # None for the server's own commands

    @property
    def by(self) -> Caller:
        assert self.caller
        return self.caller

    @property
    def seat(self) -> int:
        assert self.caller and self.caller.seat is not None
        return self.caller.seat

    def did(self, kind: Told, who: int | None = None) -> Event:
        """An event with the caller, if there is one, as its doer."""
        return Event(kind, self.caller.member.id if self.caller else None, who)


class Change(Value, frozen=True):
    """The next room, what happened, and what is done to the record in the same transaction."""

    room: Room
    events: tuple[Event, ...] = ()
    legend: Legend | None = None
    recap: Recap | None = None
    struck: int | None = None

    def after(self, *events: Event) -> "Change":
        """The same change, with these events before its own."""
        return self.but(events=(*events, *self.events))
