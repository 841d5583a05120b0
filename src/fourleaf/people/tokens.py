"""A token is the secret of one seat. Only its hash, the key, is stored."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_hex(16)


def key_of(token: str) -> str:
    """What is stored in place of a token. Tokens are random, so a fast hash is enough."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
