"""Whoever runs the server proves it with a secret, which only their account's files hold.

A browser is opened with a ticket and trades that for the secret, since other users of a computer
can read a command line.
"""

import hmac
import secrets
from contextlib import suppress
from pathlib import Path

from fourleaf.rules import Refusal

TICKET_LASTS = 600


def read_secret(folder: Path) -> str:
    """Makes it the first time."""
    path = folder / "operator"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
        path.write_text(secrets.token_hex(32))
    return path.read_text()


def ticket(secret: str, now: float) -> str:
    return _signed(secret, f"{int(now)}-{secrets.token_hex(4)}")


def _signed(secret: str, text: str) -> str:
    return f"{text}.{hmac.digest(secret.encode(), text.encode(), 'sha256').hex()[:32]}"


def _same(given: str, wanted: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, wanted)


class Operator:
    def __init__(self, secret: str | None) -> None:
        self._secret = secret or ""  # with none, nobody is the operator
        self._spent: set[str] = set()

    def require(self, token: str) -> None:
        if not (self._secret and _same(token, self._secret)):
            raise Refusal("not_operator")

    def redeem(self, token: str, now: float) -> str:
        """Gives the secret for itself, or for a ticket, once."""
        text = token.partition(".")[0]
        is_ticket = token.isascii() and self._secret and _same(token, _signed(self._secret, text))
        if is_ticket and token not in self._spent and now - int(text.split("-")[0]) < TICKET_LASTS:
            self._spent.add(token)
        else:
            self.require(token)
        return self._secret
