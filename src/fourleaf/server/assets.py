"""The browser client, read once and served from memory under a URL that changes with it."""

import gzip
import hashlib
import re
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from posixpath import dirname, join, normpath, splitext
from typing import NamedTuple

from aiohttp import web

from fourleaf.decks import builtin_names
from fourleaf.languages import LANGUAGES, REFEREED
from fourleaf.languages.messages import catalogue_file

# Stated outright: the system's table calls .js plain text on some Windows machines.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_STYLES = re.compile(r'^@import "(.+)";', re.MULTILINE)
_IMPORTS = re.compile(r'^(?:import|export|\}) [^;]*?from "(\.[^"]+)";', re.MULTILINE)


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    zipped: bytes

    @classmethod
    def of(cls, name: str, data: bytes) -> "Asset":
        return cls(_TYPES[splitext(name)[1]], data, gzip.compress(data, mtime=0))

    def response(self, request: web.Request, cache: str) -> web.Response:
        headers = {"Content-Type": self.content_type, "Cache-Control": cache}
        if len(self.zipped) >= len(self.plain):
            return web.Response(body=self.plain, headers=headers)
        headers["Vary"] = "Accept-Encoding"
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.plain, headers=headers)
        return web.Response(body=self.zipped, headers={**headers, "Content-Encoding": "gzip"})


class Assets:
    def __init__(self) -> None:
        sources = dict(_walk(files("fourleaf") / "web"))
        sources |= {f"locales/{tag}.json": catalogue_file(tag) for tag in LANGUAGES}
        self.build = hashlib.sha256(b"".join(sources.values())).hexdigest()[:10]
        # One request for all the styles. They are kept apart only to be read.
        styles = _STYLES.findall(sources.pop("styles.css").decode())
        sources["styles/all.css"] = b"\n".join(sources.pop(name) for name in styles)
        self.page = Asset.of("index.html", self._fill_page(sources))
        self.files = {name: Asset.of(name, data) for name, data in sources.items()}

    def _fill_page(self, sources: dict[str, bytes]) -> bytes:
        # Named up front, the modules load at once instead of one level of imports at a time.
        modules = ["main.js"]
        for module in modules:
            for relative in _IMPORTS.findall(sources[module].decode()):
                if (name := normpath(join(dirname(module), relative))) not in modules:
                    modules.append(name)
        links = "".join(f'<link rel="modulepreload" href="/static/BUILD/{m}">' for m in modules)
        page = sources.pop("index.html").decode().replace("<!-- modules -->", links)
        lists = {"DECKS": builtin_names(), "LANGUAGES": LANGUAGES, "REFEREED": REFEREED}
        for name, tags in lists.items():
            page = page.replace(name, " ".join(tags))
        return page.replace("BUILD", self.build).encode()


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif splitext(entry.name)[1] in _TYPES:
            yield prefix + entry.name, entry.read_bytes()
