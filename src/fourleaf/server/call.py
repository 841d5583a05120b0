"""One request, as its handler sees it: who is calling, and the room that they name."""

from collections.abc import Awaitable, Callable
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, get_type_hints

import msgspec
from aiohttp import web

from fourleaf.live.room import LiveRoom
from fourleaf.people import tokens
from fourleaf.pinboard import pins
from fourleaf.rooms.command import Command
from fourleaf.rooms.members import identity
from fourleaf.rooms.state import Caller
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.site import SITE
from fourleaf.work.queue import Requester

T = TypeVar("T")
H = TypeVar("H", bound=Callable[..., Awaitable[object]])


class Call:
    def __init__(self, request: web.Request) -> None:
        self.request = request
        self.site = request.app[SITE]
        self.store = self.site.hub.store
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        self.token = token.strip() if scheme.lower() == "bearer" else ""
        self.key = tokens.key_of(self.token) if self.token else None

    @cached_property
    def address(self) -> str:
        return self.site.address(self.request)

    @property
    def now(self) -> float:
        return self.site.options.clock.now()

    @property
    def requester(self) -> Requester:
        """For work that waits its turn."""
        request = self.request
        return Requester(self.address, lambda: request.transport is None)

    @property
    def day(self) -> date:
        try:
            return date.fromisoformat(self.request.match_info["day"])
        except ValueError:
            raise Refusal("no_such_day") from None

    def own_key(self) -> str:
        if self.key is None:
            raise Refusal("bad_token")
        return self.key

    def query(self, kind: type[T]) -> T:
        try:
            return msgspec.convert(dict(self.request.query), kind, strict=False)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise Refusal("malformed", why=ascii(str(error))[1:-1][:200]) from None

    async def room(self) -> LiveRoom:
        """Whoever asks, and even if it is locked."""
        site, code = self.site, self.request.match_info["room"]
        try:
            site.limits.wrong_codes.require(self.address)
        except Refusal as refusal:
            # A right guess must look like a wrong one now, but the guesser's classmates play on.
            try:
                identity.of_the_group((await site.hub.open(code)).room, self.own_key())
            except Refusal:
                raise refusal from None
        try:
            live = await site.hub.open(code)
        except Refusal:
            site.limits.wrong_codes.spend(self.address)
            raise
        await live.look_for(self.key)
        await site.pinboards.settle(live)
        return live

    async def visible_room(self) -> LiveRoom:
        live = await self.room()
        identity.require_admitted(live.room, self.key, live.now())
        return live

    async def run(self, live: LiveRoom, command: Command) -> None:
        """Gives a command from the caller's seat."""
        await live.run(command, lambda room: identity.seated(room, self.key))

    async def keeper(self) -> tuple[LiveRoom, Caller]:
        """For pins and notifications, which do not count as being at the table."""
        live = await self.room()
        return live, pins.keeper(live.room, self.key)

    async def seated(self) -> tuple[LiveRoom, Caller]:
        """The request counts as a sign of life."""
        live = await self.room()
        caller = await live.arrive(self.own_key())
        live.visit(caller.member.id)
        await self.site.hub.attend(live)
        return live, caller


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    body: Any  # its type, or None. The client's types are generated from this and `reply`
    reply: Any


ROUTES: list[Route] = []


class Done(msgspec.Struct):
    """The reply that has nothing to say."""


def route(*names: str, status: int = 200, body: Any = None, reply: Any = None) -> Callable[[H], H]:
    """Serves a handler at names such as "POST /api/rooms".

    A parameter called `asked` gets the decoded body. What the handler returns is sent as JSON,
    unless it is a response already. `body` and `reply` name the types that its signature does not.
    """

    def add(handler: H) -> H:
        hints = get_type_hints(handler)
        shapes = body or hints.get("asked"), reply or hints["return"]
        decoder = msgspec.json.Decoder(hints["asked"]) if "asked" in hints else None

        async def handle(request: web.Request) -> web.StreamResponse:
            asked = [wire.decode(await wire.read(request) or b"{}", decoder)] if decoder else []
            answer = await handler(Call(request), *asked)
            return answer if isinstance(answer, web.StreamResponse) else wire.json(answer, status)

        for method, path in map(str.split, names):
            ROUTES.append(Route(method, path, handle, *shapes))
        return handler

    return add
