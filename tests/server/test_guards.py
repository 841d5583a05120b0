"""Headers that the server sends, checks or ignores, and its metrics."""

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets import InvalidStatus
from websockets.sync.client import connect

from tests.support.client import refused, request, seat_table


@pytest.mark.parametrize("path", ["/", "/daily", "/r/room", "/r/room/screen", "/p/puzzle"])
def test_a_page_may_load_only_its_own_servers_files(server, path):
    headers = request(server, "GET", path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert {policy[rule] for rule in ("default-src", "base-uri", "frame-ancestors")} == {"'none'"}
    assert (policy["script-src"], policy["style-src"]) == ("'self'", "'self'")
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", ""])
def test_another_sites_page_is_refused(serve, origin):
    server = serve(public_url="https://clover.example")
    url = f"ws://127.0.0.1:{server.port}/api/rooms/{seat_table(server, 1).room}/ws"
    with pytest.raises(InvalidStatus, match="403"), connect(url, origin=origin, proxy=None):
        pass
    with refused("bad_origin", 403):
        request(server, "POST", "/api/rooms", {"name": "Ann"}, headers={"Origin": origin}).json()
    for own in (server.url, "https://clover.example"):
        with connect(url, origin=own, proxy=None):
            pass


@pytest.mark.parametrize(("proxies", "status"), [(0, 403), (1, 200)])
def test_a_forwarded_host_counts_only_behind_a_proxy(serve, proxies, status):
    headers = {"Origin": "https://clover.example", "X-Forwarded-Host": "clover.example"}
    assert request(serve(proxies=proxies), "GET", "/api/site", headers=headers).status == status


@pytest.mark.parametrize(
    ("proxies", "forwarded", "charged"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.1", "192.0.2.1"),
        (1, "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.66, 192.0.2.1, 192.0.2.2", "192.0.2.1"),
        (1, "2001:db8::1:2", "2001:db8::/64"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, "nonsense", "127.0.0.1"),
    ],
)
def test_a_forwarded_address_counts_only_as_far_as_it_is_trusted(
    serve, proxies, forwarded, charged
):
    server = serve(proxies=proxies)
    request(server, "POST", "/api/puzzles", headers={"X-Forwarded-For": forwarded}).json()
    assert list(server.site.limits.creations._full_at) == [charged]


def test_prometheus_can_read_the_metrics_and_they_name_no_room(server):
    table = seat_table(server)
    with table.host.socket() as ann:
        ann.send("start")
        with refused("game_running"):
            ann.send("start")
        text = request(server, "GET", "/metrics").body.decode()
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    for key in (
        ("fourleaf_rooms",),
        ("fourleaf_sockets",),
        ("fourleaf_command_seconds_count",),
        ("fourleaf_command_seconds_bucket", "+Inf"),
        ("fourleaf_refusals_total", "game_running"),
    ):
        assert samples[key] == 1, key
    assert table.room not in text
