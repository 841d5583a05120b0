"""The one way to store something outside a room: a typed folder, and its `update`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

import msgspec

from fourleaf.rules import Refusal
from fourleaf.storage.contract import Conflict
from fourleaf.storage.store import Store

T = TypeVar("T")

MONTH = 30 * 24 * 3600


@dataclass(frozen=True)
class Folder(Generic[T]):
    """Documents of one type, by name. Bytes are stored as they are, and all else as JSON."""

    store: Store
    name: str
    kind: type[T]
    # Seconds from a document's last change until it is swept away, or None for good.
    lasts: float | Callable[[T], float | None] | None = None
    limit: tuple[int, str] | None = None  # how many it may hold, and the refusal past that

    async def read(self, name: str) -> T | None:
        stored = await self.store.document(self.name, name)
        return self.decode(stored[1]) if stored else None

    async def bodies(self) -> list[bytes]:
        """Every document, the last changed first, for `decode`."""
        return await self.store.bodies(self.name)

    async def update(self, name: str, change: Callable[[T | None], T | None]) -> T | None:
        """Store what `change` makes of a document, and return it. None is no document.

        `change` is called again whenever somebody else wrote first, so it must do nothing else.
        If it returns the very value that it was given, nothing is written.
        """
        while True:
            stored = await self.store.document(self.name, name)
            before = self.decode(stored[1]) if stored else None
            if (after := change(before)) is before:
                return after
            with suppress(Conflict):
                await self._write(name, stored[0] if stored else None, after)
                return after

    async def ensure(self, name: str, value: T) -> T:
        """The document of that name. If there is none, `value` becomes it."""
        return await self.update(name, lambda old: old or value) or value

    async def delete(self, name: str) -> None:
        await self.update(name, lambda _: None)

    def decode(self, body: bytes) -> T:
        return cast(T, body) if self.kind is bytes else msgspec.json.decode(body, type=self.kind)

    async def _write(self, name: str, version: int | None, value: T | None) -> None:
        if value is None:
            return await self.store.remove(self.name, name, version or 0)
        body = value if isinstance(value, bytes) else msgspec.json.encode(value)
        lasts = self.lasts(value) if callable(self.lasts) else self.lasts
        if version is not None:
            return await self.store.replace(self.name, name, version, body, lasts)
        limit, refusal = self.limit or (None, "")
        if not await self.store.add(self.name, name, body, lasts, limit):
            raise Refusal(refusal, limit=limit or 0)
        return None
