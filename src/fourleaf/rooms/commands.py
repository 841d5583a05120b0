"""Everything that a player can send. docs/protocol.md says who may send what."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta

from fourleaf.rooms.fields import Base, Decoys, Number, Quarter
from fourleaf.rooms.settings import Configure
from fourleaf.rules import MAX_PLAYERS, Clues, Placement

_Seen = Placement | None
Seen = tuple[_Seen, _Seen, _Seen, _Seen]
"""The slots as a guesser saw them when they moved a card."""

Reaction = Literal["👍", "👎", "🤔", "😂", "🎉", "🍀"]


class Start(Base, frozen=True):
    pass


class AddBot(Base, frozen=True):
    pass


class Abandon(Base, frozen=True):
    pass


class Rename(Base, frozen=True):
    name: str


class Leave(Base, frozen=True):
    pass


class Remove(Base, frozen=True):
    player: Number


class HandOn(Base, frozen=True):
    player: Number


class UseDevice(Base, frozen=True):
    device: Annotated[str, Meta(pattern=r"^[0-9a-f]{8,32}\Z")]


class Nudge(Base, frozen=True):
    pass


class Here(Base, frozen=True):
    pass


class ToLobby(Base, frozen=True):
    pass


class WelcomeBack(Base, frozen=True):
    pass


class Call(Base, frozen=True):
    pass


class PickUp(Base, frozen=True):
    pass


class SitOut(Base, frozen=True):
    pass


class Drop(Base, frozen=True):
    player: Number


class Reorder(Base, frozen=True):
    players: Annotated[tuple[Number, ...], Meta(max_length=MAX_PLAYERS + 1)]


class AnswerClaim(Base, frozen=True):
    number: Number
    grant: bool


class Draft(Base, frozen=True):
    clues: Clues
    board: Number | None = None


class Write(Base, frozen=True):
    clues: Clues
    keep: bool = False
    board: Number | None = None
    notes: Clues | None = None


class Note(Base, frozen=True):
    notes: Clues
    board: Number | None = None


class Applaud(Base, frozen=True):
    side: Quarter
    rev: Number | None = None
    board: Number | None = None  # in place of `rev`: which of the boards that have been played


class LookBack(Base, frozen=True):
    looking: bool


class Rewrite(Base, frozen=True):
    pass


class Begin(Base, frozen=True):
    pass


class Place(Base, frozen=True):
    card: Number
    slot: Quarter
    turn: Quarter
    round: Number | None = None
    seen: Seen | None = None


class Turn(Base, frozen=True):
    card: Number
    turn: Quarter
    round: Number | None = None
    seen: Seen | None = None


class TakeBack(Base, frozen=True):
    card: Number
    round: Number | None = None
    seen: Seen | None = None


class Agree(Base, frozen=True):
    rev: Number


class Check(Base, frozen=True):
    rev: Number


class Next(Base, frozen=True):
    rev: Number


class Chat(Base, frozen=True):
    text: str


class React(Base, frozen=True):
    emoji: Reaction


class Point(Base, frozen=True):
    card: Number | None


class AddScore(Base, frozen=True):
    date: datetime.date
    players: Annotated[tuple[str, ...], Meta(min_length=2, max_length=MAX_PLAYERS)]
    decoys: Decoys
    total: Number


class RemoveScore(Base, frozen=True):
    number: Number


Command = (
    Configure
    | Start
    | AddBot
    | Abandon
    | Rename
    | Leave
    | Remove
    | HandOn
    | UseDevice
    | Nudge
    | Here
    | ToLobby
    | WelcomeBack
    | Call
    | PickUp
    | SitOut
    | Drop
    | Reorder
    | AnswerClaim
    | Draft
    | Write
    | Note
    | Applaud
    | LookBack
    | Rewrite
    | Begin
    | Place
    | Turn
    | TakeBack
    | Agree
    | Check
    | Next
    | Chat
    | React
    | Point
    | AddScore
    | RemoveScore
)
