"""What every handler shares."""

from dataclasses import dataclass, field

from aiohttp import web

from fourleaf.puzzles.daily import Daily
from fourleaf.rooms.hub import Hub
from fourleaf.rooms.live import LiveRoom
from fourleaf.rooms.presence import Timings
from fourleaf.server.assets import Assets


@dataclass(frozen=True, slots=True)
class Options:
    public_url: str | None = None  # how other devices reach this server, if not by its LAN address
    timings: Timings = field(default_factory=Timings)
    hello_seconds: float = 10
    heartbeat_seconds: float = 30


@dataclass(slots=True)
class Site:
    hub: Hub
    assets: Assets
    options: Options
    daily: Daily
    shared_url: str | None = None  # for invitations made on the server's own machine

    async def room(self, request: web.Request) -> LiveRoom:
        return await self.hub.open(request.match_info["room"])


SITE = web.AppKey("site", Site)
