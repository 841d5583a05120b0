"""What goes to a browser. A view is a PublicView and a SeatView in one JSON object."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from fourleaf.rooms.record import Legend
from fourleaf.rooms.settings import Settings
from fourleaf.rooms.state import Line
from fourleaf.rules import Attempt, Card, Layout

PhaseName = Literal["lobby", "writing", "guessing", "reveal", "over"]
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


class Ending(Struct):
    legend: Legend
    best_before: int | None
    recent: bool
    closed: bool
    before: int  # those with lower ids were in the room for it


class PublicView(Struct):
    """What anybody with the link may know."""

    room: str
    phase: PhaseName
    players: list[PlayerView]
    host: int | None
    settings: Settings
    chat: tuple[Line, ...]
    record_rev: int
    game: int
    waiting_for: list[int]
    language: str
    own_words: int | UnsetType = UNSET
    pin_rev: int | UnsetType = UNSET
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
    player: int
    number: int


class SeatView(Struct):
    """What only this seat may know. A watcher's `you` is None."""

    you: int | None
    can: list[str]
    own: Own | UnsetType = UNSET
    spectating: Spectating | UnsetType = UNSET
    cheered: list[tuple[int, int]] | UnsetType = UNSET
    owner: bool | UnsetType = UNSET
    device: str | UnsetType = UNSET
    own_scores: list[int] | UnsetType = UNSET
    may_upload: bool | UnsetType = UNSET
    claims: list[ClaimView] | UnsetType = UNSET
