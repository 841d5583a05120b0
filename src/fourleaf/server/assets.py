"""The browser client, read once and served from memory under a URL that changes with it."""

import gzip
import hashlib
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from posixpath import splitext
from string import Template
from typing import NamedTuple

import msgspec
from aiohttp import web

from fourleaf.languages import LANGUAGES
from fourleaf.languages.messages import catalogue_file
from fourleaf.server.bundle import bundle

# Stated outright: the system's table calls .js plain text on some Windows machines.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_STYLES = re.compile(r'^@import "(.+)";', re.MULTILINE)
_CSS_COMMENT = re.compile(rb"/\*.*?\*/|^ +|(?<=[;{}])\n|(?<=:) ", re.DOTALL | re.MULTILINE)
_NOT_SHOWN = ("page.", "push.", "kit.setup")  # messages that only the server says
_PACKED = (".png", ".woff2")


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    zipped: bytes

    @classmethod
    def of(cls, name: str, data: bytes) -> "Asset":
        zipped = data if name.endswith(_PACKED) else gzip.compress(data, mtime=0)
        return cls(_TYPES[splitext(name)[1]], data, zipped)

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
        sources = dict(_walk(Path(__file__).parents[1] / "web"))
        sources |= {f"locales/{tag}.json": _for_the_page(tag) for tag in LANGUAGES}
        self.build = hashlib.sha256(b"".join(sources.values())).hexdigest()[:10]
        self.templates, self.files = _packed(tuple(sources.items()))


@lru_cache
def _for_the_page(tag: str) -> bytes:
    messages = msgspec.json.decode(catalogue_file(tag))
    return msgspec.json.encode({k: m for k, m in messages.items() if not k.startswith(_NOT_SHOWN)})


@lru_cache(maxsize=1)  # for a process that starts many servers, as the tests do
def _packed(
    found: tuple[tuple[str, bytes], ...],
) -> tuple[Mapping[str, Template], Mapping[str, Asset]]:
    sources = dict(found)
    # Styles and modules are kept apart only to be read.
    styles = _STYLES.findall(sources.pop("styles.css").decode())
    sources["styles/all.css"] = _CSS_COMMENT.sub(b"", b"".join(map(sources.pop, styles)))
    sources |= bundle(sources)
    pages = [name for name in sources if name.endswith(".html")]
    templates = {name: Template(sources.pop(name).decode()) for name in pages}
    return templates, {name: Asset.of(name, data) for name, data in sources.items()}


def _walk(folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        if file.suffix in _TYPES:
            yield file.relative_to(folder).as_posix(), file.read_bytes()
