"""What goes to a browser. A view is a PublicView and a SeatView in one JSON object."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from fourleaf.rooms.game.waiting import Awaiting
from fourleaf.rooms.record.legends import Legend
from fourleaf.rooms.settings import ShownSettings
from fourleaf.rooms.state import Line, Told
from fourleaf.rules import Attempt, Card, Layout
from fourleaf.rules.internal import Tally

PhaseName = Literal["lobby", "writing", "guessing", "reveal", "over"]
BoardState = Literal["waiting", "next", "on", "played", "skipped"]
Status = Literal["seated", "writing", "playing", "watching", "gone"]


class PlayerView(Struct, gc=False):
    id: int
    name: str
    here: bool
    status: Status
    bot: bool
    nudged: bool
    typed: int | UnsetType = UNSET  # how many clues a writer has so far
    looking_back: bool | UnsetType = UNSET
    borrowed: bool | UnsetType = UNSET  # whoever is here in this seat has only borrowed it
    role: Literal["guesser", "presenter"] | UnsetType = UNSET


class Laid(Struct, gc=False):
    card: int
    turn: int
    locked: bool


class Table(Struct):
    """The board being guessed. No field here could hold its answer."""

    rev: int
    round: int
    spectator: int
    decider: int | None
    attempt: int
    clues: tuple[str, ...]
    cards: tuple[Card, ...]
    turns: tuple[int, ...]
    slots: list[Laid | None]
    attempts: tuple[Attempt, ...]  # those already checked
    agreed: list[int]
    awaited: tuple[int, ...]


class RevealedTable(Table):
    answer: Layout
    points: int
    notes: tuple[str, ...]
    applause: tuple[int, ...]
    doubted: tuple[int, ...]
    crowd: Tally | UnsetType = UNSET


class Ending(Struct):
    legend: Legend
    best_before: int | None
    recent: bool
    closed: bool
    before: int  # those with lower ids were in the room for it


class CrowdBoard(Struct, gc=False):
    player: int
    name: str
    clues: tuple[str, ...]
    state: BoardState


class CrowdView(Struct):
    """How far a crowd has got, for its host and the big screen."""

    joined: int
    written: int = 0
    locked_in: int = 0
    awaited: int = 0  # all who are to write, or to lock in, including those who have
    boards: list[CrowdBoard] | UnsetType = UNSET  # only for a host who is a presenter


class PublicView(Struct):
    """What anybody with the link may know."""

    room: str
    phase: PhaseName
    players: list[PlayerView]
    host: int | None
    settings: ShownSettings
    chat: tuple[Line, ...]
    record_rev: int
    game: int
    waiting_for: list[int]
    language: str
    pin_rev: int
    reveal_rev: int
    awaiting: Awaiting | UnsetType  # never unset in a whole view
    free_seats: int
    own_words: int | UnsetType = UNSET
    called: bool | UnsetType = UNSET
    welcoming: bool | UnsetType = UNSET
    bots_can_play: bool | UnsetType = UNSET
    total: int | UnsetType = UNSET
    maximum: int | UnsetType = UNSET
    points: list[int] | UnsetType = UNSET
    boards: int | UnsetType = UNSET
    seconds_left: float | UnsetType = UNSET
    seconds_paused: float | UnsetType = UNSET
    table: Table | UnsetType = UNSET
    ending: Ending | UnsetType = UNSET
    crowd: CrowdView | UnsetType = UNSET


class RulingView(Struct):
    verdict: Literal["legal", "doubtful", "illegal"]
    reason: str | None
    details: dict[str, str]


class Own(Struct):
    """A writer's own board: the four real cards, and never a decoy."""

    board: int
    cards: tuple[Card, ...]
    clues: tuple[str, ...]
    rulings: list[RulingView]
    done: bool
    notes: tuple[str, ...]


class Spectating(Struct):
    """The Spectator's own board. Never sent to a device that others share."""

    board: int
    notes: tuple[str, ...]
    cards: tuple[Card, ...]


class ClaimView(Struct):
    player: int | None  # None for a screen
    number: int


class Yours(Struct):
    """A solver's own work on a crowd's board."""

    attempts: tuple[Attempt, ...]  # those that have closed
    points: int | None  # at the reveal, if they tried
    layout: Layout | None  # locked in for the open attempt


class SeatView(Struct):
    """What only this seat may know. A watcher's `you` is None."""

    you: int | None
    can: list[str]
    own: Own | UnsetType = UNSET
    spectating: Spectating | UnsetType = UNSET
    cheered: list[tuple[int, int]] | UnsetType = UNSET
    owner: bool | UnsetType = UNSET
    borrowed: bool | UnsetType = UNSET
    written: list[Own] | UnsetType = UNSET  # their finished boards, while others write
    way_on: Literal["begin", "drop", "nudge"] | UnsetType = UNSET  # if it is others who are awaited
    timed: bool | UnsetType = UNSET  # the clock that is running is theirs
    device: str | UnsetType = UNSET
    own_scores: list[int] | UnsetType = UNSET
    may_upload: bool | UnsetType = UNSET
    claims: list[ClaimView] | UnsetType = UNSET
    yours: Yours | UnsetType = UNSET


class EventView(Struct):
    kind: Told
    by: int | None
    name: str  # of whoever did it
    who: int | None
    other: str  # the name of whoever it was done to


class News(Struct):
    """What has happened since a page was last told. It joins a view only for a page that asks."""

    told: int
    events: list[EventView]


class Door(Struct):
    """All that somebody without a token learns of a room, even a locked one: enough to get in."""

    room: str
    players: list[PlayerView]
    host: int | None
    locked: bool
    running: bool
    free_seats: int
    language: str
    crowd: bool | UnsetType = UNSET  # if so, `players` has only the host
