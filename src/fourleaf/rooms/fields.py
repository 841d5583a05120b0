"""What commands are made of."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from fourleaf.rules import MAX_DECOYS

Decoys = Annotated[int, Meta(ge=1, le=MAX_DECOYS)]
Seconds = Annotated[int, Meta(ge=0, le=3600)]
Quarter = Annotated[int, Meta(ge=0, le=3)]
Number = Annotated[int, Meta(ge=0, lt=2**53)]
CommandId = Annotated[str, Meta(max_length=64)] | Number
LanguageTag = Annotated[str, Meta(pattern=r"^[a-z]{2,3}\Z")]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Base(Struct, frozen=True, kw_only=True, tag=_snake_case):
    id: CommandId | None = None  # a command that is sent again with its id applies once
    game: Number | None = None  # the view's `game`: in any other, the command is stale
