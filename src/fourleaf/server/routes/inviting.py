"""The HTTP routes that help somebody in: QR codes and short codes."""

from typing import Annotated

import segno
from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder

from fourleaf.people import short_codes
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.site import SITE

routes = web.RouteTableDef()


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


@routes.post("/api/rooms/{room}/short-code")
async def short_code(request: web.Request) -> web.Response:
    site = request.app[SITE]
    live = await site.room(request)
    now = site.options.clock.now()
    code = await short_codes.code_for(site.hub.store, live.room.code, now) if live.in_use else None
    return wire.json({"code": code})


class _Typed(Struct):
    code: Annotated[str, Meta(max_length=40)]


_typed = Decoder(_Typed)


@routes.post("/api/short-codes")
async def room_for_short_code(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await wire.body(request, _typed)
    # Right guesses count too, so that a burst of guesses at once gets no further than one by one.
    site.limits.short_codes.spend(site.address(request))
    site.limits.all_short_codes.spend(None)
    room = await short_codes.room_for(site.hub.store, asked.code, site.options.clock.now())
    if not (await site.hub.open(room)).in_use:
        raise Refusal("no_such_room")
    return wire.json({"room": room})
