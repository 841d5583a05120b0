"""The HTTP routes for being notified. None of them counts as being at the table."""

import re
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder

from fourleaf.languages import LANGUAGES
from fourleaf.live.room import LiveRoom
from fourleaf.push.subscriptions import Device
from fourleaf.rooms.fields import LanguageTag
from fourleaf.server import wire
from fourleaf.server.site import SITE

routes = web.RouteTableDef()

_SITE_NAME = re.compile(r"https://(?:[a-z0-9-]{1,63}\.){1,8}[a-z][a-z0-9-]{1,62}(?=[:/]|\Z)")
_NO_CONTACT = "mailto:fourleaf@example.org"  # a signature must name somebody, even on localhost


class _Keys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?\Z")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?\Z")]


class _Endpoint(Struct):
    endpoint: str


class _Subscription(_Endpoint):
    keys: _Keys
    lang: LanguageTag = "en"
    hidden: bool = False


_endpoint, _subscription = Decoder(_Endpoint), Decoder(_Subscription)


@routes.get("/api/push")
async def public_key(request: web.Request) -> web.Response:
    return wire.json({"key": await request.app[SITE].notifier.courier.public_key()})


@routes.put("/api/rooms/{room}/subscription")
async def subscribe(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await wire.body(request, _subscription)
    live, key = await _own_room(request), wire.key(request)
    site.limits.subscribing.spend(key)
    lang = asked.lang if asked.lang in LANGUAGES else "en"
    keys, contact = asked.keys, _contact(request)
    device = Device(asked.endpoint, keys.p256dh, keys.auth, lang, contact, asked.hidden)
    await site.notifier.subscribe(live, key, device)
    return wire.json({})


@routes.delete("/api/rooms/{room}/subscription")
async def unsubscribe(request: web.Request) -> web.Response:
    asked = await wire.body(request, _endpoint)
    await request.app[SITE].notifier.unsubscribe(await _own_room(request), asked.endpoint)
    return wire.json({})


async def _own_room(request: web.Request) -> LiveRoom:
    live = await request.app[SITE].room(request, wire.key_if_any(request))
    # An owner who was taken off the table does not sit down again just by hiding a page.
    if not live.room.is_owner(key := wire.key(request)):
        await live.player_for(key)
    return live


def _contact(request: web.Request) -> str:
    site = request.app[SITE]
    named = (_SITE_NAME.match(url or "") for url in (site.invitation_url, site.origin(request)))
    return next((found[0] for found in named if found), _NO_CONTACT)
