"""Being notified. None of them counts as being at the table."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from fourleaf.languages import LANGUAGES
from fourleaf.push.subscriptions import Device
from fourleaf.rooms.settings import LanguageTag
from fourleaf.server.call import Call, Done, route

_SITE_NAME = re.compile(r"https://(?:[a-z0-9-]{1,63}\.){1,8}[a-z][a-z0-9-]{1,62}(?=[:/]|\Z)")
_NO_CONTACT = "mailto:fourleaf@example.org"  # a signature must name somebody, even on localhost

_Auth = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?\Z")]


class PushKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?\Z")]
    auth: _Auth


class Endpoint(Struct):
    endpoint: str


class NewSubscription(Endpoint):
    keys: PushKeys
    lang: LanguageTag = "en"
    hidden: bool = False


class Renewal(Endpoint):
    keys: PushKeys
    was: _Auth


class ServerKey(Struct):
    key: str


@route("GET /api/push")
async def public_key(call: Call) -> ServerKey:
    return ServerKey(await call.site.notifier.courier.public_key())


@route("PUT /api/rooms/{room}/subscription")
async def subscribe(call: Call, asked: NewSubscription) -> Done:
    site, (live, caller) = call.site, await call.keeper()
    site.limits.subscribing.spend(caller.key)
    lang, keys = asked.lang if asked.lang in LANGUAGES else "en", asked.keys
    named = (
        _SITE_NAME.match(url or "") for url in (site.invitation_url, site.origin(call.request))
    )
    contact = next((found[0] for found in named if found), _NO_CONTACT)
    device = Device(asked.endpoint, keys.p256dh, keys.auth, lang, contact, asked.hidden)
    await site.notifier.subscribe(live, caller.key, device)
    return Done()


@route("POST /api/rooms/{room}/subscription/renewal")
async def renew(call: Call, asked: Renewal) -> Done:
    """It needs no token, since a service worker has none."""
    call.site.limits.subscribing.spend(call.address)
    live, keys = await call.room(), asked.keys
    await call.site.notifier.renew(live, asked.was, asked.endpoint, keys.p256dh, keys.auth)
    return Done()


@route("DELETE /api/rooms/{room}/subscription")
async def unsubscribe(call: Call, asked: Endpoint) -> Done:
    live, _ = await call.keeper()
    await call.site.notifier.unsubscribe(live, asked.endpoint)
    return Done()
