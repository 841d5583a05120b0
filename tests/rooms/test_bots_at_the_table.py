import threading

import pytest

from fourleaf import bots, decks
from fourleaf.book.entries import book
from fourleaf.bots import internal
from fourleaf.live.timings import Timings
from fourleaf.rules import pairs, turned
from fourleaf.work import bots as thinking
from tests.support.client import refused, request, seat_table, spoiled

BRISK = Timings(bot_pace=0)


def with_bots(server, people=1, count=2, **settings):
    table = seat_table(server, people, **settings)
    for _ in range(count):
        table.host.send("add_bot")
    return table


def wait(table, condition):
    with table.watch() as watcher:
        return watcher.until(condition)


def guessing(table, first):
    table.start(first)
    for player in table:
        table.write(player)
    return wait(table, lambda view: view["phase"] != "writing")


def opinion(table, player):
    return request(
        table.server, "GET", f"/api/rooms/{table.room}/opinion", token=player.token
    ).json()


def test_only_the_host_adds_bots_between_games_and_up_to_twelve_seats(server):
    table = with_bots(server, people=2, count=10)
    ann, bob = table
    assert [player["bot"] for player in table.view()["players"]] == [False] * 2 + [True] * 10
    for player, code in ((bob, "not_host"), (ann, "room_full")):
        with refused(code):
            player.send("add_bot")
    table.start()
    with refused("game_running"):
        ann.send("add_bot")


def test_a_solo_game_is_played_to_the_end_and_recorded_apart(serve):
    table = with_bots(serve(timings=BRISK), strictness="strict")
    [ann] = table
    guessing(table, first=1)
    for _ in range(2):
        while (view := ann.view())["phase"] == "guessing":
            assert (view["table"]["decider"], view["table"]["awaited"]) == (0, [0])
            assert all(slot is None or slot["locked"] for slot in view["table"]["slots"])
            table.lay(opinion(table, ann)["layout"], ann)
            ann.send("agree", rev=table.rev)
        ann.send("next", rev=table.rev)
    reveal = wait(table, lambda view: view["phase"] == "reveal")["table"]
    assert reveal["spectator"] == 0
    assert reveal["attempt"] == (1 if reveal["points"] == 6 else 2)
    assert ann.send("next", rev=table.rev)["legends"][0]["marks"] == ["bots"]


def test_bots_lay_one_card_at_a_time_and_carry_on_after_a_restart(serve):
    server = serve(timings=Timings(bot_pace=0.1))
    table = with_bots(server)
    guessing(table, first=0)
    wait(table, lambda view: any(view["table"]["slots"]))
    server.restart()
    with table.watch() as watcher:
        tables = [watcher.view["table"]]
        while "points" not in tables[-1]:
            tables.append(watcher.receive()["view"]["table"])
    filled = [sum(map(bool, seen["slots"])) for seen in tables if seen["attempt"] == 1]
    assert len(set(filled)) > 1 and set(filled) == set(range(filled[0], 5))


def test_a_guessing_bot_gets_only_what_a_person_in_its_seat_would(serve, monkeypatch):
    solved, real = [], bots.solve
    monkeypatch.setattr(bots, "solve", lambda *a, lang: solved.append(a) or real(*a, lang=lang))
    table = with_bots(serve(timings=BRISK))
    guessing(table, first=0)
    shown = wait(table, lambda view: view["phase"] == "reveal")["table"]
    assert solved[0] == (tuple(map(tuple, shown["cards"])), tuple(shown["clues"]), None)


def reveal_of_a_bots_board(table):
    [ann] = table
    guessing(table, first=1)
    while (shown := ann.view()["table"]).get("points") is None:
        assert not any(shown.get("notes", ()))
        table.lay(opinion(table, ann)["layout"], ann)
        ann.send("agree", rev=table.rev)
    return shown, [turned(shown["cards"][p["card"]], p["turn"]) for p in shown["answer"]]


@pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])
def test_a_bots_board_is_from_the_book_and_its_reveal_gives_the_reasons(server, lang):
    shown, lying = reveal_of_a_bots_board(with_bots(server, deck=lang, strictness="relaxed"))
    entries = book(lang).entries_for(lying)
    assert [(e.clue, e.why) for e in entries] == list(
        zip(shown["clues"], shown["notes"], strict=True)
    )
    assert all(entry in book(lang).spare and entry.level < 3 for entry in entries)


def test_a_bot_pairs_up_a_rooms_own_words_as_it_can_clue_them(server, monkeypatch):
    arranged, real = [], internal.arrange
    monkeypatch.setattr(
        internal, "arrange", lambda *a, lang: arranged.append(real(*a, lang=lang)) or arranged[-1]
    )
    table = with_bots(server)
    own = "\n".join(decks.builtin("en")[::7]).encode()
    request(
        server, "PUT", f"/api/rooms/{table.room}/words?use=alone", own, token=table.host.token
    ).json()
    shown, lying = reveal_of_a_bots_board(table)
    assert (pairs(lying), tuple(shown["clues"])) in [(pairs(a), tuple(b)) for a, b in arranged]


def test_a_bot_that_is_thinking_holds_up_no_other_room(server, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def ponder(lang):
        started.set()
        release.wait(30)
        return book(lang)

    monkeypatch.setattr(thinking, "book", ponder)
    with_bots(server).start()
    assert started.wait(30)
    assert seat_table(server).play_game()["total"] == 18
    release.set()


def test_a_bot_that_fails_sits_out_and_the_game_goes_on(server, monkeypatch):
    async def fail(*_):
        raise RuntimeError("no idea")

    monkeypatch.setattr(thinking, "clues_for", fail)
    view = guessing(with_bots(server, people=2, count=1), first=0)
    assert view["maximum"] == 12


def test_people_who_guess_never_wait_for_a_bot_and_the_spectator_gets_no_opinion(server):
    table = with_bots(server, people=2, count=1)
    ann, bob = table
    guessing(table, first=0)
    with refused("spectator_silent"):
        opinion(table, ann)
    table.lay(spoiled(table.answer(), 4), bob)
    assert bob.send("agree", rev=table.rev)["table"]["points"] == 6
    bob.send("next", rev=table.rev)
    table.play_board()
    bob.send("next", rev=table.rev)
    with refused("no_bot"):
        opinion(table, ann)


@pytest.mark.parametrize("started", [False, True])
def test_a_bot_never_becomes_the_host_or_plays_on_alone(server, started):
    table = with_bots(server)
    if started:
        guessing(table, first=1)
    table.players[0].send("leave")
    assert (table.view()["phase"], table.view()["host"]) == ("lobby", None)
    assert "start" in table.join("Bob").view()["can"]
