"""Which address an invitation gets, who can open it, and who is told of the others."""

from unittest.mock import Mock

import ifaddr
import pytest
from aiohttp.test_utils import make_mocked_request

from fourleaf.server import addresses
from tests.support.client import request

MACHINES = {
    "Linux": ["wlp3s0 10.0.0.8/24", "tun0 192.168.200.6/24", "docker0 172.17.0.1/16"],
    "Linux on a cable": ["eth0 10.1.1.4/24", "virbr0 192.168.122.1/24", "work 100.70.1.2/32"],
    "macOS": ["en0 192.168.1.5/24", "bridge100 192.168.64.1/24", "utun4 10.8.0.2/24"],
    "Windows": [
        "Intel(R) Wi-Fi 6 AX201 192.168.0.12/24",
        "Microsoft Wi-Fi Direct Virtual Adapter 192.168.137.1/24",
        "Hyper-V Virtual Ethernet Adapter 172.28.0.1/20",
    ],
    "a VPN with a name of its own": ["enp1s0 10.0.0.8/24", "office 192.168.9.2/32"],
}


@pytest.mark.parametrize("machine", MACHINES)
def test_the_home_network_comes_first_and_useless_addresses_not_at_all(monkeypatch, machine):
    adapters = []
    for line in [*MACHINES[machine], "lo 127.0.0.1/8", "wlan1 169.254.3.4/16"]:
        name, _, network = line.rpartition(" ")
        address, prefix = network.split("/")
        ips = [ifaddr.IP(address, int(prefix), name), ifaddr.IP(("fd00::1", 0, 0), 64, name)]
        adapters.append(ifaddr.Adapter(name, name, ips))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters[::-1])
    assert addresses.of_this_machine(4) == [adapter.ips[0].ip for adapter in adapters[:-2]]


@pytest.mark.parametrize(
    ("url", "reach"),
    [
        ("http://localhost:4444", "computer"),
        ("http://[::1]:4444", "computer"),
        ("http://192.168.1.5:4444", "network"),
        ("http://den.local", "network"),
        ("http://den:4444", "network"),
        ("https://clover.example", "anybody"),
    ],
)
def test_a_public_url_reaches_as_far_as_its_host(serve, url, reach):
    site = request(serve(public_url=url), "GET", "/api/site").json()
    assert (site["url"], site["reach"], site["sharing"]) == (url, reach, "off")


def arriving(headers, peer="127.0.0.1", at="127.0.0.1"):
    ends = {"peername": (peer, 50000), "sockname": (at, 4444)}
    protocol = Mock(**ends, ssl_context=None)
    return make_mocked_request(
        "GET", "/", headers, protocol=protocol, transport=Mock(get_extra_info=ends.get)
    )


@pytest.mark.parametrize(
    ("peer", "at", "headers", "local"),
    [
        ("127.0.0.1", "127.0.0.1", {"Host": "localhost:4444"}, True),
        ("192.168.1.5", "192.168.1.5", {"Host": "192.168.1.5:4444"}, True),
        ("192.168.1.9", "192.168.1.5", {"Host": "192.168.1.5:4444"}, False),
        ("192.168.1.9", "192.168.1.5", {"Host": "localhost:4444"}, False),
        ("127.0.0.1", "127.0.0.1", {"Host": "other.example"}, False),
        ("127.0.0.1", "127.0.0.1", {"Host": "["}, False),
        ("127.0.0.1", "127.0.0.1", {"Host": "localhost", "X-Forwarded-For": "192.0.2.1"}, False),
    ],
)
def test_only_a_browser_on_this_computer_counts_as_one(server, peer, at, headers, local):
    assert server.site.is_on_this_computer(arriving(headers, peer, at)) is local


FORWARDED = {"Host": "den:4444", "X-Forwarded-Proto": "https", "X-Forwarded-Host": "a.example"}


@pytest.mark.parametrize(
    ("options", "headers", "origin"),
    [
        ({}, FORWARDED, "http://den:4444"),
        ({"proxies": 1}, FORWARDED, "https://a.example"),
        ({"public_url": "https://a.example/clover"}, {"Host": "a.example"}, "https://a.example"),
        ({"public_url": "https://a.example"}, {"Host": "den:4444"}, "http://den:4444"),
    ],
)
def test_the_origin_is_the_one_in_the_address_bar(serve, options, headers, origin):
    site, call = serve(**options).site, arriving(headers)
    assert (site.origin(call), site.is_https(call)) == (origin, origin.startswith("https"))
