"""The page, its files, and the small services that it uses."""

from typing import Annotated

import segno
from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder

from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.site import SITE

routes = web.RouteTableDef()

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


@routes.get("/")
@routes.get("/practice")
@routes.get("/daily")
@routes.get("/p")
@routes.get("/p/{puzzle}")
@routes.get("/r/{room}")
@routes.get("/r/{room}/screen")
async def page(request: web.Request) -> web.Response:
    response = request.app[SITE].assets.page.response(request, "no-cache")
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["Referrer-Policy"] = "no-referrer"  # a room's address is its key
    return response


@routes.get("/static/{build}/{name:.+}")
async def static(request: web.Request) -> web.Response:
    assets = request.app[SITE].assets
    asset = assets.files.get(request.match_info["name"])
    if asset is None:
        raise Refusal("not_found")
    current = request.match_info["build"] == assets.build
    return asset.response(request, "max-age=31536000, immutable" if current else "no-store")


class _QrText(Struct):
    text: Annotated[str, Meta(pattern=r"^[!-~]{1,200}\Z")]


_qr_text = Decoder(_QrText)


@routes.post("/api/qr")
async def qr_code(request: web.Request) -> web.Response:
    """A POST, because the text may hold a seat's token, which must stay out of any proxy's log."""
    site, text = request.app[SITE], (await wire.body(request, _qr_text)).text
    site.limits.work.spend(site.address(request))
    # A fixed mask skips the search for the best one, which is most of the work.
    code = segno.make_qr(text, error="l", mask=2)
    return wire.json({"rows": ["".join(map(str, row)) for row in code.matrix]})


async def to_home(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": request.app[SITE].options.base + "/"})
