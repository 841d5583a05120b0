"""Databases as released versions wrote them. Never edit a dump: add one for each new format.

The tokens and codes are made up. Ann, Bob and Cy have finished a game and typed in a
score from the box. In their second game, the first board is in its second attempt. Format 2 adds a
pinned board that Bob has tried once, and a French daily.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fourleaf.cli import main
from tests.support.client import Player, Table, answer_from, request

FORMATS = Path(__file__).parent / "formats"


def holds(value, expected):
    """Later versions may add fields, but may not lose or change one."""
    if isinstance(expected, dict):
        return all(key in value and holds(value[key], part) for key, part in expected.items())
    if isinstance(expected, list):
        return len(value) == len(expected) and all(map(holds, value, expected))
    return value == expected


@pytest.mark.parametrize("dump", sorted(FORMATS.glob("*.sql")), ids=lambda path: path.name)
def test_an_old_database_opens_whole_and_plays_on(dump, serve, either_database, tmp_path):
    known = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text("utf-8"))
    assert main(["copy", "--db", str(tmp_path / "old.db"), either_database]) == 0
    server = serve(either_database)
    table = Table(server, known["room"])
    table.players = [Player(server, table.room, t, n) for n, t in enumerate(known["tokens"])]
    table._written = known["written"]
    for player in table:
        player.view()  # so that everybody is here, as they were
    for path, token, expected in known["answers"]:
        assert holds(request(server, "GET", path, token=token).json(), expected), path

    ann, bob, _ = table
    assert [player.view().get("owner") for player in table] == [True, None, None]
    assert len(bob.send("chat", text="again", id="kept")["chat"]) == 1
    assert table.attempt(4)["table"]["points"] == 4
    assert [legend["total"] for legend in table.finish()["legends"]] == [15, 12, 16]
    assert ann.send("start")["phase"] == "writing"
    puzzle = known["puzzle"]
    layout = answer_from(known["lying"], request(server, "GET", puzzle).json()["cards"])
    attempt = {"attempt": 1, "layout": layout, "name": "Di"}
    assert request(server, "POST", f"{puzzle}/attempts", attempt, token="di").json()["points"] == 6
