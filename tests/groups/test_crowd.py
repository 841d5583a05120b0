import pytest

from fourleaf.rooms.game import flow, timers
from fourleaf.rules import pairs, turned
from fourleaf.storage import room_format
from tests.support.client import CLUES, refused
from tests.support.crowds import Crowd
from tests.support.local import LocalTable, local_table, names


def lobby(solvers=4, **settings):
    return Crowd(LocalTable(), solvers, **settings)


def guessing(solvers=4, **settings):
    return lobby(solvers, **settings).start().write()


def stage(crowd):
    view = crowd.table.view()
    return view["table"]["attempt"] if view["phase"] == "guessing" else view["phase"]


def test_two_hundred_sit_down_beside_a_presenter_and_are_too_many_for_a_table():
    crowd = lobby(200)
    assert (crowd.table.view()["crowd"]["joined"], crowd.table.view()["free_seats"]) == (200, 0)
    with refused("room_full"):
        crowd.table.join("One more")
    assert crowd.presenter.send("configure", mode="table")["free_seats"] == 0
    with refused("room_full"):
        crowd.presenter.send("start")


def test_a_crowd_has_no_bots():
    table = local_table()
    table.host.send("add_bot")
    assert "add_bot" not in table.host.send("configure", mode="crowd")["can"]
    with refused("bots_in_a_crowd"):
        table.host.send("start")


def test_each_solver_has_two_attempts_and_the_crowd_scores_the_mean():
    crowd = guessing()
    writer, ann, bob, cy = crowd.solvers
    with refused("spectator_silent"):
        crowd.lock_in(writer)
    view = crowd.lock_in(ann)
    assert view["yours"] == {"attempts": [], "points": None, "layout": crowd.layout()}
    assert "try" not in view["can"] and crowd.lock_in(ann) == view
    with refused("locked_in"):
        crowd.lock_in(ann, 0)
    crowd.lock_in(bob, 2)
    counts = {"joined": 4, "written": 4, "locked_in": 2, "awaited": 3}
    assert crowd.table.view()["crowd"] == counts
    first_round = crowd.round
    assert crowd.lock_in(cy, 2)["yours"]["attempts"][0]["right"] == [True, True, False, False]
    assert stage(crowd) == 2 and "try" not in ann.view()["can"]
    with refused("stale"):
        bob.send("try", layout=crowd.layout(), round=first_round)
    with refused("locked"):
        crowd.lock_in(bob, 1)
    crowd.lock_in(bob, 3)
    table = crowd.lock_in(cy, 3)["table"]
    assert [one.view()["yours"]["points"] for one in (ann, bob, cy)] == [6, 3, 3]
    laid = pairs([turned(table["cards"][p["card"]], p["turn"]) for p in crowd.layout(3)])
    wrong = [None, None, *({"pair": sorted(pair), "count": 2} for pair in laid[2:])]
    assert table["crowd"] == {"solvers": 3, "found": [3, 3, 1, 1], "wrong": wrong, "mean": 4.0}
    assert (table["points"], table["attempts"], table["slots"]) == (4, [], [None] * 4)


def test_a_layout_needs_four_different_cards_of_the_board():
    crowd = guessing()
    for cards, code in (([0, 0, 1, 2], "layout_incomplete"), ([0, 1, 2, 9], "no_such_card")):
        with refused(code):
            layout = [{"card": card, "turn": 0} for card in cards]
            crowd.solvers[1].send("try", layout=layout, round=crowd.round)


def test_whoever_misses_an_attempt_keeps_what_they_had_and_whoever_misses_both_is_not_counted():
    crowd = guessing()
    _, ann, bob, cy = crowd.solvers
    crowd.lock_in(ann, 1)
    crowd.close()
    crowd.lock_in(bob)
    table = crowd.close()["table"]
    assert [one.view()["yours"]["points"] for one in (ann, bob, cy)] == [1, 4, None]
    assert (table["crowd"]["solvers"], table["crowd"]["mean"], table["points"]) == (2, 2.5, 3)


def test_a_latecomer_solves_the_board_that_is_on_and_somebody_who_has_gone_holds_nobody_up():
    crowd = guessing()
    _, ann, away, leaver = crowd.solvers
    late = crowd.table.join("Late")
    crowd.table.away = {away}
    crowd.lock_in(ann)
    crowd.lock_in(late)
    assert stage(crowd) == 1
    crowd.presenter.send("remove", player=leaver.id)
    assert stage(crowd) == "reveal" and late.view()["yours"]["points"] == 6


def test_an_outage_that_takes_every_solver_closes_nothing():
    crowd = guessing()
    crowd.lock_in(crowd.solvers[1])
    crowd.table.away = set(crowd.solvers)
    crowd.table.wait(1)
    assert stage(crowd) == 1
    crowd.table.away -= {crowd.solvers[1]}
    assert crowd.table.wait(1)["phase"] == "reveal"


def test_the_timers_drop_unwritten_boards_and_close_attempts():
    crowd = lobby(writing_seconds=60, guessing_seconds=30).start()
    writer, ann, bob, _ = crowd.solvers
    crowd.write([writer])
    ann.send("draft", clues=CLUES[0])
    assert crowd.table.wait(60 + timers.RESTED)["boards"] == 2
    assert bob.view()["timed"] and "timed" not in crowd.lock_in(bob, 2)
    assert crowd.table.wait(30)["table"]["attempt"] == 2
    assert crowd.table.wait(30)["table"]["points"] == 2


def test_if_nothing_is_written_in_time_everybody_keeps_their_board():
    crowd = lobby(writing_seconds=60).start()
    crowd.table.wait(60)
    assert crowd.write(crowd.solvers[:1]).table.view()["boards"] == 4
    assert stage(crowd) == "writing"


