import gzip
import re

import pytest

from tests.support.client import CLUES, Player, Table, refused, request, seat_table
from tests.support.local import names


def test_the_server_says_when_it_is_ready(server):
    assert request(server, "GET", "/healthz").status == 200


@pytest.mark.parametrize("path", ["/", "/practice", "/r/abc", "/r/abc/screen"])
def test_every_page_is_html_that_keeps_its_address_to_itself(server, path):
    reply = request(server, "GET", path)
    assert (reply.status, reply.headers.get_content_type()) == (200, "text/html")
    assert reply.headers["Referrer-Policy"] == "no-referrer"
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


def test_scripts_are_typed_and_cached_only_under_the_current_build(server):
    build = request(server, "GET", "/api/site").json()["build"]
    assert f"/static/{build}/main.js".encode() in request(server, "GET", "/").body
    current, old = (request(server, "GET", f"/static/{b}/main.js") for b in (build, "old"))
    assert current.headers.get_content_type() == "text/javascript"
    assert "immutable" in current.headers["Cache-Control"]
    assert old.headers["Cache-Control"] == "no-store"


def test_a_page_is_compressed_for_those_who_ask(server):
    zipped = request(server, "GET", "/", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(zipped.body) == request(server, "GET", "/").body


def test_the_site_names_the_address_for_invitations(serve):
    server = serve(public_url="https://fourleaf.example")
    assert request(server, "GET", "/api/site").json()["url"] == "https://fourleaf.example"


def test_a_qr_code_is_a_square_with_a_finder_in_its_corner(server):
    rows = request(server, "POST", "/api/qr", {"text": "http://a/r/b"}).json()["rows"]
    assert {len(row) for row in rows} == {len(rows)}
    assert [row[:8] for row in rows[:2]] == ["11111110", "10000010"]


def test_the_creator_is_the_host_and_seats_go_in_order_of_joining(server):
    created = request(server, "POST", "/api/rooms", {"name": "Ann", "decoys": 3})
    room = created.json()["room"]
    joined = request(server, "POST", f"/api/rooms/{room}/seats", {"name": "Bob"})
    assert re.fullmatch("[0-9a-z]{12}", room)
    for seat, reply in enumerate((created, joined)):
        assert (reply.status, set(reply.json())) == (201, {"room", "token"})
        view = Player(server, **reply.json()).view()
        assert (view["phase"], view["you"], view["host"]) == ("lobby", seat, 0)
        assert view["settings"]["decoys"] == 3


def test_a_code_can_be_typed_with_capitals_dashes_and_look_alikes(server, monkeypatch):
    monkeypatch.setattr("fourleaf.people.link_codes.new_code", lambda: "011abcdefghj")
    seat_table(server)
    assert Table(server, "OIL-ABC-DEF-GHJ").view()["room"] == "011abcdefghj"


def test_joining_again_with_ones_own_token_takes_no_second_seat(server):
    table = seat_table(server, 1)
    for _ in range(2):
        assert table.post("seats", {"name": "Bob", "token": "ab" * 16}).json()["token"] == "ab" * 16
    assert names(table.view()) == ["Ann", "Bob"]


def test_views_have_their_public_shape_in_every_phase(server):
    table = seat_table(server, decoys=2).start()
    ann, bob, _ = table
    view = bob.view()
    assert (view["phase"], view["you"]) == ("writing", 1)
    assert [len(card) for card in view["own"]["cards"]] == [4] * 4

    view = table.write_all().view()
    shown = view["table"]
    assert (view["phase"], view["total"], view["maximum"]) == ("guessing", 0, 18)
    assert (shown["spectator"], shown["decider"], shown["attempt"]) == (0, 1, 1)
    assert (shown["clues"], shown["slots"]) == (CLUES[0], [None] * 4)
    assert [len(card) for card in shown["cards"]] == [4] * 6
    assert not {"points", "answer"} & set(shown)

    view = bob.send("place", card=2, slot=0, turn=3)
    assert view["table"]["slots"][0] == {"card": 2, "turn": 3, "locked": False}
    assert view["table"]["rev"] > shown["rev"]

    answer = table.answer()
    shown = table.attempt(1)["table"]
    assert (shown["attempt"], shown["slots"]) == (2, [{**answer[0], "locked": True}, *[None] * 3])

    view = table.attempt(3)
    assert (view["phase"], view["table"]["points"], view["total"]) == ("reveal", 3, 3)
    assert view["table"]["answer"] == answer

    table.finish([6, 4])
    view = ann.view()
    assert (view["phase"], view["total"], view["maximum"]) == ("over", 13, 18)
    assert [legend["total"] for legend in view["legends"]] == [13]
    assert "table" not in view
    assert ann.send("start")["phase"] == "writing"


def test_the_record_is_served_as_json_as_csv_and_game_by_game(server):
    table = seat_table(server)
    view = table.play_game([6, 4, 1])
    assert table.legends() == view["legends"]
    assert [board["points"] for board in table.get("legends/1").json()["boards"]] == [6, 4, 1]
    export = table.get("legends.csv")
    assert export.headers.get_content_type() == "text/csv"
    assert export.headers.get_filename() == "record-of-legends.csv"
    assert b",3,1,11,18," in export.body


def test_a_score_from_the_box_has_no_recap_and_can_be_struck_out(server):
    table = seat_table(server)
    table.play_game()
    view = table.host.send("add_score", date="2020-02-02", players=["A", "B"], decoys=1, total=20)
    assert [legend["total"] for legend in view["legends"]] == [18, 20]
    with refused("no_such_recap", 404):
        table.get("legends/2").json()
    view = table.host.send("remove_score", number=2)
    assert view["legends"] == table.legends() == [view["ending"]["legend"]]
