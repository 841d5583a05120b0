import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest

from fourleaf.cli import main
from fourleaf.live.sweeping import sweep
from fourleaf.pinboard import pins
from fourleaf.pinboard.listing import Pinboards
from fourleaf.storage.store import Store
from tests.rooms.test_own_words import RUSSIAN, upload
from tests.rooms.test_ownership import delete
from tests.support.client import CLUES, answer_from, refused, request, seat_table, spoiled
from tests.support.waiting import eventually

WEEK = 7 * 86400
NOTES = ["first", "", "<b>third</b>", ""]


def call(player, method, path, body=None):
    return request(player.server, method, f"/api/{path}", body, token=player.token).json()


def listed(player, query=""):
    return call(player, "GET", f"rooms/{player.room}/pins{query}")


class Pinned:
    def __init__(self, writer, clues=CLUES[0], notes=NOTES):
        self.code = call(writer, "POST", f"rooms/{writer.room}/pins")["puzzle"]
        self.lying = self.view(writer)["lying"]
        if clues:
            self.post(writer, "clues", clues=clues, notes=notes)

    def view(self, player):
        return call(player, "GET", f"puzzles/{self.code}")

    def post(self, player, route, **body):
        return call(player, "POST", f"puzzles/{self.code}/{route}", body)

    def attempt(self, player, number, right):
        layout = spoiled(answer_from(self.lying, self.view(player)["cards"]), right)
        return self.post(player, "attempts", attempt=number, layout=layout)

    def solve(self, player, points=6):
        self.attempt(player, 1, 4 if points == 6 else 0)
        return self.view(player) if points == 6 else self.attempt(player, 2, points)


@pytest.fixture
def table(serve, either_database):
    return seat_table(serve(either_database))


def test_each_of_the_others_solves_a_pin_alone_with_two_attempts(table):
    ann, bob, cy = table
    unwritten, first, second = Pinned(ann, None), Pinned(ann), Pinned(bob)
    assert (listed(cy)["waiting"], listed(ann)["waiting"]) == (2, 1)
    first.attempt(cy, 1, 2)
    assert first.view(ann)["solvers"][0]["attempts"][0]["right"] == [True, True, False, False]
    view = first.attempt(cy, 2, 3)
    assert (view["points"], view["notes"], view["writer"]) == (3, NOTES, "Ann")
    rows = [(pin["puzzle"], pin["writer"], pin["points"]) for pin in listed(cy)["pins"]]
    assert rows == [(second.code, bob.id, None), (first.code, ann.id, 3)]
    assert listed(ann)["solved"]["name"] == "Cy" and listed(cy)["waiting"] == 1
    with refused("spectator_silent"):
        first.post(ann, "attempts", attempt=1, layout=[{"card": n, "turn": 0} for n in range(4)])
    with refused("puzzle_unwritten"):
        unwritten.view(bob)
    with refused("bad_token", 401):
        first.view(seat_table(table.server, 1).host)


def test_a_pin_uses_the_rooms_words_decoys_and_referee(server):
    table = seat_table(server, decoys=3, strictness="relaxed")
    ann, bob, _ = table
    assert Pinned(ann, ["xqzzt", "a", "b", "c"]).view(bob)["clues"][0] == "xqzzt"
    upload(table, RUSSIAN, "use=alone")
    cards = Pinned(ann).view(bob)["cards"]
    assert len(cards) == 7 and {word for card in cards for word in card} <= set(RUSSIAN)


def test_nothing_of_a_pin_reaches_a_player_until_they_have_finished_it(server):
    table = seat_table(server)
    ann, bob, cy = table
    pin = Pinned(ann)
    pin.attempt(cy, 1, 1)

    def all_that_cy_gets():
        highlights = call(cy, "GET", f"rooms/{table.room}/highlights")
        view = {name: part for name, part in cy.view().items() if name != "pin_rev"}
        return (
            pin.view(cy),
            listed(cy),
            highlights,
            view,
            table.legends(),
            table.get("highlights").body,
        )

    before = all_that_cy_gets()
    pin.solve(bob)
    pin.post(bob, "applause", side=2)
    pin.post(bob, "applause", side=2)
    pin.post(bob, "lines", text="Ha!")
    assert all_that_cy_gets() == before and "third" not in repr(before)
    for route, body in (("applause", {"side": 0}), ("lines", {"text": "hm"})):
        with refused("not_finished", 403):
            pin.post(cy, route, **body)
    view = pin.attempt(cy, 2, 4)
    assert (view["applause"], view["lines"]) == ([0, 0, 1, 0], [{"name": "Bob", "text": "Ha!"}])
    assert [(s["name"], s["points"]) for s in view["solvers"]] == [("Cy", 4), ("Bob", 6)]
    assert [c["note"] for c in all_that_cy_gets()[2]["clues"]] == [NOTES[2]]


def test_a_week_goes_in_the_record_once_it_is_over_and_a_late_solve_adds_to_it(table, clock):
    ann, bob, cy = table
    clock.skip(-clock.now() % WEEK + 4 * 86400 + 60)  # to a Monday, as 1970 began on a Thursday
    first, second = Pinned(ann), Pinned(bob)
    first.solve(bob)
    second.solve(ann, 3)
    assert listed(ann)["week"] == {"total": 9, "maximum": 12} and table.legends() == []
    clock.skip(WEEK)
    table.server.restart()
    [week] = table.legends()
    assert (week["total"], week["maximum"], week["marks"]) == (9, 12, ["pinboard"])
    assert datetime.fromisoformat(week["date"]).weekday() == 6
    first.solve(cy, 2)
    assert table.legends() == [
        {**week, "total": 11, "maximum": 18, "players": ["Ann", "Bob", "Cy"]}
    ]


