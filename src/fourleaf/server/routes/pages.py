"""The page, and its files."""

from contextlib import suppress
from html import escape

import msgspec
from aiohttp import web

from fourleaf.decks import builtin_names
from fourleaf.languages import LANGUAGES, REFEREED, say
from fourleaf.rooms import roles, words
from fourleaf.rules import Refusal
from fourleaf.server.assets import Asset
from fourleaf.server.routes import keyring
from fourleaf.server.site import SITE
from fourleaf.storage.contract import Unavailable

routes = web.RouteTableDef()

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# That page has to work with no other file, and holds nobody's text.
_AWAY_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; connect-src 'self'"
)


def _language(request: web.Request, otherwise: str = "en") -> str:
    asked = request.headers.get("Accept-Language", "")[:200].lower().split(",")
    tags = (tag.partition(";")[0].partition("-")[0].strip() for tag in asked)
    return next((tag for tag in (*tags, otherwise) if tag in LANGUAGES), "en")


def _page(request: web.Request, lang: str, title: str, robots: str, view: str = "") -> web.Response:
    site = request.app[SITE]
    base, build = site.options.base, site.assets.build
    fields = {
        "lang": lang,
        "build": build,
        "base": base,
        "static": f"{base}/static/{build}",
        "origin": site.origin(request),
        "languages": " ".join(LANGUAGES),
        "refereed": " ".join(REFEREED),
        "bots": " ".join(tag for tag, language in LANGUAGES.items() if language.has_bots),
        "decks": " ".join(builtin_names()),
        "keyring": "kept" if keyring.secrets_in(request) else "",
        "robots": robots,
        "view": view,
        # A newcomer's name field needs only the first script, so the other must not slow it.
        "soon": "main.js" if view and not keyring.secrets_in(request) else "rest.js",
        "title": title,
        "description": say("home.tagline", {}, lang),
        "no_script": say("page.no_script", {}, lang),
        "too_old": say("page.too_old", {}, lang),
    }
    html = site.assets.templates["index.html"].substitute({k: escape(v) for k, v in fields.items()})
    response = Asset.of("index.html", html.encode(errors="replace")).response(request, "no-cache")
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["Referrer-Policy"] = "no-referrer"  # a room's address is its key
    response.headers["X-Robots-Tag"] = robots
    return response


@routes.get("/")
@routes.get("/practice")
@routes.get("/daily")
@routes.get("/tv")
async def open_page(request: web.Request) -> web.Response:
    return _page(request, _language(request), "Fourleaf", "all")


@routes.get("/p")
@routes.get("/p/{puzzle}")
@routes.get("/r/{room}/screen")
@routes.get("/r/{room}/pins/{puzzle}")
async def private_page(request: web.Request) -> web.Response:
    return _page(request, _language(request), "Fourleaf", "noindex, nofollow")


@routes.get("/r/{room}")
async def invitation(request: web.Request) -> web.Response:
    """Chat apps run no script, so the preview is written here. The view saves a round trip."""
    lang, title, view = _language(request), "Fourleaf", ""
    with suppress(Refusal, Unavailable):  # the page says so itself
        live = await request.app[SITE].room(request)
        lang = _language(request, words.language(live.room))
        view = live.view(None, wants_record=False).decode()
        if (host := roles.host_seat(live.room, live.away)) is not None:
            title = say("page.invites", {"name": live.room.players[host].name}, lang)
    return _page(request, lang, title, "noindex, nofollow", view)


@routes.get("/static/{build}/{name:.+}")
async def static(request: web.Request) -> web.Response:
    assets = request.app[SITE].assets
    asset = assets.files.get(request.match_info["name"])
    if asset is None:
        raise Refusal("not_found")
    current = request.match_info["build"] == assets.build
    return asset.response(request, "max-age=31536000, immutable" if current else "no-store")


@routes.get("/service-worker.js")
async def service_worker(request: web.Request) -> web.Response:
    """At the top, because a worker looks after only the addresses below its own."""
    return request.app[SITE].assets.files["service-worker.js"].response(request, "no-cache")


@routes.get("/away")
async def away(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], request.query.get("lang", "")
    lang = asked if asked in LANGUAGES else "en"
    html = site.assets.templates["away.html"].substitute(
        {name: escape(say(f"away.{name}", {}, lang)) for name in ("title", "text")},
        lang=lang,
        base=site.options.base,
        logo=site.assets.files["icon.svg"].plain.decode(),
    )
    response = Asset.of("away.html", html.encode()).response(request, "no-cache")
    response.headers["Content-Security-Policy"] = _AWAY_POLICY
    return response


@routes.get("/manifest.webmanifest")
async def manifest(request: web.Request) -> web.Response:
    site = request.app[SITE]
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
    return Asset.of("app.webmanifest", msgspec.json.encode(app)).response(request, "no-cache")


async def to_home(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": request.app[SITE].options.base + "/"})
