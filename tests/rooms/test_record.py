import csv

import pytest

from fourleaf.server.record_csv import as_csv
from tests.support.client import CLUES, refused
from tests.support.local import local_table

BOX = {"date": "2025-06-01", "players": ["Ann", "Bob", "Zoë"], "decoys": 1, "total": 16}


def test_a_finished_game_is_recorded_with_its_date_players_decoys_and_points():
    assert local_table(decoys=2).play_game([6, 4, 1])["legends"] == [
        {
            "number": 1,
            "date": "2025-06-16T12:00:00Z",
            "players": ["Ann", "Bob", "Cy"],
            "decoys": 2,
            "points": [6, 4, 1],
            "total": 11,
            "maximum": 18,
            "marks": [],
            "writers": ["Ann", "Bob", "Cy"],
        }
    ]


def test_the_ending_names_the_best_earlier_total():
    table = local_table()
    games = ([6, 4, 0], [6, 6, 4], [0, 0, 0])
    assert [table.play_game(p)["ending"]["best_before"] for p in games] == [None, 10, 16]


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.join("Di"),
        lambda table: table.host.send("configure", decoys=2),
        lambda table: table.host.send("configure", guessing_seconds=60),
    ],
    ids=["players", "decoys", "timers"],
)
def test_a_total_is_compared_only_with_games_of_its_own_kind(change):
    table = local_table()
    table.play_game()
    change(table)
    assert table.play_game()["ending"]["best_before"] is None


def test_house_rules_are_marked():
    legend = local_table(2, writing_seconds=60).play_game()["ending"]["legend"]
    assert (legend["marks"], legend["maximum"]) == (["two_players", "timers"], 24)


def test_an_ending_is_recent_for_an_hour():
    table = local_table()
    assert table.play_game()["ending"]["recent"]
    assert not table.wait(3600)["ending"]["recent"]


def test_a_recap_holds_each_boards_clues_answer_and_attempts():
    table = local_table()
    table.play_game([6, 3, 0])
    boards = table.recaps[1].boards
    assert [list(board.clues) for board in boards] == list(CLUES[:3])
    assert [[sum(a.right) for a in board.attempts] for board in boards] == [[4], [2, 3], [0, 0]]
    assert boards[0].attempts[0].layout == boards[0].answer


def test_a_score_from_the_box_is_marked_and_is_the_only_kind_that_can_be_removed():
    table = local_table()
    bob = table.players[1]
    bob.send("add_score", **BOX)
    view = table.play_game()
    assert [legend["marks"] for legend in view["legends"]] == [["box"], []]
    assert view["ending"]["best_before"] is None
    with refused("no_such_score"):
        bob.send("remove_score", number=2)
    assert [legend["number"] for legend in bob.send("remove_score", number=1)["legends"]] == [2]


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"total": 19}, "impossible_total"),
        ({"total": 17}, "impossible_total"),
        ({"date": "1999-12-31"}, "impossible_date"),
        ({"date": "2025-06-18"}, "impossible_date"),
        ({"players": ["Ann", "Bob", " "]}, "name_empty"),
    ],
)
def test_a_score_that_could_not_have_happened_is_refused(wrong, code):
    with refused(code):
        local_table().host.send("add_score", **{**BOX, **wrong})


def test_the_csv_has_a_row_for_each_game_and_a_column_for_each_player_and_board():
    table = local_table()
    table.play_game([6, 4, 1])
    table.host.send("add_score", **BOX)
    data = as_csv(table.legends)
    played, box = csv.DictReader(data.decode("utf-8-sig").splitlines())
    assert data.startswith(b"\xef\xbb\xbf")
    assert [played[f"board_{n}"] for n in range(1, 7)] == ["6", "4", "1", "", "", ""]
    assert [played[f"writer_{n}"] for n in range(1, 5)] == ["Ann", "Bob", "Cy", ""]
    assert (played["total"], played["maximum"], played["players"]) == ("11", "18", "3")
    assert (box["date"], box["player_3"], box["marks"]) == ("2025-06-01", "Zoë", "box")
