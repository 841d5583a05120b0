"""What a command is: its fields, who may give it and when, and what it does."""

import re
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from fourleaf.rooms.guards import Guard
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Change, Moment, Room

Quarter = Annotated[int, Meta(ge=0, le=3)]
CommandId = Annotated[str, Meta(max_length=64)] | Number


class Command(Struct, frozen=True):
    """The server's own commands derive from this, and those that a player can send from Sent."""

    guards: ClassVar[tuple[Guard, ...]] = ()
    reads_words: ClassVar[bool] = False  # all of the room's list, so it is decided on a thread

    def apply(self, room: Room, at: Moment) -> Change:
        raise NotImplementedError

    def guarded_by(self) -> tuple[Guard, ...]:
        return self.guards


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Sent(Command, frozen=True, kw_only=True, tag=_snake_case):
    """Deriving from this is all that it takes to be decoded, guarded, and offered in `can`."""

    id: CommandId | None = None  # a command that is sent again with its id applies once
    game: Number | None = None  # the view's `game`: in any other, the command is stale

    is_silent: ClassVar[bool] = False  # no sign of life, since typing must tell nobody anything

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        """False while, whatever its fields, it would do nothing or the rules would refuse it."""
        return True
