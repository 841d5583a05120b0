"""Reading requests, and writing answers and refusals."""

import asyncio
import re
from collections import Counter
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from fourleaf.languages import say
from fourleaf.rules import Refusal
from fourleaf.server.site import SITE

MAX_MESSAGE = 16 * 1024
MAX_NESTING = 8
MAX_UNFINISHED = 16 * 1024 * 1024  # bytes, of all the bodies that are still arriving

T = TypeVar("T")

_AT_ONCE = 0  # a deadline that has passed
_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_STATUSES = {
    401: "bad_token",
    403: "claim_pending not_host not_decider not_playing spectator_silent quiet_while_writing "
    "bad_origin not_owner room_locked own_clue not_finished borrowed_seat not_operator",
    404: "not_found no_such_room no_such_recap no_such_day no_such_puzzle no_such_keyring "
    "link_spent",
    405: "wrong_method",
    409: "stale wrong_phase game_running locked layout_incomplete already_written not_written "
    "room_full name_taken too_few_players still_here no_bot puzzle_unwritten too_many_solvers "
    "too_soon too_many_pins too_many_subscriptions nothing_to_guess heir_unconfirmed link_in_use",
    413: "too_large file_too_large too_many_words workbook_too_large too_much_work",
    422: "illegal_clue doubtful_clue",
    429: "slow_down too_many_sockets",
    500: "internal",
    503: "try_again out_of_memory room_damaged keyrings_full",
}
_STATUS = {code: status for status, listed in _STATUSES.items() for code in listed.split()}


def decode(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    if data.count(b"[") + data.count(b"{") > MAX_NESTING and _too_deep(data):
        raise Refusal("too_deep", limit=MAX_NESTING)
    try:
        return decoder.decode(data)
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise Refusal("malformed", why=str(error)[:200]) from None


def _too_deep(data: bytes) -> bool:
    depth = 0
    for bracket in re.finditer(rb"[][{}]", _STRINGS.sub(b"", data)):
        depth += 1 if bracket[0] in b"[{" else -1
        if depth > MAX_NESTING:
            return True
    return False


class _Unfinished:
    """The bodies that are still arriving. When they take too much memory, one is turned away.

    Making the rest wait instead would let a few stalled uploads keep out everybody else's.
    """

    def __init__(self) -> None:
        self._bodies: dict[asyncio.Timeout, tuple[str, int]] = {}  # each one's address and size
        self._by_address: Counter[str] = Counter()
        self._total = 0

    def grow(self, deadline: asyncio.Timeout, address: str, size: int) -> None:
        self.forget(deadline)
        self._bodies[deadline] = address, size
        self._by_address[address] += size
        self._total += size
        while self._total > MAX_UNFINISHED:
            # The address that holds most loses its body that has been silent longest.
            [(greediest, _)] = self._by_address.most_common(1)
            stalest = next(body for body, held in self._bodies.items() if held[0] == greediest)
            self.forget(stalest)
            if not stalest.expired():
                stalest.reschedule(_AT_ONCE)

    def forget(self, deadline: asyncio.Timeout) -> None:
        if held := self._bodies.pop(deadline, None):
            address, size = held
            self._total -= size
            self._by_address[address] -= size
            if not self._by_address[address]:
                del self._by_address[address]


_unfinished = _Unfinished()


async def read(request: web.Request, limit: int = MAX_MESSAGE) -> bytes:
    if (request.content_length or 0) > limit:
        raise Refusal("too_large", limit=limit)
    site, data = request.app[SITE], bytearray()
    deadline = asyncio.timeout(site.options.hello_seconds * (1 + limit / 200_000))
    try:
        async with deadline:
            while True:
                data += await request.content.readany()
                if len(data) > limit:
                    raise Refusal("too_large", limit=limit)
                if request.content.at_eof():
                    return bytes(data)
                _unfinished.grow(deadline, site.address(request), len(data))
    except (OSError, web.RequestPayloadError, HttpProcessingError):
        if deadline.when() == _AT_ONCE:
            raise Refusal("slow_down", count=5) from None
        raise Refusal("malformed", why="its body did not arrive whole") from None
    finally:
        _unfinished.forget(deadline)
        data.clear()  # an error's traceback would keep it


def json(value: object, status: int = 200) -> web.Response:
    data = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return web.Response(body=data, status=status, content_type="application/json")


def download(data: bytes, content_type: str, filename: str) -> web.Response:
    headers = {
        "Content-Type": content_type,
        "Content-Disposition": f'attachment; filename="{filename}"',
    }
    return web.Response(body=data, headers=headers)


def explain(refusal: Refusal) -> dict[str, object]:
    message = say(f"error.{refusal.code}", refusal.details)
    return {"error": refusal.code, "message": message, "details": refusal.details}


def refuse(refusal: Refusal) -> web.Response:
    response = json(explain(refusal), _STATUS.get(refusal.code, 400))
    if refusal.code in ("slow_down", "try_again"):
        response.headers["Retry-After"] = str(refusal.details.get("count", 1))
    return response
