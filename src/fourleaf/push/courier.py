"""Takes one message to one push service. These are requests to other hosts."""

import asyncio
import logging
import time
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

import aiohttp
from msgspec.json import encode
from yarl import URL

from fourleaf.push import sealing
from fourleaf.push.news import Message
from fourleaf.push.services import Services
from fourleaf.push.subscriptions import Device
from fourleaf.storage.documents import Folder
from fourleaf.storage.store import Store

_SIGNATURE_LASTS = 12 * 3600  # services refuse more than a day
_RENEW_AFTER = 6 * 3600  # Apple asks for a new signature at most hourly
_MAX_SIGNATURES = 1000  # strangers choose the hosts and contacts
_AT_ONCE = 20  # connections to each host, so that one that hangs holds up no other
_COMPLAIN_EVERY = 60
_LONGEST_WAIT = 86400  # whatever Retry-After says
_log = logging.getLogger("fourleaf")


class _Signature(NamedTuple):
    header: str
    made: float


class Outcome(NamedTuple):
    ended: bool = False  # the subscription is no more
    retry_after: float | None = None  # if the trouble may pass: the seconds asked for, or 0


def _seconds_asked(retry_after: str) -> float:
    """Retry-After is a number of seconds or a date."""
    try:
        date = parsedate_tz(retry_after)
        seconds = mktime_tz(date) - time.time() if date else int(retry_after)
    except (ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), _LONGEST_WAIT)


class Courier:
    def __init__(self, store: Store, services: Services) -> None:
        self._store = store
        self._services = services
        self._private_key: bytes | None = None
        self._public_key: str | None = None
        self._session: aiohttp.ClientSession | None = None
        self._signatures: dict[tuple[str, str], _Signature] = {}  # by host and contact
        self._preparing = asyncio.Lock()
        self._complained = -float("inf")

    async def public_key(self) -> str:
        if self._public_key is None:
            self._public_key = await asyncio.to_thread(sealing.public_key, await self._key())
        return self._public_key

    async def _key(self) -> bytes:
        """If two servers make one at once, both use the one that was stored."""
        if self._private_key is None:
            folder = Folder(self._store, "push", bytes)
            self._private_key = await folder.read("key") or await folder.ensure(
                "key", await asyncio.to_thread(sealing.new_private_key)
            )
        return self._private_key

    async def deliver(
        self, device: Device, message: Message, lasts: float, urgent: bool
    ) -> Outcome:
        """Tries once."""
        if (host := self._services.host_of(device.endpoint)) is None:
            return Outcome(ended=True)
        async with self._preparing:
            session, signed = await self._open(), await self._signature(host, device.contact)
        headers = {
            "Authorization": signed,
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(int(lasts)),
            # A message replaces an undelivered one of its topic. Safari ignores the tag itself.
            "Topic": sealing.topic(device, message.tag),
            "Urgency": "high" if urgent else "normal",
        }
        if host.endswith(".notify.windows.com"):
            headers["X-WNS-Type"] = "wns/raw"
        body = await asyncio.to_thread(sealing.encrypt, device, encode(message))
        # Not pywebpush's own request, which would follow a redirect and read any length of answer.
        url = URL(device.endpoint, encoded=True)
        try:
            post = session.post(url, data=body, headers=headers, allow_redirects=False)
            async with post as answer:
                status, retry_after = answer.status, answer.headers.get("Retry-After", "")
        except (aiohttp.ClientError, TimeoutError) as error:
            self._complain(host, type(error).__name__)  # its text could hold the endpoint
            return Outcome(retry_after=0)
        ended = status in (404, 410)
        if status >= 300 and not ended:
            self._complain(host, f"status {status}")
        may_pass = status == 429 or status >= 500
        return Outcome(ended, _seconds_asked(retry_after) if may_pass else None)

    async def _signature(self, host: str, contact: str) -> str:
        now, known = time.time(), self._signatures.get((host, contact))
        if known is None or not 0 <= now - known.made < _RENEW_AFTER:
            key, expires = await self._key(), int(now) + _SIGNATURE_LASTS
            header = await asyncio.to_thread(sealing.signature, key, host, contact, expires)
            if len(self._signatures) >= _MAX_SIGNATURES:
                self._signatures.clear()
            known = self._signatures[host, contact] = _Signature(header, now)
        return known.header

    async def _open(self) -> aiohttp.ClientSession:
        if self._session is None:
            tls = self._services.tls or await asyncio.to_thread(sealing.trusted_authorities)
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=200, limit_per_host=_AT_ONCE, ssl=tls),
                timeout=aiohttp.ClientTimeout(total=self._services.patience),
                cookie_jar=aiohttp.DummyCookieJar(),
                auto_decompress=False,
            )
        return self._session

    def _complain(self, host: str, why: str) -> None:
        if time.monotonic() - self._complained > _COMPLAIN_EVERY:
            self._complained = time.monotonic()
            _log.warning("%s did not take a notification: %s", host, why)

    async def close(self) -> None:
        if self._session:
            await self._session.close()
