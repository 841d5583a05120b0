"""Puts the routes together, and turns every failure into a coded answer."""

from importlib import import_module
from pkgutil import iter_modules

from aiohttp import web
from aiohttp.typedefs import Handler

from fourleaf.rules import Refusal
from fourleaf.server import routes, wire
from fourleaf.server.call import ROUTES, Call
from fourleaf.server.routes import pages
from fourleaf.server.site import SITE, Options, Site
from fourleaf.storage.store import Store

# Importing a module of routes adds them to ROUTES.
for _module in iter_modules(routes.__path__):
    import_module(f"{routes.__name__}.{_module.name}")


def make_app(store: Store, options: Options) -> web.Application:
    app = web.Application(middlewares=[_answer])
    app[SITE] = Site(store, options)
    app.add_routes(web.route(one.method, options.base + one.path, one.handler) for one in ROUTES)
    if options.base:
        app.add_routes(web.get(one.path, one.handler) for one in ROUTES if one.path == "/healthz")
        app.router.add_get(options.base, pages.to_home)
    app.on_shutdown.append(_say_goodbye)
    return app


@web.middleware
async def _answer(request: web.Request, handler: Handler) -> web.StreamResponse:
    site = request.app[SITE]
    path = request.path.removeprefix(site.options.base)
    try:
        if not path.startswith("/static/"):
            site.limits.requests.spend(site.address(request))
        if path.startswith("/api/"):
            site.require_own_origin(request)
        response = await handler(request)
    except web.HTTPNotFound:
        wants_page = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if wants_page and not path.startswith("/api/"):
            response = pages.nothing_here(Call(request))
        else:
            response = wire.refuse(Refusal("not_found"))
    except web.HTTPMethodNotAllowed:
        response = wire.refuse(Refusal("wrong_method"))
    except Exception as error:
        if request.writer.output_size:
            raise  # an open socket can't take an HTTP answer
        response = wire.refuse(site.refusal_for(error))
    if not response.prepared:
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers.setdefault("Cache-Control", "no-store")
    return response


async def _say_goodbye(app: web.Application) -> None:
    await app[SITE].hub.close()
    for socket in app[SITE].arriving:
        socket.hang_up()
    await app[SITE].notifier.close()
