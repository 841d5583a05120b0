"""A copy of what one browser remembers, for when it forgets.

It holds seats' tokens, so it is stored sealed, under a secret that only the browser's cookie has.
"""

from base64 import urlsafe_b64encode
from contextlib import suppress
from hashlib import sha256

from cryptography.fernet import Fernet, InvalidToken

from fourleaf.live import tokens
from fourleaf.storage.contract import Conflict, Document, Store

MAX_KEYRING = 64 * 1024
LASTS = 400 * 24 * 3600  # the longest that a browser keeps a cookie

_FOLDER = "keyrings"


def _seal(secret: str) -> Fernet:
    return Fernet(urlsafe_b64encode(sha256(f"seal {secret}".encode()).digest()))


async def read(store: Store, secret: str) -> bytes | None:
    if stored := await store.document(_FOLDER, tokens.key_of(secret)):
        with suppress(InvalidToken):
            return _seal(secret).decrypt(stored.body)
    return None


async def write(store: Store, secret: str, memory: bytes, counts_from: float) -> None:
    """The sweep counts its age from `counts_from`."""
    await _put(store, secret, _seal(secret).encrypt(memory), counts_from)


async def forget(store: Store, secret: str) -> None:
    if await read(store, secret) is not None:
        await _put(store, secret, b"", 0)  # and the next sweep takes the empty row


async def _put(store: Store, secret: str, body: bytes, at: float) -> None:
    name = tokens.key_of(secret)
    while True:
        stored = await store.document(_FOLDER, name)
        with suppress(Conflict):
            return await store.put(
                Document(_FOLDER, name, stored.version + 1 if stored else 0, at, body)
            )
