"""A copy of what one browser remembers, for when it forgets.

It holds seats' tokens, so it is stored sealed, under a secret that only the browser's cookie has.
"""

from base64 import urlsafe_b64encode
from contextlib import suppress
from hashlib import sha256

from cryptography.fernet import Fernet, InvalidToken
from msgspec import Struct
from msgspec.json import decode

from fourleaf.clock import Clock
from fourleaf.people import tokens
from fourleaf.rules import Refusal
from fourleaf.storage.documents import Folder
from fourleaf.storage.store import Store

MAX_KEYRING = 64 * 1024
MAX_IN_ALL = 256 * 2**20  # bytes
LASTS = 400 * 24 * 3600  # the longest that a browser keeps a cookie
LINK_LASTS = 10 * 60
_RECOUNT = 3600


class _Versioned(Struct):
    version: object = 0


def _seal(secret: str) -> Fernet:
    return Fernet(urlsafe_b64encode(sha256(f"seal {secret}".encode()).digest()))


class Keyrings:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._folder = Folder(store, "keyrings", bytes, LASTS)
        self._links = Folder(store, "keyring-links", bytes, LINK_LASTS)
        self._clock = clock
        self._size, self._counted = 0, -float("inf")

    async def read(self, secret: str) -> bytes | None:
        if sealed := await self._folder.read(tokens.key_of(secret)):
            with suppress(InvalidToken):
                return _seal(secret).decrypt(sealed)
        return None

    async def make_space(self, growth: int) -> None:
        """Refuses once all keyrings together would pass the bound. Those that are there stay."""
        if self._clock.elapsed() - self._counted > _RECOUNT:
            self._counted = self._clock.elapsed()
            self._size = await self._folder.store.size(self._folder.name)
        if self._size + growth > MAX_IN_ALL:
            raise Refusal("keyrings_full")
        self._size += growth

    async def write(self, secret: str, memory: bytes, read: int | None) -> None:
        """With `read`, only over that version: a browser that is behind must merge first."""

        def saved(old: bytes | None) -> bytes:
            kept = _seal(secret).decrypt(old) if old else None
            if kept and read is not None and decode(kept, type=_Versioned).version != read:
                raise Refusal("stale")
            return _seal(secret).encrypt(memory)

        await self._folder.update(tokens.key_of(secret), saved)

    async def lend(self, secret: str, memory: bytes, now: float) -> None:
        await self._links.ensure(
            tokens.key_of(secret), _seal(secret).encrypt_at_time(memory, int(now))
        )

    async def take(self, secret: str, now: float) -> bytes | None:
        """What a link's secret opens, which spends it; or what a keyring's own secret does."""
        if (sealed := await self._links.read(tokens.key_of(secret))) is None:
            return await self.read(secret)
        await self._links.delete(tokens.key_of(secret))
        with suppress(InvalidToken):
            return _seal(secret).decrypt_at_time(sealed, LINK_LASTS, int(now))
        return None

    async def forget(self, secret: str) -> None:
        await self._folder.delete(tokens.key_of(secret))
