"""Link previews, short codes, keyrings and the one script."""

import sqlite3
from contextlib import closing
from html.parser import HTMLParser
from http.cookies import SimpleCookie
from pathlib import Path

import pytest

from fourleaf.live.timings import Timings
from fourleaf.people import keyrings, short_codes
from tests.rooms.test_ownership import claim, everybody_goes
from tests.support.client import Table, refused, request, seat_table
from tests.support.waiting import eventually


class Head(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.meta, self.tags = {}, set()
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "meta" and "content" in (given := dict(attributes)):
            self.meta[given.get("property") or given["name"]] = given["content"]


@pytest.mark.parametrize("name", ["Ann", '"><b>$lang</b>'])
def test_an_invitation_previews_with_a_picture_and_its_host_as_text(server, name):
    table = seat_table(server, [name])
    reply = request(server, "GET", f"/r/{table.room}")
    head = Head(reply.body)
    assert head.meta["og:title"] == f"{name} invites you" and "b" not in head.tags
    assert "noindex" in head.meta["robots"] and "noindex" in reply.headers["X-Robots-Tag"]
    picture = request(server, "GET", head.meta["og:image"].removeprefix(server.url))
    assert picture.body.startswith(b"\x89PNG")


def test_a_preview_is_in_the_rooms_language_and_no_way_round_the_limit_on_guesses(server):
    link = f"/r/{seat_table(server, 1, deck='de').room}"
    assert Head(request(server, "GET", link).body).meta["og:title"] == "Ann lädt dich ein"
    for _ in range(201):
        request(server, "GET", "/r/000000000000")
    assert Head(request(server, "GET", link).body).meta["og:title"] == "Fourleaf"


def find(server, digits):
    return request(server, "POST", "/api/short-codes", {"code": digits}).json()["room"]


def test_a_short_code_works_until_ten_minutes_after_everybody_has_gone(
    serve, either_database, clock
):
    table = seat_table(server := serve(either_database))
    digits = table.post("short-code", {}).json()["code"]
    assert len(digits) == 8 and table.post("short-code", {}).json()["code"] == digits
    assert find(server, f"{digits[:4]} {digits[4:]}") == table.room
    everybody_goes(table, clock)
    assert find(server, digits) == table.room
    clock.skip(10 * 60)
    assert table.post("short-code", {}).json()["code"] is None
    with refused("no_such_room", 404):
        find(server, digits)
    clock.skip(short_codes.LASTS)
    table.players[0].view()
    assert table.post("short-code", {}).json()["code"] != digits
    with refused("no_such_room", 404):
        find(server, digits)


def test_a_right_short_code_costs_no_guess(server):
    table = seat_table(server)
    digits = table.post("short-code", {}).json()["code"]
    assert {find(server, digits) for _ in range(70)} == {table.room}


def test_guesses_at_short_codes_are_limited(server):
    digits = seat_table(server).post("short-code", {}).json()["code"]
    guesses = [request(server, "POST", "/api/short-codes", {"code": "1"}) for _ in range(61)]
    assert [reply.status for reply in guesses[-3::2]] == [404, 429]
    with refused("slow_down"):
        find(server, digits)


def test_one_yes_lets_the_whole_group_back_in_for_half_an_hour(server, clock):
    table = seat_table(server, 4)
    ann, bob, cy, di = table
    everybody_goes(table, clock)
    ann.view()
    early, number = claim(table, bob)
    assert number and ann.send("welcome_back")["welcoming"]
    late, number = claim(table, cy)
    assert (early.view()["you"], late.view()["you"], bob.view()["you"], number) == (1, 2, 1, None)
    clock.skip(1800)
    ann.view()
    assert claim(table, di)[1] is not None


def save(server, memory, cookie=""):
    reply = request(server, "PUT", "/api/keyring", memory, headers={"Cookie": cookie})
    reply.json()
    [cookie] = SimpleCookie(reply.headers["Set-Cookie"]).values()
    return cookie


def keyring(server, cookie, method="GET"):
    return request(server, method, "/api/keyring", headers={"Cookie": f"fourleaf={cookie.value}"})


def test_a_keyring_is_stored_sealed_outlasts_a_long_absence_and_can_be_forgotten(serve, clock):
    server = serve(timings=Timings(idle=0.25))
    abandoned, memory = Table(server), {"rooms": [{"tokens": ["f00d" * 8]}]}
    abandoned.join("Ann")
    cookie = save(server, memory)
    assert cookie["httponly"] and int(cookie["max-age"]) > 365 * 86400
    stored = b"".join(file.read_bytes() for file in Path(server.database).parent.glob("0.db*"))
    assert b"f00df00d" not in stored and cookie.value.encode() not in stored
    clock.skip(200 * 86400)
    eventually(lambda: server.run(server.site.hub.store.load(abandoned.room)) is None)
    assert keyring(server, cookie).json() == memory
    assert save(server, {}, f"fourleaf={cookie.value}").value == cookie.value
    assert "Max-Age=0" in keyring(server, cookie, "DELETE").headers["Set-Cookie"]
    with refused("no_such_keyring", 404):
        request(server, "POST", "/api/keyring/open", {"secret": cookie.value}).json()
    with closing(sqlite3.connect(server.database)) as db:
        assert db.execute("SELECT body FROM documents WHERE length(body)").fetchall() == []


def test_a_browser_that_is_behind_cannot_save_over_a_keyring(server):
    jar = {"Cookie": f"fourleaf={(cookie := save(server, {'version': 2})).value}"}
    with refused("stale", 409):
        request(server, "PUT", "/api/keyring?read=1", {"version": 2, "a": 1}, headers=jar).json()
    request(server, "PUT", "/api/keyring?read=2", {"version": 3}, headers=jar).json()
    assert keyring(server, cookie).json() == {"version": 3}


def test_a_keyrings_link_is_stored_sealed_and_opens_once_within_ten_minutes(server, clock):
    memory = {"token": "f00d" * 8}
    first, late = (request(server, "POST", "/api/keyring/links", memory).json() for _ in range(2))
    stored = b"".join(file.read_bytes() for file in Path(server.database).parent.glob("0.db*"))
    assert b"f00df00d" not in stored and first["secret"].encode() not in stored
    assert request(server, "POST", "/api/keyring/open", first).json() == memory
    assert request(server, "POST", "/api/keyring/open", first).status == 404
    clock.skip(602)
    assert request(server, "POST", "/api/keyring/open", late).status == 404


def test_two_servers_on_one_host_keep_a_keyring_each_among_large_cookies(serve):
    one, two = serve(), serve()
    jar = ["other=" + "x" * 9000]
    for server in (one, two):
        cookie = save(server, {"port": server.port}, "; ".join(jar))
        jar.append(f"{cookie.key}={cookie.value}")
    for server in (one, two):
        kept = request(server, "GET", "/api/keyring", headers={"Cookie": "; ".join(jar)})
        assert kept.json() == {"port": server.port}


def test_keyrings_are_bounded_for_an_address_and_in_all(serve, monkeypatch):
    server, large = serve(), {"name": "x" * 60_000}
    first = save(server, large)
    with refused("slow_down"):
        for _ in range(40):
            save(server, large)
    server.restart()
    monkeypatch.setattr(keyrings, "MAX_IN_ALL", 2 * 2**20)
    with refused("keyrings_full", 503):
        save(server, {})
    assert save(server, large, f"{first.key}={first.value}").value == first.value


def test_a_secret_that_the_server_did_not_make_is_not_adopted(server):
    assert save(server, {}, f"fourleaf={'a' * 32}").value != "a" * 32
    with refused("too_large", 413):
        save(server, {"name": "x" * 70_000})
