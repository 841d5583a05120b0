"""Everything that a player can send. docs/protocol.md says who may send what."""

import datetime
import re
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from fourleaf.referee import Strictness
from fourleaf.rooms.state import OwnUse
from fourleaf.rules import MAX_DECOYS, MAX_PLAYERS, Clues

Decoys = Annotated[int, Meta(ge=1, le=MAX_DECOYS)]
Seconds = Annotated[int, Meta(ge=0, le=3600)]
Quarter = Annotated[int, Meta(ge=0, le=3)]
Number = Annotated[int, Meta(ge=0, lt=2**53)]
CommandId = Annotated[str, Meta(max_length=64)] | Number
Language = Annotated[str, Meta(pattern=r"^[a-z]{2,3}\Z")]
Reaction = Literal["👍", "👎", "🤔", "😂", "🎉", "🍀"]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Base(Struct, frozen=True, kw_only=True, tag=_snake_case):
    id: CommandId | None = None  # a command that is sent again with its id applies once


class Configure(Base, frozen=True):
    decoys: Decoys | UnsetType = UNSET
    first: Number | UnsetType | None = UNSET
    writing_seconds: Seconds | UnsetType = UNSET
    guessing_seconds: Seconds | UnsetType = UNSET
    strictness: Strictness | UnsetType = UNSET
    deck: str | UnsetType = UNSET
    own_use: OwnUse | UnsetType = UNSET
    own_language: Language | UnsetType = UNSET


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


class Drop(Base, frozen=True):
    player: Number


class Reorder(Base, frozen=True):
    players: Annotated[tuple[Number, ...], Meta(max_length=MAX_PLAYERS)]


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


class Rewrite(Base, frozen=True):
    pass


class Begin(Base, frozen=True):
    pass


class Place(Base, frozen=True):
    card: Number
    slot: Quarter
    turn: Quarter
    round: Number | None = None


class Turn(Base, frozen=True):
    card: Number
    turn: Quarter
    round: Number | None = None


class TakeBack(Base, frozen=True):
    card: Number
    round: Number | None = None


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
    | Drop
    | Reorder
    | AnswerClaim
    | Draft
    | Write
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
