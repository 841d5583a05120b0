"""A room's settings. A field here is stored, checked, sent in views, and taken by `configure`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fourleaf.referee import Strictness
from fourleaf.rules import MAX_DECOYS

MAX_AT_A_TABLE = 12
MAX_IN_A_CROWD = 200  # beside a presenter

Decoys = Annotated[int, Meta(ge=1, le=MAX_DECOYS)]
Seconds = Annotated[int, Meta(ge=0, le=3600)]
Number = Annotated[int, Meta(ge=0, lt=2**53)]
LanguageTag = Annotated[str, Meta(pattern=r"^[a-z]{2,3}\Z")]
OwnUse = Literal["off", "mixed", "alone"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    decoys: Decoys = 1
    first: Number | None = None  # the id of the first Spectator, or None for chance
    writing_seconds: Seconds = 0  # 0 is no timer
    guessing_seconds: Seconds = 0
    strictness: Strictness = "standard"
    deck: str = "en"
    own_use: OwnUse = "off"
    own_language: LanguageTag = "en"  # of the room's own words
    title: str = ""
    mode: Literal["table", "crowd"] = "table"
    boards: Annotated[int, Meta(ge=0, le=MAX_IN_A_CROWD)] = 0  # how many are played; 0 is all
    swap: bool = False  # whether a writer may swap one card
    crowd_chat: bool = False
    rude_words: bool = False  # whether a crowd may use them


class ShownSettings(Settings, frozen=True):
    """As players see and change them. The lock is stored with the members, as it can lapse."""

    locked: bool = False
