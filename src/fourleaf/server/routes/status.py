"""What the server says about itself."""

from typing import Literal

from aiohttp import web
from msgspec import Struct

from fourleaf.rules import Refusal
from fourleaf.server import caller
from fourleaf.server.addresses import Reach, reach_of
from fourleaf.server.call import Call, route
from fourleaf.tunnel.keeper import State


class Health(Struct):
    status: Literal["ok"] = "ok"


@route("GET /healthz")
async def health(call: Call) -> Health:
    await call.store.db.check()
    return Health()


@route("GET /metrics")
async def metrics(call: Call) -> web.Response:
    """Only for callers that reach the server's own port, since it asks for no token."""
    if call.site.is_tunnelled(call.request) or caller.is_proxied(call.request):
        raise Refusal("not_found")
    text = call.site.metrics.text()
    return web.Response(body=text, headers={"Content-Type": "text/plain; version=0.0.4"})


class SiteView(Struct):
    build: str
    url: str | None
    reach: Reach
    sharing: State
    addresses: list[str]


@route("GET /api/site")
async def site(call: Call) -> SiteView:
    """With `after`, it answers once `sharing` is something else, or after a while."""
    site, request, after = call.site, call.request, call.request.query.get("after")
    await site.tunnel.wait_until(lambda: site.tunnel.state != after)
    url, reach = site.invitation_url, site.reach
    # Somebody who came from outside knows a better address than this machine's own.
    here = site.origin(request) + site.options.base
    is_proxied = site.options.proxies and caller.is_proxied(request)
    if site.is_tunnelled(request):
        url, reach = here, "anybody"
    elif is_proxied and not site.options.public_url and reach != "anybody":
        url, reach = here, reach_of(here)
    addresses = site.addresses if site.is_on_this_computer(request) else []
    return SiteView(site.assets.build, url, reach, site.tunnel.state, addresses)
