"""Lets asyncpg take a URL that was written for libpq, as hosting providers' URLs are.

asyncpg sends any parameter that it doesn't know to the server as a setting, which is refused.
"""

import os
import ssl
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import certifi

from fourleaf.storage.contract import Unavailable

# Fourleaf's own beat finds a dead connection, and the others only tune libpq.
_TUNING = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("sslcompression", "sslsni", "load_balance_hosts", "gssdelegation"),
    *("min_protocol_version", "max_protocol_version", "client_encoding"),
)
# asyncpg can't do these, so each is accepted only with a value that demands nothing.
_OPTIONAL = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
    "hostaddr": (),
}


class Address(NamedTuple):
    url: str
    timeout: float | None  # for connecting


def read_url(url: str) -> Address:
    _overlook_unreadable_home()
    base, _, query = url.partition("?")
    try:
        given = dict(parse_qsl(query, strict_parsing=True))
        timeout = int(given.pop("connect_timeout", 0))
    except ValueError:
        raise Unavailable("that is not a valid postgresql:// URL") from None
    for name in _TUNING:
        given.pop(name, None)
    for name, harmless in _OPTIONAL.items():
        if name in given and given.pop(name) not in harmless:
            raise Unavailable(f"Fourleaf can't honour the URL's {name}")
    if fallback := given.pop("fallback_application_name", None):
        given.setdefault("application_name", fallback)
    _settle_tls(given)
    return Address(f"{base}?{urlencode(given)}" if given else base, max(timeout, 0) or None)


def _settle_tls(given: dict[str, str]) -> None:
    """Never weaker than was asked. asyncpg has no channel binding, so it verifies the server."""
    mode = given.get("sslmode") or os.environ.get("PGSSLMODE", "")
    roots = given.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    binding = given.pop("channel_binding", os.environ.get("PGCHANNELBINDING")) == "require"
    if given.pop("requiressl", None) == "1" and not mode.startswith("verify"):
        mode = given["sslmode"] = "require"
    if binding or roots == "system":
        mode = given["sslmode"] = "verify-full"
    own = roots or os.path.exists(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH110, PTH111
    # Anybody can get a public certificate, so those count only where the name is checked too.
    if roots == "system" or (mode == "verify-full" and not own):
        given["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
    elif mode == "verify-ca" and not own:
        raise Unavailable("sslmode=verify-ca needs sslrootcert: the file of its authority")


def _overlook_unreadable_home() -> None:
    """asyncpg looks for certificates in ~/.postgresql, and fails if it may not look."""
    try:
        (Path.home() / ".postgresql" / "postgresql.key").stat()
    except PermissionError:
        os.environ["HOME"] = os.devnull  # it has no setting for this; there it finds nothing
    except (OSError, RuntimeError):
        pass
