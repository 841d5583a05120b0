from concurrent.futures import ThreadPoolExecutor

import pytest

from fourleaf.puzzles import links
from tests.support.client import CLUES, Refused, answer_from, refused, request, spoiled


class Puzzle:
    def __init__(self, server):
        made = request(server, "POST", "/api/puzzles").json()
        self.server, self.token, self.path = server, made["token"], f"/api/puzzles/{made['puzzle']}"

    def look(self, token=None):
        return request(self.server, "GET", self.path, token=token).json()

    def post(self, route, token, **body):
        return request(self.server, "POST", f"{self.path}/{route}", body, token=token).json()


@pytest.fixture
def puzzle(server):
    return Puzzle(server)


def test_the_writer_sees_no_decoy_and_nobody_else_sees_anything_until_it_is_written(puzzle):
    own = puzzle.look(puzzle.token)
    assert (len(own["lying"]), own["clues"], own["solvers"]) == (4, None, [])
    with refused("puzzle_unwritten", 409):
        puzzle.look("friend")
    for route in ("rulings", "clues"):
        with refused("bad_token", 401):
            puzzle.post(route, "friend", name="Bob", clues=CLUES[0])


def test_the_referee_rules_and_a_puzzle_is_written_once(puzzle):
    keyword = puzzle.look(puzzle.token)["lying"][0][0]
    with refused("illegal_clue"):
        puzzle.post("clues", puzzle.token, name="Ann", clues=[keyword, *CLUES[0][1:]])
    for _ in range(2):
        assert puzzle.post("clues", puzzle.token, name="Ann", clues=CLUES[0])["clues"] == CLUES[0]
    with refused("already_written"):
        puzzle.post("clues", puzzle.token, name="Ann", clues=CLUES[1])


def test_friends_solve_it_later_and_the_writer_sees_how_they_did(server, puzzle):
    lying = puzzle.post("clues", puzzle.token, name="Ann", clues=CLUES[0])["lying"]
    server.restart()
    shown = puzzle.look()
    assert sorted(shown) == ["attempts", "cards", "clues", "lang", "writer"]
    answer = answer_from(lying, shown["cards"])
    puzzle.post("attempts", "bob", name="Bob", attempt=1, layout=answer)
    puzzle.post("attempts", "cy", name="Cy", attempt=1, layout=spoiled(answer, 1))
    solvers = puzzle.look(puzzle.token)["solvers"]
    assert [(solver["name"], solver.get("points")) for solver in solvers] == [
        ("Cy", None),
        ("Bob", 6),
    ]


def test_the_coach_refuses_an_answer_that_is_not_a_layout(server):
    cards = [[f"{card}{edge}" for edge in "abcd"] for card in range(5)]
    body = {"cards": cards, "clues": CLUES[0], "answer": [{"card": 9, "turn": 0}] * 4}
    with refused("malformed", 400):
        request(server, "POST", "/api/coach", body).json()


def test_racing_solvers_never_pass_the_limit_and_read_no_other_play(
    serve, either_database, monkeypatch
):
    monkeypatch.setattr(links, "MAX_SOLVERS", 3)
    puzzle = Puzzle(serve(either_database))
    lying = puzzle.post("clues", puzzle.token, name="Ann", clues=CLUES[0])["lying"]
    answer = answer_from(lying, puzzle.look()["cards"])

    def attempt(name):
        try:
            puzzle.post("attempts", name, name=name, attempt=1, layout=spoiled(answer, 1))
        except Refused as refusal:
            return refusal.code
        return name

    with monkeypatch.context() as patch, ThreadPoolExecutor(16) as pool:
        patch.delattr(type(puzzle.server.site.hub.store), "bodies")
        ends = list(pool.map(attempt, [f"solver{n}" for n in range(16)]))
        assert ends.count("too_many_solvers") == 13
        admitted = min(ends)
        assert attempt(admitted) == admitted
        assert puzzle.post("attempts", admitted, name="x", attempt=2, layout=answer)["points"] == 4
    assert len(puzzle.look(puzzle.token)["solvers"]) == 3


def test_a_writer_deletes_their_link_with_every_try(server):
    made = request(server, "POST", "/api/puzzles", {}).json()
    path, token = f"/api/puzzles/{made['puzzle']}", made["token"]
    request(server, "POST", f"{path}/clues", {"name": "Ann", "clues": CLUES[0]}, token=token).json()
    tried = {"attempt": 1, "layout": [{"card": n, "turn": 0} for n in range(4)], "name": "Bob"}
    request(server, "POST", f"{path}/attempts", tried, token="bob").json()
    with refused("bad_token"):
        request(server, "DELETE", path, token="bob").json()
    assert request(server, "DELETE", path, token=token).json() == {}
    with refused("no_such_puzzle"):
        request(server, "GET", path).json()
    assert server.run(server.site.hub.store.db.fetch("SELECT * FROM documents")) == []
