"""Where a message may be sent. An endpoint comes from a stranger, so the list is a closed one."""

import re
from dataclasses import dataclass
from ssl import SSLContext

MAX_ENDPOINT = 2048

# Far narrower than a URL, so that no two parsers could disagree about its host.
_ENDPOINT = re.compile(r"https://([a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]+)?)/[\w.~%:/?=&+-]*", re.A)


@dataclass(frozen=True, slots=True)
class Services:
    hosts: tuple[str, ...] = (
        "fcm.googleapis.com",
        "android.googleapis.com",
        "jmt17.google.com",  # Chromium on any channel but Stable
        "updates.push.services.mozilla.com",
        "*.push.apple.com",
        "*.notify.windows.com",
    )
    tls: SSLContext | None = None  # None trusts the system's authorities and certifi's
    patience: float = 10  # seconds

    def host_of(self, endpoint: str) -> str | None:
        """None unless it is HTTPS on one of these hosts."""
        found = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= MAX_ENDPOINT else None
        if found and any(_matches(found[1], host) for host in self.hosts):
            return found[1]
        return None


def _matches(host: str, known: str) -> bool:
    return host.endswith(known[1:]) if known.startswith("*.") else host == known
