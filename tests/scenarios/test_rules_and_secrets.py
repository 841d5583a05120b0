"""Faults of other online word games, at the level of the protocol."""

import csv
import json
from dataclasses import replace

from fourleaf.rooms.game import dealing
from tests.support.client import CLUES, refused, seat_table, spoiled
from tests.support.local import names
from tests.support.presence import connected


def at_once(*posts):
    """Send each (socket, kind, fields) before reading any answer. Gives the refusals' codes."""
    for socket, kind, fields in posts:
        socket.post(kind, **fields)
    return [m["error"] for socket, _, _ in posts for m in socket.drain() if m["type"] == "error"]


def test_left_turns_alone_reach_six_points(server):
    # A writer's turning of their own board is never sent, so only the guessers' turns are here.
    table = seat_table(server).start().write_all()
    bob = table.decider
    for slot, right in enumerate(table.answer()):
        view = bob.send("place", card=right["card"], slot=slot, turn=0)
        for _ in range(-right["turn"] % 4 + (8 if slot == 2 else 0)):
            left = (view["table"]["slots"][slot]["turn"] - 1) % 4
            view = bob.send("turn", card=right["card"], turn=left)
    assert bob.send("check", rev=table.rev)["table"]["points"] == 6


def test_a_clue_that_turns_up_on_the_decoy_is_no_error_and_marks_nothing(server, monkeypatch):
    def lay_out(*args, fairly=dealing.lay_out):
        board, *others = fairly(*args)
        real = {p.card for p in board.answer}
        cards = (c if i in real else ("whereas", *c[1:]) for i, c in enumerate(board.cards))
        return [replace(board, cards=tuple(cards)), *others]

    monkeypatch.setattr(dealing, "lay_out", lay_out)
    table = seat_table(server).start()
    own = table.write(table.players[0], CLUES[0])["own"]
    assert [ruling["verdict"] for ruling in own["rulings"]] == ["legal"] * 4
    view = table.write_all().decider.view()
    assert [card[0] for card in view["table"]["cards"]].count("whereas") == 1
    assert json.dumps(view).count("whereas") == 2
    assert view["table"]["turns"] == [0] * 5
    assert table.play_board()["table"]["points"] == 6


def test_clues_that_are_typed_but_not_handed_in_start_nothing(server):
    table = seat_table(server).start()
    ann, bob, cy = table
    table.write(ann)
    table.write(bob)
    cy.send("draft", clues=CLUES[2])
    for seat, view in enumerate(viewer.view() for viewer in (ann, bob, cy, table)):
        assert view["phase"] == "writing"
        seen = {clue for four in CLUES for clue in four if f'"{clue}"' in json.dumps(view)}
        assert seen == set(CLUES[seat] if seat < 3 else ())


def test_two_checks_at_once_spend_one_attempt(server):
    table = seat_table(server).start().write_all()
    rev = {"rev": table.lay(spoiled(table.answer(), 2)).rev}
    with connected(table) as (_, bob, cy):
        bob.send("agree", **rev)
        assert at_once((bob, "check", rev), (cy, "agree", rev)) == ["stale"]
    view = table.view()
    assert (view["phase"], view["table"]["attempt"]) == ("guessing", 2)


def test_two_nexts_at_once_advance_one_board(server):
    table = seat_table(server).start().write_all()
    rev = {"rev": table.play_board()["table"]["rev"]}
    with connected(table) as (ann, bob, _):
        assert at_once((ann, "next", rev), (bob, "next", rev)) == ["stale"]
    assert table.view()["table"]["spectator"] == 1


def test_an_agreement_never_counts_for_a_layout_that_has_moved(server):
    table = seat_table(server).start().write_all()
    _, bob, cy = table
    answer = table.answer()
    seen = table.lay(answer).rev
    cy.send("agree", rev=seen)
    assert bob.send("place", slot=0, **answer[1])["table"]["agreed"] == []
    with refused("stale", 409):
        cy.send("agree", rev=seen)
    shown = bob.send("agree", rev=table.rev)["table"]
    assert (shown["attempt"], shown["agreed"]) == (1, [1])


def test_two_guessers_grab_one_card_and_it_ends_in_one_place(server):
    table = seat_table(server).start().write_all()
    with connected(table) as (ann, bob, cy):
        grab = {"card": 2, "turn": 0}
        at_once((bob, "place", {**grab, "slot": 0}), (cy, "place", {**grab, "slot": 3}))
        for socket in (ann, bob, cy):
            socket.drain()
    assert ann.view["table"] == bob.view["table"] == cy.view["table"]
    assert [laid["card"] for laid in ann.view["table"]["slots"] if laid] == [2]


def test_an_undealt_card_and_a_locked_one_are_refused(server):
    table = seat_table(server).start().write_all()
    bob, answer = table.decider, table.answer()
    before = table.attempt(2)
    with refused("no_such_card", 400):
        bob.send("place", card=5, slot=3, turn=0)
    with refused("locked", 409):
        bob.send("place", slot=3, **answer[0])
    with refused("locked", 409):
        bob.send("place", slot=0, **answer[3])
    assert bob.view() == before


def test_three_games_of_four_use_240_words_and_keep_the_settings(server):
    table = seat_table(server, 4, first=2, guessing_seconds=900)
    settings, words = table.view()["settings"], set()
    for number in (1, 2, 3):
        table.host.send("start")
        assert table.finish()["settings"] == settings
        for board in table.get(f"legends/{number}").json()["boards"]:
            words.update(*board["cards"])
        server.restart()
    assert len(words) == 240


def test_names_stay_as_typed_and_stay_text_in_the_csv(server):
    typed = ['<b>Al</b>"', "=1+1", "@Cy, Jr"]
    table = seat_table(server, typed)
    view = table.play_game()
    assert names(view) == view["legends"][0]["players"] == typed
    [row] = csv.DictReader(table.get("legends.csv").body.decode("utf-8-sig").splitlines())
    assert [row[f"player_{n}"] for n in (1, 2, 3)] == ['<b>Al</b>"', "'=1+1", "'@Cy, Jr"]


def last_attempt_of_a_timed_game(server):
    table = seat_table(server, guessing_seconds=30).start().write_all()
    for _ in range(2):
        table.play_board()
        table.next()
    table.attempt(2)
    return table, table.decider, table.lay(table.answer()).rev


def test_a_timer_just_before_the_last_check_gives_one_result(server, clock):
    table, decider, rev = last_attempt_of_a_timed_game(server)
    clock.skip(30)
    with table.watch() as tv:
        clock.ring()
        tv.until(lambda view: view["phase"] == "reveal")
    with refused("wrong_phase", 409):
        decider.send("check", rev=rev)
    table.next()
    assert [legend["points"] for legend in table.legends()] == [[6, 6, 4]]


def test_a_timer_just_after_the_last_check_gives_one_result(server, clock):
    table, decider, rev = last_attempt_of_a_timed_game(server)
    clock.skip(30)
    decider.send("check", rev=rev)
    clock.ring()
    table.next()
    clock.ring()
    assert [legend["points"] for legend in table.legends()] == [[6, 6, 4]]
