"""What a server needs to know of the others that share its database."""

from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol

from msgspec import Struct

Attendance = dict[int, float | None]
"""By player id: when their presence ends, or None for as long as their socket's server lives."""


class Hint(Struct, array_like=True, frozen=True):
    """A hint to look at a room again, or a pointer. It is small, and may be lost."""

    code: str
    pointer: tuple[int, int | None] | None = None  # a seat and a card


class Standing(NamedTuple):
    """How a room stands in the database."""

    version: int
    elsewhere: dict[int, float]  # by player id: present on another server until


class Peers(Protocol):
    def listen(self, hear: Callable[[Hint | None], None]) -> None:
        """`hear` gets None every few seconds, and whenever news may have been missed."""

    def tell(self, news: Hint) -> None: ...

    async def attend(self, code: str, attendance: Attendance) -> None:
        """Say who is in this room on this server."""

    async def survey(self, codes: Collection[str]) -> dict[str, Standing]:
        """A room that has been deleted is left out. From now on, news of these rooms is heard."""

    async def sweep(self) -> None:
        """Forget servers that have long been silent."""

    def keep_only(self, codes: Collection[str]) -> None:
        """Hear no more news of any other room."""
