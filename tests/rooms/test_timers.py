from tests.support.client import CLUES
from tests.support.local import local_table, statuses


def test_there_is_no_timer_unless_the_host_sets_one():
    view = local_table().start().wait(10**6)
    assert view["phase"] == "writing"
    assert "seconds_left" not in view


def test_when_writing_time_is_up_complete_drafts_count_and_the_rest_come_last():
    table = local_table(writing_seconds=60).start()
    ann, bob, _ = table
    ann.send("draft", clues=["whereas", "seldom", "", ""])
    bob.send("draft", clues=CLUES[1])
    assert table.wait(59)["seconds_left"] == 1
    view = table.wait(1)
    assert view["table"]["clues"] == CLUES[1]
    assert statuses(view) == ["writing", "playing", "writing"]
    assert ann.view()["own"]["clues"] == ["whereas", "seldom", "", ""]


def test_drafts_that_complete_the_writing_do_not_also_spend_an_attempt():
    table = local_table(writing_seconds=60, guessing_seconds=30).start()
    for player in table:
        player.send("draft", clues=CLUES[0])
    view = table.wait(60)
    assert (view["table"]["attempt"], view["seconds_left"]) == (1, 30)


def test_each_attempt_has_its_own_time_and_moving_cards_does_not_add_to_it():
    table = local_table(guessing_seconds=30).start().write_all()
    table.wait(20)
    assert table.decider.send("place", slot=0, **table.answer()[0])["seconds_left"] == 10
    view = table.wait(10)
    assert (view["table"]["attempt"], view["seconds_left"]) == (2, 30)
    view = table.wait(30)
    assert (view["phase"], view["table"]["points"]) == ("reveal", 1)
    assert table.wait(10**6) == view


def test_an_attempts_clock_waits_for_a_guesser_who_can_see_the_board():
    table = local_table(writing_seconds=60, guessing_seconds=30).start()
    ann, bob, _ = table
    table.write(ann)
    table.wait(60)
    view = table.wait(600)
    assert (view["table"]["attempt"], view["seconds_paused"]) == (1, 30)
    assert table.write(bob)["seconds_left"] == 30


def test_an_attempts_clock_stands_still_while_every_guesser_is_away():
    table = local_table(guessing_seconds=60).start().write_all()
    table.wait(20)
    table.away = set(table.players[1:])
    table.wait(0)
    assert table.wait(600)["seconds_paused"] == 40
    table.away = set()
    assert table.wait(0)["seconds_left"] == 40


def test_on_one_device_each_writer_has_their_own_time():
    table = local_table(writing_seconds=60, guessing_seconds=30)
    for player in table:
        player.send("use_device", device="a" * 8)
    ann, bob, cy = table.start()
    for writer in (ann, bob):
        assert writer.send("pick_up")["seconds_left"] == 60
        table.wait(50)
        assert writer.send("pick_up")["seconds_left"] == 10
        table.write(writer)
        assert table.wait(300)["phase"] == "writing"
    cy.send("pick_up")
    table.wait(60)
    assert table.wait(600)["seconds_paused"] == 30  # Bob can't see it: Cy has the tablet
    assert table.write(cy)["seconds_left"] == 30


def test_a_clue_that_is_being_typed_when_time_is_up_is_not_played():
    table = local_table(writing_seconds=60).start()
    ann, bob, _ = table
    table.write(bob)
    table.wait(58)
    ann.send("draft", clues=[*CLUES[0][:3], "hol"])
    assert table.wait(2)["table"]["spectator"] == 1
    assert not ann.view()["own"]["done"]
