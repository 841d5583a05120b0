"""What every handler shares."""

import logging
import time
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from aiohttp import web

from fourleaf.clock import Clock
from fourleaf.live.audience import Listener
from fourleaf.live.hub import Hub
from fourleaf.live.room import LiveRoom
from fourleaf.live.timings import Timings
from fourleaf.people.keyrings import Keyrings
from fourleaf.people.operator import Operator
from fourleaf.pinboard.listing import Pinboards
from fourleaf.push.notifier import Notifier
from fourleaf.push.services import Services
from fourleaf.puzzles.daily import Daily
from fourleaf.rooms.chat import Chat, React
from fourleaf.rooms.command import Sent
from fourleaf.rooms.game.dealing import Start
from fourleaf.rules import Refusal
from fourleaf.server import caller
from fourleaf.server.addresses import Reach, reach_of
from fourleaf.server.assets import Assets
from fourleaf.server.limits import Limits
from fourleaf.server.metrics import Metrics
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.store import Store
from fourleaf.tunnel.keeper import Patience, Tunnel
from fourleaf.work.bots import is_out_of_memory

_COMPLAIN_EVERY = 10  # seconds: a database that is away would otherwise fill the log
_log = logging.getLogger("fourleaf")


@dataclass(frozen=True, slots=True)
class Options:
    public_url: str | None = None  # how other devices reach this server, if not by its LAN address
    proxies: int = 0  # how many reverse proxies in front of it are trusted
    rate_limits: bool = True
    timings: Timings = field(default_factory=Timings)
    clock: Clock = field(default_factory=Clock)
    hello_seconds: float = 10  # also for a request's body
    heartbeat_seconds: float = 30  # also for a connection that sends no request
    share: bool = False  # whether to open a tunnel
    operator_secret: str | None = None  # with none, no browser can act for whoever runs it
    database: str = ""  # for that person's backups
    tunnel_patience: Patience = field(default_factory=Patience)
    push_services: Services = field(default_factory=Services)

    @property
    def base(self) -> str:
        """The path under which everything is served, such as "/clover". Empty at the root."""
        return urlsplit(self.public_url or "").path.rstrip("/")


class Site:
    def __init__(self, store: Store, options: Options) -> None:
        self.options = options
        self.assets = Assets()
        self.limits = Limits(options.clock, options.rate_limits)
        self.notifier = Notifier(store, options.push_services, options.clock, self.limits.notify)
        self.hub = Hub(store, options.timings, options.clock, self.notifier)
        self.keyrings = Keyrings(store, options.clock)
        self.operator = Operator(options.operator_secret)
        self.daily = Daily(store, options.clock)
        self.pinboards = Pinboards(store)
        self.metrics = Metrics(lambda: len(self.hub.rooms), lambda: self.limits.sockets)
        self.shared_url: str | None = None  # for invitations made on the server's own machine
        self.addresses: list[str] = []  # a URL for each of its networks, the likeliest first
        self.tunnel = Tunnel()
        self.arriving: set[Listener] = set()  # sockets that have not said hello yet
        self._complained = -float("inf")

    def held(self) -> int:
        """How many sockets and rooms are in memory."""
        return self.limits.sockets + len(self.hub.rooms)

    @property
    def invitation_url(self) -> str | None:
        if self.tunnel.state == "on":
            return f"{self.tunnel.url}{self.options.base}"
        return self.shared_url

    @property
    def reach(self) -> Reach:
        """Who can open the invitation's URL."""
        if self.tunnel.state == "on":
            return "anybody"
        if self.options.public_url:
            return reach_of(self.options.public_url)
        return "network" if self.shared_url else "computer"

    def is_tunnelled(self, request: web.Request) -> bool:
        """Judged by the port that it came to, which no header can claim."""
        return self.tunnel.end is not None and caller.arrived_at(request) == self.tunnel.end

    def address(self, request: web.Request) -> str:
        if self.is_tunnelled(request):
            return caller.address_behind_cloudflare(request)
        return caller.address_of(request, self.options.proxies)

    def origin(self, request: web.Request) -> str:
        """The scheme and host in the visitor's address bar, without the base path."""
        if self.is_tunnelled(request):
            return self.tunnel.url or f"https://{request.host}"
        return caller.origin_of(request, self.options.proxies, self.options.public_url)

    def require_own_origin(self, request: web.Request) -> None:
        if self.is_tunnelled(request):
            caller.require_own_origin(request, 0, self.tunnel.url)
        else:
            caller.require_own_origin(request, self.options.proxies, self.options.public_url)

    def is_on_this_computer(self, request: web.Request) -> bool:
        """The tunnel and proxies call from this computer too, but for somebody else."""
        relayed = self.is_tunnelled(request) or self.options.proxies
        return not relayed and caller.is_local(request)

    def is_https(self, request: web.Request) -> bool:
        return self.origin(request).startswith("https://")

    async def submit(self, live: LiveRoom, key: str, command: Sent, address: str) -> None:
        if isinstance(command, (Chat, React)):
            self.limits.chat.spend(key)
        elif isinstance(command, Start) and live.room.bot_seats:
            self.limits.work.spend(address)
        started = time.perf_counter()
        await live.submit(key, command)
        self.metrics.note_command(time.perf_counter() - started)
        if live.room.pinboard.unplayed:
            await self.pinboards.settle(live)

    def refusal_for(self, error: Exception) -> Refusal:
        """What to tell the caller. A failure that is not theirs goes to the log."""
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, Unavailable):
            refusal = Refusal("try_again")
            if time.monotonic() - self._complained > _COMPLAIN_EVERY:
                self._complained = time.monotonic()
                _log.warning("the database is unavailable: %s", error)
        elif is_out_of_memory(error):
            refusal = Refusal("out_of_memory")
            _log.error("a request ran out of memory", exc_info=error)
        else:
            refusal = Refusal("internal")
            _log.error("a request failed", exc_info=error)
        self.metrics.refusals[refusal.code] += 1
        return refusal


SITE = web.AppKey("site", Site)
