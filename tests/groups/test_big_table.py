from dataclasses import replace

import pytest

from fourleaf.pinboard import pins
from fourleaf.rooms.state import Words
from fourleaf.storage.contract import Unavailable
from tests.puzzles.test_pinboard import call, listed
from tests.support.client import CLUES, answer_from, refused, seat_table
from tests.support.local import local_table, statuses


def cast(*roles, bots=0):
    table = local_table(len(roles))
    for player, role in zip(table, roles, strict=True):
        player.send("take_part", role=role)
    for _ in range(bots):
        table.host.send("add_bot")
    return table


@pytest.mark.parametrize(("players", "marks"), [(6, []), (7, ["big_table"]), (12, ["big_table"])])
def test_over_six_play_the_same_game_under_a_mark(players, marks):
    legend = local_table(players).play_game()["ending"]["legend"]
    assert (legend["marks"], legend["total"]) == (marks, 6 * players)


def test_the_decider_of_twelve_checks_without_waiting_for_ten_agreements():
    table = local_table(12).start().write_all()
    table.lay(table.answer())
    table.players[5].send("agree", rev=table.rev)
    assert table.decider.view()["table"]["agreed"] == [5]
    assert table.decider.send("check", rev=table.rev)["phase"] == "reveal"


def test_a_guesser_has_no_board_and_a_presenter_only_watches():
    table = cast("presenter", "guesser", "player", "player", "player").start(first=1)
    presenter, guesser, *_ = table
    assert statuses(table.view()) == ["watching", "playing", *["writing"] * 3]
    assert [p.get("role") for p in table.view()["players"][:3]] == ["presenter", "guesser", None]
    assert "own" not in guesser.view() and table.host is presenter
    assert table.write_all().view()["table"]["spectator"] == 2
    assert "place" in guesser.view()["can"] and "place" not in presenter.view()["can"]
    legend = table.finish()["ending"]["legend"]
    assert (legend["marks"], legend["maximum"], len(legend["players"])) == (["guessers"], 18, 4)


def test_only_the_host_chooses_anothers_part_and_only_between_games():
    ann, bob, cy = table = local_table()
    with refused("not_host"):
        bob.send("take_part", role="guesser", player=cy.id)
    assert ann.send("take_part", role="guesser", player=cy.id)["players"][2]["role"] == "guesser"
    table.start()
    with refused("game_running"):
        cy.send("take_part", role="player")


def test_one_writer_writes_two_boards_for_one_guesser():
    assert cast("player", "guesser").play_game()["points"] == [6, 6]


def test_bots_write_for_somebody_who_only_guesses():
    view = cast("guesser", bots=3).host.send("start")
    assert (statuses(view), view["boards"]) == (["playing", *["writing"] * 3], 3)


@pytest.mark.parametrize(
    ("roles", "bots", "code"),
    [
        (["guesser", "guesser"], 0, "no_writer"),
        (["presenter", "player"], 0, "too_few_players"),
        (["presenter"], 2, "only_bots"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(roles, bots, code):
    with refused(code):
        cast(*roles, bots=bots).host.send("start")


def test_a_presenter_who_sits_down_during_a_game_can_stand_in_as_host():
    *players, presenter = table = cast("player", "player", "presenter")
    presenter.send("leave")
    table.start().sit_again(presenter)
    table.away = set(players)
    assert table.host is presenter


def test_a_cut_of_as_many_boards_as_there_are_is_no_house_rule():
    assert local_table(3, boards=3).play_game()["ending"]["legend"]["marks"] == []


def test_a_cut_game_does_not_wait_for_a_writer_whose_board_it_never_reaches():
    ann, bob, *_ = table = local_table(4, boards=1).start()
    table.write(ann)
    table.write(bob)
    bob.send("begin")
    assert table.finish()["points"] == [6]
    assert [one.writer for one in table.room.pinboard.unplayed] == [bob.id]


def test_boards_that_were_not_played_become_pins_for_all_but_their_writers(server):
    table = seat_table(server, 9, boards=4).start()
    ann, last = table.players[0], table.players[-1]
    lying = last.view()["own"]["cards"]
    legend = table.finish()["ending"]["legend"]
    assert (legend["marks"], legend["maximum"]) == (["big_table", "cut_short"], 24)
    codes = {pin["writer"]: pin["puzzle"] for pin in listed(ann)["pins"]}
    assert sorted(codes) == [4, 5, 6, 7, 8] and listed(last)["waiting"] == 4
    path = f"puzzles/{codes[last.id]}"
    attempt = {"attempt": 1, "layout": answer_from(lying, call(ann, "GET", path)["cards"])}
    assert call(ann, "POST", f"{path}/attempts", attempt)["points"] == 6
    with refused("spectator_silent"):
        call(last, "POST", f"{path}/attempts", attempt)


def test_pinning_that_was_cut_short_is_finished_once_after_a_restart(server, monkeypatch):
    def fail(*_):
        raise Unavailable("the disk is full")

    table = seat_table(server, 4, boards=1)
    with monkeypatch.context() as patch:
        patch.setattr(pins, "signposts", fail)
        assert table.play_game()["phase"] == "over"
    server.restart()
    with table.players[0].socket():
        rows = listed(table.players[0])["pins"]
    writers = [call(table.players[0], "GET", f"puzzles/{row['puzzle']}")["writer"] for row in rows]
    assert sorted(writers) == ["Bob", "Cy", "Di"]


def test_a_writer_swaps_one_card_once_if_the_host_allows_it():
    with refused("no_swap"):
        local_table().start().host.send("swap", slot=0)
    ann, bob = table = local_table(2, swap=True).start()
    dealt = {w for board in table.room.game.play.waiting for card in board.cards for w in card}
    before, after = ann.view()["own"]["cards"], ann.send("swap", slot=2, board=0)["own"]["cards"]
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, True, False, True]
    assert dealt.isdisjoint(after[2])
    assert "swap" not in table.write(ann)["can"]  # not even on her second board
    table.write(bob)
    with refused("stale"):
        bob.send("swap", slot=0, board=0)
    assert table.finish()["ending"]["legend"]["marks"] == ["two_players", "swaps"]


def test_a_swap_tells_nothing_of_the_decoy_and_nothing_to_the_others():
    def swapped(decoy, slot):
        table = local_table(3, swap=True).start()
        play = table.room.game.play
        own = play.waiting[0]
        real = {placed.card for placed in own.answer}
        cards = tuple(card if at in real else decoy for at, card in enumerate(own.cards))
        waiting = (replace(own, cards=cards), *play.waiting[1:])
        table.room = table.room.with_game(play=replace(play, waiting=waiting))
        table.host.send("swap", slot=slot)
        return [table.bytes_for(key) for key in (*(player.key for player in table), None)]

    assert swapped(tuple(CLUES[0]), 0) == swapped(tuple(CLUES[1]), 0)
    one, other = swapped(tuple(CLUES[0]), 0), swapped(tuple(CLUES[0]), 1)
    assert one[0] != other[0] and one[1:] == other[1:]


@pytest.mark.parametrize("count", [24, 23])
def test_a_short_list_in_a_language_without_a_deck_swaps_only_if_four_words_are_spare(count):
    table = local_table(3, swap=True)
    table.room = table.room.but(words=Words(tuple(f"sana{n}" for n in range(count))))
    table.host.send("configure", own_use="alone", own_language="fi")
    table.start()
    if count == 24:
        table.host.send("swap", slot=0)
        assert len({w for card in table.room.game.play.waiting[0].cards for w in card}) == 20
    else:
        with refused("no_spare_card"):
            table.host.send("swap", slot=0)
