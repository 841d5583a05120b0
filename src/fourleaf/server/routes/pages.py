"""The page, and its files."""

from contextlib import suppress
from html import escape

import msgspec
from aiohttp import web

from fourleaf.decks import builtin_names
from fourleaf.languages import LANGUAGES, REFEREED, WITH_BOTS, say
from fourleaf.rooms.views.public import door
from fourleaf.rules import Refusal
from fourleaf.server.assets import Asset
from fourleaf.server.call import Call, route
from fourleaf.server.routes import keyring
from fourleaf.server.site import SITE
from fourleaf.storage.contract import Unavailable

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# That page has to work with no other file, and holds nobody's text.
_AWAY_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; connect-src 'self'"
)


def _language(call: Call, otherwise: str = "en") -> str:
    asked = call.request.headers.get("Accept-Language", "")[:200].lower().split(",")
    tags = (tag.partition(";")[0].partition("-")[0].strip() for tag in asked)
    return next((tag for tag in (*tags, otherwise) if tag in LANGUAGES), "en")


def _page(call: Call, lang: str, title: str, robots: str, door: str = "") -> web.Response:
    site = call.site
    base, build = site.options.base, site.assets.build
    # A newcomer's name field needs only the first script, so the others must not slow it.
    is_newcomer = door and not keyring.secrets_in(call.request)
    fields = {
        "lang": lang,
        "build": build,
        "base": base,
        "static": f"{base}/static/{build}",
        "origin": site.origin(call.request),
        "languages": " ".join(LANGUAGES),
        "refereed": " ".join(REFEREED),
        "bots": " ".join(WITH_BOTS),
        "decks": " ".join(builtin_names()),
        "keyring": "kept" if keyring.secrets_in(call.request) else "",
        "fleeting": "yes" if site.is_tunnelled(call.request) else "",
        "robots": robots,
        "door": door,
        "shared": "main.js" if is_newcomer else "boards.js",
        "own": "main.js" if is_newcomer else "table.js" if door else "pages.js",
        "title": title,
        "description": say("home.tagline", {}, lang),
        "no_script": say("page.no_script", {}, lang),
        "too_old": say("page.too_old", {}, lang),
    }
    html = site.assets.templates["index.html"].substitute({k: escape(v) for k, v in fields.items()})
    # No referrer, since a room's address is its key.
    headers = {"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"}
    return _made(call, "index.html", html, headers | {"X-Robots-Tag": robots})


def _made(call: Call, name: str, text: str, headers: dict[str, str] | None = None) -> web.Response:
    """A file that is made for each request."""
    response = Asset.of(name, text.encode(errors="replace")).response(call.request, "no-cache")
    response.headers.update(headers or {})
    return response


@route("GET /", "GET /practice", "GET /daily", "GET /tv")
async def open_page(call: Call) -> web.Response:
    return _page(call, _language(call), "Fourleaf", "all")


@route("GET /p", "GET /p/{puzzle}", "GET /r/{room}/pins", "GET /r/{room}/pins/{puzzle}")
async def private_page(call: Call) -> web.Response:
    return _page(call, _language(call), "Fourleaf", "noindex, nofollow")


@route("GET /r/{room}", "GET /r/{room}/screen")
async def invitation(call: Call) -> web.Response:
    """Chat apps run no script, so the preview is written here. The door saves a round trip."""
    lang, title, shown = _language(call), "Fourleaf", ""
    with suppress(Refusal, Unavailable):  # the page says so itself
        live = await call.room()
        found = door(live.room, live.away, live.now())
        lang, shown = _language(call, found.language), msgspec.json.encode(found).decode()
        if call.request.path.endswith("/screen") and found.language in LANGUAGES:
            lang = found.language  # a TV follows the room
        if found.host is not None:
            title = say("page.invites", {"name": found.players[found.host].name}, lang)
    return _page(call, lang, title, "noindex, nofollow", shown)


def nothing_here(call: Call) -> web.Response:
    """The page again, which opens what a mangled address meant, or offers the way home."""
    response = _page(call, _language(call), "Fourleaf", "noindex, nofollow")
    response.set_status(404)
    return response


@route("GET /static/{build}/{name:.+}")
async def static(call: Call) -> web.Response:
    assets = call.site.assets
    asset = assets.files.get(call.request.match_info["name"])
    if asset is None:
        raise Refusal("not_found")
    current = call.request.match_info["build"] == assets.build
    return asset.response(call.request, "max-age=31536000, immutable" if current else "no-store")


@route("GET /service-worker.js")
async def service_worker(call: Call) -> web.Response:
    """At the top, because a worker looks after only the addresses below its own."""
    return call.site.assets.files["service-worker.js"].response(call.request, "no-cache")


@route("GET /away")
async def away(call: Call) -> web.Response:
    site, asked = call.site, call.request.query.get("lang", "")
    lang = asked if asked in LANGUAGES else "en"
    text = "away.ask_for_link" if site.is_tunnelled(call.request) else "away.text"
    html = site.assets.templates["away.html"].substitute(
        title=escape(say("away.title", {}, lang)),
        text=escape(say(text, {}, lang)),
        lang=lang,
        base=site.options.base,
        logo=site.assets.files["icon.svg"].plain.decode(),
    )
    return _made(call, "away.html", html, {"Content-Security-Policy": _AWAY_POLICY})


@route("GET /manifest.webmanifest")
async def manifest(call: Call) -> web.Response:
    site = call.site
    if site.is_tunnelled(call.request):  # an app would outlive its address
        return _made(call, "app.webmanifest", '{"display":"browser"}')
    home = f"{site.options.base}/"
    icons = [
        {
            "src": f"{home}static/{site.assets.build}/pictures/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {"name": "Fourleaf", "short_name": "Fourleaf", "display": "standalone", "icons": icons}
    app |= dict.fromkeys(("id", "start_url", "scope"), home)
    app |= dict.fromkeys(("background_color", "theme_color"), "#f5f0df")
    return _made(call, "app.webmanifest", msgspec.json.encode(app).decode())


async def to_home(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": request.app[SITE].options.base + "/"})
