"""Who is calling, and from which page."""

import ipaddress

from aiohttp import web

from fourleaf.rules import Refusal


def address_of(request: web.Request, proxies: int) -> str:
    """Each trusted proxy adds one address to X-Forwarded-For. Any before those could be lies."""
    hops = [request.remote or ""]
    if proxies:
        hops[:0] = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    try:
        address = ipaddress.ip_address(hops[max(0, len(hops) - 1 - proxies)].strip())
    except ValueError:
        return hops[-1]
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def require_own_origin(request: web.Request, proxies: int, public_url: str | None) -> None:
    """Browsers always name the page's origin; scripts name none."""
    origin = request.headers.get("Origin")
    if origin is None:
        return
    hosts = [request.headers.get("Host", ""), public_url or ""]
    if proxies:
        hosts.append(request.headers.get("X-Forwarded-Host", ""))
    if not _bare(origin) or _bare(origin) not in map(_bare, hosts):
        raise Refusal("bad_origin")


def _bare(url: str) -> str:
    return url.rpartition("://")[2].lower().removesuffix(":80").removesuffix(":443")
