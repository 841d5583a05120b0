"""Puts the routes together, and turns every failure into a coded answer."""

from aiohttp import web
from aiohttp.typedefs import Handler

from fourleaf.puzzles.daily import Daily
from fourleaf.rooms.hub import Hub
from fourleaf.rooms.store import Store
from fourleaf.rules import Refusal
from fourleaf.server import api, pages, sockets, solo_api, wire
from fourleaf.server.assets import Assets
from fourleaf.server.site import SITE, Options, Site


def make_app(store: Store, options: Options) -> web.Application:
    app = web.Application(middlewares=[_answer])
    app[SITE] = Site(Hub(store, options.timings), Assets(), options, Daily(store))
    for module in (sockets, api, solo_api, pages):
        app.add_routes(module.routes)
    app.on_shutdown.append(_say_goodbye)
    return app


@web.middleware
async def _answer(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        response = await handler(request)
    except web.HTTPNotFound:
        response = wire.refuse(Refusal("not_found"))
    except web.HTTPMethodNotAllowed:
        response = wire.refuse(Refusal("wrong_method"))
    except Exception as error:
        if request.writer.output_size:
            raise  # an open socket can't take an HTTP answer
        response = wire.refuse(wire.refusal_for(error))
    if not response.prepared:
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers.setdefault("Cache-Control", "no-store")
    return response


async def _say_goodbye(app: web.Application) -> None:
    app[SITE].hub.close()
