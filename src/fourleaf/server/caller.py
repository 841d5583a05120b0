"""Who is calling, and from which page."""

import ipaddress
import logging
from urllib.parse import urlsplit
from weakref import WeakSet

from aiohttp import HttpVersion10, web

from fourleaf.rules import Refusal
from fourleaf.server.addresses import reach_of

_PROXY_HEADERS = (
    "Forwarded",
    "Via",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
)
_advised: WeakSet[web.Application] = WeakSet()  # servers that have logged the advice on origins
_log = logging.getLogger("fourleaf")


def address_of(request: web.Request, proxies: int) -> str:
    """Each trusted proxy adds one address to X-Forwarded-For. Any before those could be lies."""
    hops = [request.remote or ""]
    if proxies:
        hops[:0] = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    return _household(hops[max(0, len(hops) - 1 - proxies)]) or hops[-1]


def address_behind_cloudflare(request: web.Request) -> str:
    return _household(request.headers.get("CF-Connecting-IP", "")) or "tunnel"


def arrived_at(request: web.Request) -> tuple[str, int] | None:
    """Our end of the connection. aiohttp remembers it after the caller has gone."""
    end = request.protocol.sockname
    return (end[0], end[1]) if isinstance(end, tuple) else None


def is_proxied(request: web.Request) -> bool:
    """Whether a proxy relayed it. A bare nginx adds no header, but speaks HTTP/1.0."""
    return request.version == HttpVersion10 or any(h in request.headers for h in _PROXY_HEADERS)


def is_local(request: web.Request) -> bool:
    """From this computer, and under a name that no other site could have pointed at it."""
    end = arrived_at(request)
    if end is None or is_proxied(request):
        return False
    if ipaddress.ip_address(end[0]).is_loopback:
        return reach_of(f"//{request.host}") == "computer"
    return (
        request.remote == end[0] and request.host.removesuffix(f":{end[1]}").strip("[]") == end[0]
    )


def origin_of(request: web.Request, proxies: int, public_url: str | None) -> str:
    scheme, host = request.scheme, request.host
    if proxies:
        scheme = "https" if _first(request, "X-Forwarded-Proto").lower() == "https" else scheme
        host = _first(request, "X-Forwarded-Host") or host
    public = urlsplit(public_url or "")
    if public.netloc and _bare(public.netloc) == _bare(host):
        return f"{'https' if scheme == 'https' else public.scheme}://{public.netloc}"
    return f"{scheme}://{host}"


def _first(request: web.Request, header: str) -> str:
    return request.headers.get(header, "").partition(",")[0].strip()


def _household(text: str) -> str | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def require_own_origin(request: web.Request, proxies: int, public_url: str | None) -> None:
    """Refuses a request from another site's page. Browsers name the origin; scripts name none."""
    origin = request.headers.get("Origin")
    # Over HTTPS the browser compares the origins itself, which holds even if a proxy changes Host.
    if origin is None or request.headers.get("Sec-Fetch-Site") == "same-origin":
        return
    hosts = [request.headers.get("Host", ""), urlsplit(public_url or "").netloc]
    if proxies:
        hosts.append(request.headers.get("X-Forwarded-Host", ""))
    if not _bare(origin) or _bare(origin) not in map(_bare, hosts):
        if request.app not in _advised:
            _advised.add(request.app)
            _log.warning(
                "refused a request from a page at another address. If that page is Fourleaf's own, "
                "behind a proxy, set --public-url to the address in the browser, with its port"
            )
        raise Refusal("bad_origin")


def _bare(url: str) -> str:
    return url.rpartition("://")[2].lower().removesuffix(":80").removesuffix(":443")