def test_only_the_host_runs_it_and_a_stand_in_sees_no_clues():
    crowd = lobby().start()
    writer, ann, *_ = crowd.solvers
    with refused("nothing_to_guess"):
        crowd.presenter.send("begin")
    crowd.write([writer, ann])
    for kind in ("begin", "finish", "pick", "skip", "close", "next", "rename", "remove"):
        with refused("not_host"):
            ann.send(kind, player=writer.id, round=0, rev=0, name="Zed")
    assert crowd.presenter.send("rename", player=ann.id, name="Ann")["way_on"] == "begin"
    crowd.table.away = {crowd.presenter}
    assert "boards" not in writer.send("begin")["crowd"]
    assert "own" not in crowd.solvers[2].view() and "try" in crowd.solvers[2].view()["can"]
    writer.send("close", round=crowd.round)
    assert writer.send("close", round=crowd.round)["table"]["crowd"]["solvers"] == 0
    assert names(writer.send("next", rev=crowd.table.rev))[2] == "Ann"


def test_the_presenter_picks_skips_and_finishes_and_only_the_rest_is_pinned():
    crowd = guessing(6)
    a, b, c, d, e, f = (solver.id for solver in crowd.solvers)
    crowd.presenter.send("pick", player=d)
    crowd.presenter.send("skip", player=b)
    crowd.presenter.send("remove", player=crowd.solvers.pop().id)
    waiting = dict.fromkeys([c, e, f], "waiting")
    assert crowd.states() == {a: "on", d: "next", b: "skipped", **waiting}
    with refused("no_such_board"):
        crowd.presenter.send("pick", player=b)
    crowd.lock_in(crowd.solvers[1], 0)
    crowd.presenter.send("skip", player=a)
    assert crowd.solvers[1].view()["yours"]["layout"] is None
    crowd.play_board()
    assert [crowd.states()[id_] for id_ in (a, d, c)] == ["skipped", "played", "on"]
    legend = crowd.presenter.send("finish")["ending"]["legend"]
    assert (legend["players"], legend["crowd"], legend["maximum"]) == (["Pupil 3"], 5, 6)
    assert legend["marks"] == ["crowd", "cut_short"]
    assert [one.writer for one in crowd.table.room.pinboard.unplayed] == [e]
    [board] = crowd.table.recaps[legend["number"]].boards
    assert (board.attempts, board.crowd.solvers) == ((), 4)


def test_finishing_before_any_score_records_nothing():
    crowd = guessing()
    assert (crowd.presenter.send("finish")["phase"], crowd.table.legends) == ("lobby", [])


def test_skipping_the_only_board_goes_back_to_the_lobby_and_says_why():
    crowd = lobby().start()
    crowd.write(crowd.solvers[:1]).presenter.send("begin")
    assert crowd.presenter.send("skip", player=crowd.solvers[0].id)["phase"] == "lobby"
    assert [*crowd.table.room.news.values()][-1].kind == "skipped"


def test_a_crowd_pins_only_so_many_boards_and_the_room_may_forget_the_other_writers():
    crowd = guessing(20, boards=1)
    assert crowd.play_board()["phase"] == "over"
    assert len(crowd.table.room.pinboard.unplayed) == flow.MOST_PINNED
    assert sum(player.took_part for player in crowd.table.room.players) == flow.MOST_PINNED + 1


def test_chat_is_off_unless_the_host_turns_it_on():
    crowd = lobby()
    assert {"chat", "react"}.isdisjoint(crowd.solvers[0].view()["can"])
    with refused("chat_off"):
        crowd.solvers[0].send("react", emoji="🍀")
    crowd.presenter.send("configure", crowd_chat=True)
    assert crowd.solvers[0].send("chat", text="hello")["chat"]


def test_a_solvers_view_names_only_the_host_the_writer_and_themselves():
    crowd = guessing(30)
    view = crowd.solvers[20].view()
    assert names(view) == ["Ms Lee", "Pupil 0", "Pupil 20"] and "crowd" not in view
    assert (view["host"], view["table"]["spectator"], view["you"]) == (0, 1, 2)
    assert view["waiting_for"] == view["awaiting"]["seats"] == [2]
    assert (len(names(crowd.table.view())), len(names(crowd.presenter.view()))) == (2, 31)


def test_a_patch_for_a_join_a_hand_in_or_a_lock_in_does_not_grow_with_the_crowd():
    def sizes(solvers):
        crowd = lobby(solvers).start()

        def size(act):
            before = crowd.table.room
            act()
            patch = room_format.patch(before, crowd.table.room, None)
            assert room_format.restore(before, [patch]) == crowd.table.room
            return len(patch)

        handing_in = size(lambda: crowd.write(crowd.solvers[:1]))
        crowd.presenter.send("begin")
        for solver in crowd.solvers[2:]:
            crowd.lock_in(solver)
        joining = size(lambda: crowd.table.join("Late"))
        return handing_in, joining, size(lambda: crowd.lock_in(crowd.solvers[1]))

    assert sizes(199) == pytest.approx(sizes(20), rel=0.1)


def test_a_pupil_who_stands_in_keeps_the_game_going_and_has_no_say_over_the_others():
    crowd = lobby()
    pupil, other = crowd.solvers[:2]
    crowd.table.away = {crowd.presenter}
    for kind, fields in (
        ("configure", {"rude_words": True}),
        ("configure", {"locked": True}),
        ("remove", {"player": other.id}),
        ("rename", {"player": other.id, "name": "Silly"}),
    ):
        with refused("not_owner"):
            pupil.send(kind, **fields)
    pupil.send("start")
    can = set(crowd.write().solvers[0].view()["can"])
    assert "close" in can and not {"skip", "abandon", "remove"} & can
