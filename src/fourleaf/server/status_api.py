"""What the server says about itself."""

from aiohttp import web

from fourleaf.server import wire
from fourleaf.server.site import SITE

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[SITE].hub.store.check()
    return wire.json({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    text = request.app[SITE].metrics.text()
    return web.Response(body=text, headers={"Content-Type": "text/plain; version=0.0.4"})


@routes.get("/api/site")
async def site(request: web.Request) -> web.Response:
    site = request.app[SITE]
    return wire.json({"build": site.assets.build, "url": site.shared_url})