def test_pins_outlast_a_sweep_and_a_backup_and_go_with_their_room(table, serve, clock, tmp_path):
    ann, bob, _ = table
    pin, server = Pinned(ann), table.server
    pin.solve(bob)
    clock.skip(10**9)
    server.run(sweep(server.site.hub.store, {}))
    assert main(["backup", "--db", server.database, str(tmp_path / "copy.db")]) == 0
    assert delete(ann) == {}
    with refused("no_such_puzzle"):
        pin.view(bob)
    assert main(["backup", "--db", server.database, str(tmp_path / "after.db")]) == 0
    with closing(sqlite3.connect(tmp_path / "after.db")) as db:
        assert db.execute("SELECT folder FROM documents").fetchall() == []
    bob.server = serve(tmp_path / "copy.db")
    assert pin.view(bob)["points"] == 6


def test_a_list_kept_up_change_by_change_is_the_same_as_one_read_afresh(table):
    ann, bob, cy = table
    first, second, third = Pinned(ann), Pinned(ann), Pinned(bob)

    def lists():
        return [listed(one, query) for one in table for query in ("", "?limit=1", "?limit=9")]

    for change in (
        lambda: first.solve(bob),
        lambda: second.solve(cy, 2),
        lambda: third.solve(ann, 3),
        lambda: first.post(bob, "applause", side=1),
        lambda: first.solve(cy, 4),
        lambda: second.post(cy, "lines", text="Ha!"),
        lambda: call(ann, "DELETE", f"puzzles/{second.code}"),
        lambda: Pinned(cy),
    ):
        lists()
        change()
    kept_up = lists()
    assert [(row["name"], row["points"]) for row in kept_up[8]["pins"]] == [
        ("Bob", None),
        ("Cy", None),
        ("Ann", 4),
    ]
    assert kept_up[0]["week"] == {"total": 13, "maximum": 18}
    assert [(news["name"], news["kind"]) for news in kept_up[0]["news"]] == [("Cy", "solved")]
    table.server.restart()
    assert lists() == kept_up


def test_a_crowd_that_asks_together_has_the_pins_read_once(server, monkeypatch):
    ann, reads, bodies = seat_table(server).host, [], Store.bodies
    Pinned(ann)

    async def slowly(store, folder):
        reads.append(folder)
        await asyncio.to_thread(eventually, lambda: len(asked) == 5)
        return await bodies(store, folder)

    asked, of = [], Pinboards.of
    monkeypatch.setattr(Store, "bodies", slowly)
    monkeypatch.setattr(Pinboards, "of", lambda *given: asked.append(given) or of(*given))
    with ThreadPoolExecutor(5) as pool:
        assert [listing["count"] for listing in pool.map(listed, [ann] * 5)] == [1] * 5
    assert len(reads) == 1


def test_a_full_pinboard_is_refused_clearly(table, monkeypatch):
    monkeypatch.setattr(pins, "MAX_PINS", 1)
    Pinned(table.host)
    with refused("too_many_pins", 409):
        Pinned(table.host)


def test_opening_a_room_and_playing_in_it_read_no_pin(server, monkeypatch):
    table = seat_table(server)
    Pinned(table.host).solve(table.players[1])
    server.restart()
    monkeypatch.setattr(server.site.hub.store, "bodies", None)
    monkeypatch.setattr(server.site.hub.store, "document", None)
    assert table.play_game()["total"] == 18


def test_daily_results_are_shown_only_between_those_who_finished_and_chose_to(server):
    table, today = seat_table(server), datetime.now(UTC).date()
    ann, bob, _ = table
    path = f"rooms/{table.room}/dailies/{today}"
    answer = [
        {"card": p.card, "turn": p.turn} for p in server.run(server.site.daily.board(today)).answer
    ]
    for player in (ann, bob):
        with refused("not_finished"):
            call(player, "PUT", path, {"solver": player.token})
        call(player, "POST", f"daily/{today}/attempts", {"attempt": 1, "layout": answer})
        results = call(player, "PUT", path, {"solver": player.token})["results"]
    assert [(result["name"], result["points"]) for result in results] == [("Ann", 6), ("Bob", 6)]
    assert call(ann, "DELETE", path) == {"results": []}
    assert len(call(bob, "PUT", path, {"solver": bob.token})["results"]) == 1


def test_a_room_has_a_name_and_says_when_a_game_is_starting(server, clock):
    ann, bob, _ = seat_table(server)
    assert ann.send("configure", title=" Sunday  lot")["settings"]["title"] == "Sunday lot"
    with refused("title_too_long"):
        ann.send("configure", title="x" * 41)
    assert not listed(bob)["starting"] and bob.send("call")["called"]
    assert (listed(ann, "?limit=0")["title"], listed(ann)["starting"]) == ("Sunday lot", True)
    clock.skip(3600)
    assert not listed(ann)["starting"]
