from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest

from fourleaf.book import daily
from fourleaf.work import lexicons
from tests.support.client import refused, request, spoiled

TODAY = datetime.now(UTC).date()


def look(server, token=None, day=TODAY):
    return request(server, "GET", f"/api/daily/{day}", token=token).json()


def attempt(server, token, number, layout):
    body = {"attempt": number, "layout": layout}
    return request(server, "POST", f"/api/daily/{TODAY}/attempts", body, token=token).json()


@pytest.fixture
def answer(server):
    board = server.run(server.site.daily.board(TODAY))
    return [{"card": placed.card, "turn": placed.turn} for placed in board.answer]


def test_everybody_gets_one_board_and_it_never_changes(server, clock, monkeypatch):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda token: look(server, token), "abcd")
    assert sorted(first) == ["attempts", "cards", "clues"] and others == [first] * 3
    monkeypatch.setattr(daily, "board_for", None)
    clock.skip(30 * 86400)
    server.restart()
    assert look(server) == first


@pytest.mark.parametrize("day", [TODAY + timedelta(2), date(2001, 1, 1), "2026-13-01", "today"])
def test_a_date_that_is_nowhere_today_has_no_board(server, day):
    with refused("no_such_day", 404):
        look(server, day=day)


def test_there_are_two_attempts_and_the_answer_comes_only_after_them(server, answer):
    first = attempt(server, "ann", 1, spoiled(answer, 2))
    assert "answer" not in first and first["attempts"][0]["right"] == [True, True, False, False]
    assert attempt(server, "ann", 1, spoiled(answer, 2)) == first == look(server, "ann")
    for number, layout, code in [
        (1, answer, "stale"),
        (2, spoiled(answer, 1), "locked"),
        (2, [answer[0]] * 4, "layout_incomplete"),
        (2, [*answer[:3], {"card": -1, "turn": 0}], "no_such_card"),
        (3, answer, "malformed"),
    ]:
        with refused(code):
            attempt(server, "ann", number, layout)
    second = attempt(server, "ann", 2, spoiled(answer, 3))
    assert (second["points"], second["answer"]) == (3, answer)
    with refused("stale"):
        attempt(server, "ann", 2, answer)
    assert look(server, "bob")["attempts"] == []
    assert attempt(server, "bob", 1, answer)["points"] == 6


def test_each_language_has_its_own_board_and_plays_and_gives_reasons_only_at_the_end(server):
    board = daily.board_for(TODAY, "de")
    path = f"/api/daily/{TODAY}"
    shown = request(server, "GET", f"{path}?lang=de", token="ann").json()
    assert sorted(shown) == ["attempts", "cards", "clues"] and shown["clues"] == list(board.clues)
    body = {"attempt": 1, "layout": [{"card": p.card, "turn": p.turn} for p in board.answer]}
    done = request(server, "POST", f"{path}/attempts?lang=de", body, token="ann").json()
    assert done["points"] == 6 and all(done["notes"])
    assert look(server, "ann")["attempts"] == []
    with refused("no_such_language"):
        request(server, "GET", f"{path}?lang=tr").json()


def test_a_daily_needs_no_lexicon_and_names_its_red_herrings_at_the_end(server, monkeypatch):
    monkeypatch.setattr(lexicons, "ready", None)
    day = date(2027, 1, 2)
    assert "herrings" not in look(server, "ann", day)
    layout = [{"card": p.card, "turn": p.turn} for p in daily.board_for(day, "en").answer]
    body = {"attempt": 1, "layout": layout}
    done = request(server, "POST", f"/api/daily/{day}/attempts", body, token="ann").json()
    assert done["herrings"][0] == {"side": 0, "word": "edge"}


def test_a_past_day_can_be_played(server):
    day = TODAY - timedelta(40)
    assert look(server, day=day)["clues"] == list(daily.board_for(day, "en").clues)


def test_a_bot_looks_for_the_pair_of_a_better_clue_once_the_referee_has_passed_it(server):
    words = "dog cat bread piano river moon chair snow train shoe apple king rope lamp fog nail"
    cards = [*(words.split()[n::4] for n in range(4)), ["egg", "map", "sock", "wall"]]

    def tried(clue):
        body = {"cards": cards, "pair": ["dog", "cat"], "clue": clue}
        return request(server, "POST", "/api/try-clue", body).json()

    assert sorted(tried("pets")["found"]) == ["cat", "dog"]
    assert (tried("dogs")["ruling"]["verdict"], tried("dogs")["found"]) == ("illegal", None)
