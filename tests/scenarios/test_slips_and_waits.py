"""Clumsy, idle and offline players: the view says why it waits, and what has happened."""

from fourleaf.rooms import news
from fourleaf.rooms.game import waiting
from fourleaf.rooms.members.identity import identify
from tests.support.client import CLUES, refused
from tests.support.local import local_table

NOTES = ["why", "", "", ""]


def told(player):
    """The kinds of event that this player's page has to tell of."""
    table = player.table
    viewer = identify(table.room, player.key)
    return [event.kind for event in news.since(table.room, 0, viewer, table.now)]


def laid_out(players=3, **settings):
    """Ann is the Spectator, and the right cards are on the table."""
    table = local_table(players, **settings).start().write_all()
    return table.lay(table.answer())


def test_a_spectator_gets_past_one_guesser_who_agreed_and_another_who_has_gone():
    table = laid_out()
    ann, bob, cy = table
    bob.send("agree", rev=table.rev)
    assert ann.view()["awaiting"] == {"task": "agreement", "seats": [2]}
    table.away = {cy}
    assert (ann.view()["awaiting"], ann.view()["way_on"]) == (
        {"task": "check", "seats": [1]},
        "nudge",
    )
    table.wait(waiting.QUIET)
    ann.send("nudge")
    table.wait(waiting.TO_ANSWER)
    assert ann.view()["way_on"] == "drop"
    for guesser in (cy, bob):
        ann.send("drop", player=guesser.id)
    assert ann.view()["points"] == [6]


def test_an_idle_guesser_is_awaited_and_nudged_and_a_late_writer_is_not():
    table = local_table(4).start()
    ann, bob, cy, _ = table
    for player in (ann, bob, cy):
        table.write(player)
    ann.send("begin")
    table.lay(table.answer())
    assert bob.send("agree", rev=table.rev)["awaiting"] == {"task": "agreement", "seats": [2]}
    assert [p["name"] for p in bob.send("nudge")["players"] if p["nudged"]] == ["Cy"]


def test_changing_ones_clues_twice_reopens_the_one_board_that_was_meant():
    table = local_table(2).start()
    ann = table.players[0]
    for clues in CLUES[:2]:
        table.write(ann, clues)
    ann.send("rewrite", board=0)
    with refused("not_written"):
        ann.send("rewrite", board=0)
    view = ann.view()
    assert (view["own"]["clues"], view["own"]["done"]) == (CLUES[0], False)
    assert [board["clues"] for board in view["written"]] == [CLUES[1]]


def test_a_move_that_was_made_offline_does_not_undo_an_agreement_that_came_since():
    table = laid_out(4)
    _, bob, cy, _ = table
    seen, shown = table.answer(), cy.view()["table"]
    [decoy] = set(range(5)) - {placed["card"] for placed in seen}
    bob.send("agree", rev=table.rev)
    with refused("stale"):
        cy.send("place", card=decoy, slot=0, turn=0, round=shown["round"], seen=seen, agreed=0)
    assert table.view()["table"] == {**shown, "agreed": [1]}


def test_the_first_writer_on_a_shared_tablet_has_her_time_end_as_the_others_does():
    table = local_table(writing_seconds=60)
    for player in table:
        player.send("use_device", device="a" * 8)
    ann = table.start().players[0]
    assert ann.send("pick_up")["timed"]
    ann.send("draft", clues=CLUES[0])
    table.wait(60)
    assert ann.view()["own"]["done"] and told(ann)[-1] == "time_to_pass"


def test_a_late_writer_has_no_clock_and_everybody_is_told_when_the_guessers_runs_out():
    table = local_table(guessing_seconds=60).start()
    ann, bob, _ = table
    for player in (ann, bob):
        table.write(player)
    ann.send("begin")
    assert [bool(player.view().get("timed")) for player in table] == [False, True, False]
    table.wait(60)
    assert [told(player)[-1] for player in table] == ["attempt_over"] * 3


def test_a_writer_who_was_dropped_is_told_so_however_late_she_comes_back():
    table = local_table().start()
    ann, _, cy = table
    table.away = {cy}
    ann.send("drop", player=cy.id)
    table.finish()
    table.wait(3000)
    assert (told(cy), told(ann), cy.view()["phase"]) == (["left_out"], [], "over")


def test_a_note_that_comes_after_its_board_was_scored_joins_the_reveal():
    table = laid_out()
    table.play_board()
    table.players[0].send("note", notes=NOTES, board=0)
    assert table.view()["table"]["notes"] == NOTES


def test_a_cheer_long_after_the_end_tells_every_screen_to_read_the_recap_again():
    table = local_table()
    before = table.play_game()
    table.wait(600)
    table.players[1].send("applaud", board=0, side=2)
    assert all(player.view()["reveal_rev"] > before["reveal_rev"] for player in table)
    assert table.recaps[1].boards[0].applause == (0, 0, 1, 0)


def test_the_decider_checks_the_layout_she_saw_and_the_others_are_told():
    table = laid_out()
    _, decider, cy = table
    layout, shown = table.answer(), decider.view()["table"]
    assert cy.send("take_back", card=layout[0]["card"])["table"]["decider"] == decider.seat
    view = decider.send("check", rev=shown["rev"], round=shown["round"], layout=layout)
    assert view["points"] == [6] and told(cy)[-1] == "decided"


def test_of_two_players_neither_starts_without_the_other_until_there_is_a_board_to_guess():
    table = local_table(2).start()
    mum, kid = table
    for _ in range(2):
        table.write(mum)
    with refused("nothing_to_guess"):
        mum.send("begin")
    table.write(kid)
    assert mum.view()["way_on"] == "begin" and "place" in mum.send("begin")["can"]


def test_a_writer_is_told_why_the_writing_has_ended():
    table = local_table(2, writing_seconds=60).start()
    ann, bob = table
    ann.send("abandon")
    assert told(bob)[-1] == "abandoned"
    table.start().wait(60)
    assert told(bob)[-1] == "nothing_written"
    ann.send("leave")
    assert told(bob)[-2:] == ["left", "too_few"]


def test_the_group_can_be_called_again_straight_after_a_game():
    table = local_table()
    ann, bob, _ = table
    ann.send("call")
    assert not table.play_game()["called"]
    assert ann.send("call")["called"] and told(bob)[-1] == "called"


def test_the_record_names_each_scores_writer_in_the_order_of_play():
    legend = local_table().start(first=1).finish([6, 1, 2])["ending"]["legend"]
    assert (legend["writers"], legend["points"]) == (["Bob", "Cy", "Ann"], [6, 1, 2])
