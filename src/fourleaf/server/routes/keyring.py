"""The HTTP routes of a keyring. Safari wipes a site's storage, but not a cookie from its server."""

import re
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Raw, Struct
from msgspec.json import Decoder

from fourleaf.people import keyrings, tokens
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.site import SITE

routes = web.RouteTableDef()

_COOKIE = "fourleaf"
_MOST_COOKIES = 20
_SECRET = r"^[0-9a-f]{32}\Z"


class _Link(Struct):
    secret: Annotated[str, Meta(pattern=_SECRET)]


_link, _memory = Decoder(_Link), Decoder(dict[str, Raw])


def secrets_in(request: web.Request) -> list[str]:
    """Cookies ignore ports, so each server on this host may have left one."""
    named = (value for name, value in request.cookies.items() if name.startswith(_COOKIE))
    return [secret for secret in named if re.match(_SECRET, secret)][-_MOST_COOKIES:]


async def _own(request: web.Request) -> tuple[str, bytes] | None:
    """The secret of this browser's keyring, and what it holds."""
    for secret in secrets_in(request):
        if (memory := await request.app[SITE].keyrings.read(secret)) is not None:
            return secret, memory
    return None


def _set_cookie(request: web.Request, response: web.Response, secret: str, lasts: int) -> None:
    site = request.app[SITE]
    response.set_cookie(
        f"{_COOKIE}-{tokens.key_of(secret)[:8]}",
        secret if lasts else "",
        max_age=lasts,
        path=f"{site.options.base}/",
        secure=site.is_https(request),
        httponly=True,
        samesite="Lax",  # an invitation is opened from another app
    )


@routes.get("/api/keyring")
async def own_keyring(request: web.Request) -> web.Response:
    if (own := await _own(request)) is None:
        raise Refusal("no_such_keyring")
    return wire.json(own[1])


@routes.post("/api/keyring/open")
async def linked_keyring(request: web.Request) -> web.Response:
    memory = await request.app[SITE].keyrings.read((await wire.body(request, _link)).secret)
    if memory is None:
        raise Refusal("no_such_keyring")
    return wire.json(memory)


@routes.put("/api/keyring")
async def save(request: web.Request) -> web.Response:
    site, memory = request.app[SITE], await wire.read(request, keyrings.MAX_KEYRING)
    wire.decode(memory, _memory)
    secret, before = await _own(request) or (tokens.new_token(), b"")
    if (growth := len(memory) - len(before) + (0 if before else 1024)) > 0:
        site.limits.keyrings.spend(site.address(request), growth / 1024)
        await site.keyrings.make_space(growth * 4 // 3)  # sealed, it is a third larger
    await site.keyrings.write(secret, memory)
    response = wire.json({"secret": secret})
    _set_cookie(request, response, secret, keyrings.LASTS)
    return response


@routes.delete("/api/keyring")
async def forget(request: web.Request) -> web.Response:
    response = wire.json({})
    if own := await _own(request):
        await request.app[SITE].keyrings.forget(own[0])
        _set_cookie(request, response, own[0], 0)
    return response
