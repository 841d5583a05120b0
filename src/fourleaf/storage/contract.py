"""What rooms need from a database. A store holds bytes, and knows nothing of the game."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from fourleaf.storage.peers import Peers


class Conflict(Exception):
    """Somebody else wrote that version first, or the room is gone."""


class Unavailable(Exception):
    """The database can't be used just now."""


class Damaged(Unavailable):
    """What is stored can't be read, and trying again won't help."""


class Entry(NamedTuple):
    """One change to a room. All of it is stored, or none."""

    code: str
    version: int
    at: float
    body: bytes
    is_snapshot: bool = False  # the body is the whole room, and replaces all before it
    keep: bool = False  # with a snapshot: never sweep this room away
    legend: tuple[int, bytes, bytes | None] | None = None  # number, entry and recap
    struck: int | None = None  # the number of a legend to remove, before that one is added


class Document(NamedTuple):
    """Something stored outside any room, such as a puzzle or an attempt at one."""

    folder: str
    name: str
    version: int  # 0 when it is first stored
    at: float
    body: bytes
    keep: bool = False  # never sweep it away


LEGENDS_AT_ONCE = 500  # of a long record; then other rooms get a turn

ROOM_FOLDERS = ("pins", "dailies", "subscriptions")
SIGNPOSTS = "signposts"  # for a room's document that is asked for by name alone: its room's code


def room_folder(code: str, kind: str) -> str:
    """It is deleted with the room, and so are the signposts that have its documents' names."""
    assert kind in ROOM_FOLDERS
    return f"rooms/{code}/{kind}"


class Store(Protocol):
    @property
    def peers(self) -> Peers | None:
        """None if no other server can use this store."""

    async def create(self, entry: Entry) -> None:
        """Store a new room's first snapshot."""

    async def append(self, entry: Entry) -> None:
        """Store the next version of a room, or raise Conflict."""

    async def load(self, code: str, after: int = -1) -> list[bytes] | None:
        """The bodies that bring a room from version `after` up to date; None for no room."""

    async def codes(self) -> list[str]:
        """Of every room."""

    async def legends(self, code: str) -> list[bytes]: ...

    async def recap(self, code: str, number: int) -> bytes | None: ...

    async def put(self, document: Document) -> None:
        """Store a document's next version, or raise Conflict."""

    async def add(self, document: Document, limit: int) -> bool:
        """As `put`, for a new document. False if its folder already has `limit` others."""

    async def document(self, folder: str, name: str) -> Document | None: ...

    async def folder(self, folder: str) -> list[Document]:
        """Its documents, the latest first."""

    async def delete(self, code: str) -> None:
        """Remove a room, its record and its folders."""

    async def sweep(self, before: float, spared: Sequence[str]) -> None:
        """Remove the rooms and documents that are not to be kept, and unchanged since `before`."""

    async def check(self) -> None:
        """Raise Unavailable unless a command could be stored now."""

    async def close(self) -> None: ...
