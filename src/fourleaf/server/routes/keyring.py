"""A browser's keyring. Safari wipes a site's storage, but not a cookie from its server."""

import re

from aiohttp import web
from msgspec import Raw, Struct
from msgspec.json import Decoder

from fourleaf.people import keyrings, tokens
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.call import Call, Done, route
from fourleaf.server.routes.shapes import NewToken

_COOKIE = "fourleaf"
_MOST_COOKIES = 20

_memory = Decoder(dict[str, Raw])


class Secret(Struct):
    secret: NewToken


def secrets_in(request: web.Request) -> list[str]:
    """Cookies ignore ports, so each server on this host may have left one."""
    named = (value for name, value in request.cookies.items() if name.startswith(_COOKIE))
    return [secret for secret in named if re.fullmatch("[0-9a-f]{32}", secret)][-_MOST_COOKIES:]


async def _own(call: Call) -> tuple[str, bytes] | None:
    """The secret of this browser's keyring, and what it holds."""
    for secret in secrets_in(call.request):
        if (memory := await call.site.keyrings.read(secret)) is not None:
            return secret, memory
    return None


def _with_cookie(call: Call, reply: Struct, secret: str, lasts: int) -> web.Response:
    response = wire.json(reply)
    response.set_cookie(
        f"{_COOKIE}-{tokens.key_of(secret)[:8]}",
        secret if lasts else "",
        max_age=lasts,
        path=f"{call.site.options.base}/",
        secure=call.site.is_https(call.request),
        httponly=True,
        samesite="Lax",  # an invitation is opened from another app
    )
    return response


@route("GET /api/keyring", reply="Record<string, unknown>")
async def own_keyring(call: Call) -> bytes:
    if (own := await _own(call)) is None:
        raise Refusal("no_such_keyring")
    return own[1]


@route("POST /api/keyring/open", reply="Record<string, unknown>")
async def linked_keyring(call: Call, asked: Secret) -> bytes:
    if (memory := await call.site.keyrings.take(asked.secret, call.now)) is None:
        raise Refusal("no_such_keyring")
    return memory


async def _sent(call: Call, before: bytes) -> bytes:
    """The keyring in the request, if there is space for what it adds."""
    memory = await wire.read(call.request, keyrings.MAX_KEYRING)
    wire.decode(memory, _memory)
    if (growth := len(memory) - len(before) + (0 if before else 1024)) > 0:
        call.site.limits.keyrings.spend(call.address, growth / 1024)
        await call.site.keyrings.make_space(growth * 4 // 3)  # sealed, it is a third larger
    return memory


class _Save(Struct):
    read: int | None = None  # the `version` of the keyring that this one was merged with


@route("PUT /api/keyring", body="object", reply=Secret)
async def save(call: Call) -> web.Response:
    read, own = call.query(_Save).read, await _own(call)
    if read and own is None:
        raise Refusal("no_such_keyring")  # another browser with this cookie has had it forgotten
    secret, before = own or (tokens.new_token(), b"")
    await call.site.keyrings.write(secret, await _sent(call, before), read)
    return _with_cookie(call, Secret(secret), secret, keyrings.LASTS)


@route("POST /api/keyring/links", body="object", status=201)
async def link(call: Call) -> Secret:
    """A copy for another device, which opens once and not for long."""
    secret = tokens.new_token()
    await call.site.keyrings.lend(secret, await _sent(call, b""), call.now)
    return Secret(secret)


@route("DELETE /api/keyring", reply=Done)
async def forget(call: Call) -> web.Response:
    if (own := await _own(call)) is None:
        return wire.json(Done())
    await call.site.keyrings.forget(own[0])
    return _with_cookie(call, Done(), own[0], 0)
