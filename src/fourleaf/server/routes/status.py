"""What the server says about itself."""

from aiohttp import web

from fourleaf.rules import Refusal
from fourleaf.server import caller, wire
from fourleaf.server.addresses import reach_of
from fourleaf.server.site import SITE

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[SITE].hub.store.db.check()
    return wire.json({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    """Only for callers that reach the server's own port, since it asks for no token."""
    if request.app[SITE].is_tunnelled(request) or caller.is_proxied(request):
        raise Refusal("not_found")
    text = request.app[SITE].metrics.text()
    return web.Response(body=text, headers={"Content-Type": "text/plain; version=0.0.4"})


@routes.get("/api/site")
async def site(request: web.Request) -> web.Response:
    site = request.app[SITE]
    url, reach = site.invitation_url, site.reach
    # Somebody who came from outside knows a better address than this machine's own.
    here = site.origin(request) + site.options.base
    if site.is_tunnelled(request):
        url, reach = here, "anybody"
    elif (
        site.options.proxies
        and caller.is_proxied(request)
        and not site.options.public_url
        and reach != "anybody"
    ):
        url, reach = here, reach_of(here)
    return wire.json(
        {
            "build": site.assets.build,
            "url": url,
            "reach": reach,
            "sharing": site.tunnel.state,
            "addresses": site.addresses if site.is_on_this_computer(request) else [],
        }
    )
