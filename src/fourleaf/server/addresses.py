"""This machine's network addresses, and who can open a link to one."""

import re
from ipaddress import ip_address, ip_network
from typing import Literal
from urllib.parse import urlsplit

import ifaddr

Reach = Literal["computer", "network", "anybody"]

# Linux and macOS have short names for adapters, and Windows has descriptions.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|ipsec|lxc|lxd|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|anyconnect|hamachi|lynx|mullvad|tailscale|tunnel|virtual|vpn|warp|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOME_ROUTERS = ip_network("192.168.0.0/16")
_OVERLAYS = ip_network("100.64.0.0/10")  # Tailscale and its like
_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box")


def of_this_machine(version: int) -> list[str]:
    """The likeliest home Wi-Fi first. The default route won't do, since a VPN takes it over."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    ranked = []
    for adapter in adapters:
        for entry in adapter.ips:
            address = ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            if address.version != version or address.is_loopback or address.is_link_local:
                continue
            doubts = (
                bool(_VIRTUAL.search(adapter.nice_name)) or address in _OVERLAYS,
                entry.network_prefix == address.max_prefixlen,  # it has no neighbours
                not _WIRELESS.search(adapter.nice_name),
                address not in _HOME_ROUTERS,
            )
            ranked.append((doubts, str(address)))
    ranked.sort(key=lambda pair: pair[0])
    return list(dict.fromkeys(address for _, address in ranked))


def reach_of(url: str) -> Reach:
    """Judged by the host's name alone: nothing is looked up."""
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        host = ""
    try:
        address = ip_address(host)
    except ValueError:
        if host.rpartition(".")[2] == "localhost":
            return "computer"
        return "network" if "." not in host or host.endswith(_HOME_SUFFIXES) else "anybody"
    return "computer" if address.is_loopback else "anybody" if address.is_global else "network"
