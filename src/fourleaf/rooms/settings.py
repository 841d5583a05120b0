"""A room's settings, and the command that changes them. A new setting goes in both."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from fourleaf.referee import Strictness
from fourleaf.rooms.fields import Base, Decoys, LanguageTag, Number, Seconds

OwnUse = Literal["off", "mixed", "alone"]


class Settings(Struct, frozen=True):
    decoys: int = 1
    first: int | None = None  # the id of the first Spectator, or None for chance
    writing_seconds: int = 0  # 0 is no timer
    guessing_seconds: int = 0
    strictness: Strictness = "standard"
    deck: str = "en"
    own_use: OwnUse = "off"
    own_language: str = "en"  # of the room's own words, when they are played alone
    locked: bool = False  # against new seats
    title: str = ""


class Configure(Base, frozen=True):
    decoys: Decoys | UnsetType = UNSET
    first: Number | UnsetType | None = UNSET
    writing_seconds: Seconds | UnsetType = UNSET
    guessing_seconds: Seconds | UnsetType = UNSET
    strictness: Strictness | UnsetType = UNSET
    deck: str | UnsetType = UNSET
    own_use: OwnUse | UnsetType = UNSET
    own_language: LanguageTag | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    title: str | UnsetType = UNSET

    def changes(self) -> dict[str, object]:
        given = asdict(self)
        return {k: given[k] for k in Settings.__struct_fields__ if given[k] is not UNSET}
