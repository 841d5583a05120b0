"""The HTTP routes of a keyring. Safari wipes a site's storage, but not a cookie from its server."""

import re
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Raw, Struct
from msgspec.json import Decoder

from fourleaf.live import keyrings, tokens
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.site import SITE

routes = web.RouteTableDef()

_COOKIE = "fourleaf"
_SECRET = r"^[0-9a-f]{32}\Z"


class _Link(Struct):
    secret: Annotated[str, Meta(pattern=_SECRET)]


_link, _memory = Decoder(_Link), Decoder(dict[str, Raw])


def secret_in(request: web.Request) -> str | None:
    secret = request.cookies.get(_COOKIE, "")
    return secret if re.match(_SECRET, secret) else None


def _with_cookie(request: web.Request, response: web.Response, secret: str) -> web.Response:
    site = request.app[SITE]
    response.set_cookie(
        _COOKIE,
        secret,
        max_age=keyrings.LASTS if secret else 0,
        path=f"{site.options.base}/",
        secure=site.is_https(request),
        httponly=True,
        samesite="Lax",  # an invitation is opened from another app
    )
    return response


async def _opened(request: web.Request, secret: str | None) -> web.Response:
    memory = await keyrings.read(request.app[SITE].hub.store, secret) if secret else None
    if memory is None:
        raise Refusal("no_such_keyring")
    return wire.json(memory)


@routes.get("/api/keyring")
async def own_keyring(request: web.Request) -> web.Response:
    return await _opened(request, secret_in(request))


@routes.post("/api/keyring/open")
async def linked_keyring(request: web.Request) -> web.Response:
    return await _opened(request, (await wire.body(request, _link)).secret)


@routes.put("/api/keyring")
async def save(request: web.Request) -> web.Response:
    site, memory = request.app[SITE], await wire.read(request, keyrings.MAX_KEYRING)
    wire.decode(memory, _memory)
    store, secret = site.hub.store, secret_in(request)
    if secret is None or await keyrings.read(store, secret) is None:
        site.limits.keyrings.spend(site.address(request))
        secret = tokens.new_token()
    counts_from = site.options.clock.now() + keyrings.LASTS - site.options.timings.abandoned
    await keyrings.write(store, secret, memory, counts_from)
    return _with_cookie(request, wire.json({"secret": secret}), secret)


@routes.delete("/api/keyring")
async def forget(request: web.Request) -> web.Response:
    if secret := secret_in(request):
        await keyrings.forget(request.app[SITE].hub.store, secret)
    return _with_cookie(request, wire.json({}), "")
