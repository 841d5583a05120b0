"""The HTTP routes that help somebody in: QR codes and short codes."""

from typing import Annotated

import segno
from msgspec import Meta, Struct

from fourleaf.people import short_codes
from fourleaf.rules import Refusal
from fourleaf.server.call import Call, route


class QrText(Struct):
    text: Annotated[str, Meta(pattern=r"^[!-~]{1,200}\Z")]


class QrCode(Struct):
    rows: list[str]


@route("POST /api/qr")
async def qr_code(call: Call, asked: QrText) -> QrCode:
    """A POST, because the text may hold a seat's token, which must stay out of any proxy's log."""
    call.site.limits.work.spend(call.address)
    # A fixed mask skips the search for the best one, which is most of the work.
    code = segno.make_qr(asked.text, error="l", mask=2)
    return QrCode(["".join(map(str, row)) for row in code.matrix])


class ShortCode(Struct):
    code: str | None


@route("POST /api/rooms/{room}/short-code")
async def short_code(call: Call) -> ShortCode:
    live = await call.room()
    if not live.in_use:
        return ShortCode(None)
    return ShortCode(await short_codes.code_for(call.store, live.room.code, call.now))


class TypedCode(Struct):
    code: Annotated[str, Meta(max_length=40)]


class FoundRoom(Struct):
    room: str


@route("POST /api/short-codes")
async def room_for_short_code(call: Call, asked: TypedCode) -> FoundRoom:
    """Only a wrong code costs a guess. Each is paid for first, so a burst gets no further."""
    limits = call.site.limits
    limits.short_codes.spend(call.address)
    limits.all_short_codes.spend(None)
    room = await short_codes.room_for(call.store, asked.code, call.now)
    if not (await call.site.hub.open(room)).in_use:
        raise Refusal("no_such_room")
    limits.short_codes.refund(call.address)
    limits.all_short_codes.refund(None)
    return FoundRoom(room)
