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
