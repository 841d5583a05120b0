from tests.support.client import CLUES, refused
from tests.support.local import local_table, statuses


def test_a_draft_comes_back_with_a_ruling_on_each_clue():
    ann, _, _ = local_table().start()
    own = ann.send("draft", clues=["whereas", "", "seldom perhaps", "albeit"])["own"]
    assert [ruling["reason"] for ruling in own["rulings"]] == [None, "empty", "many_words", None]
    assert not own["done"]


def test_clues_that_are_taken_back_become_drafts_again():
    table = local_table().start()
    ann, _, _ = table
    table.write(ann)
    view = ann.send("rewrite")
    assert (view["own"]["clues"], view["own"]["done"]) == (CLUES[0], False)
    assert statuses(view)[0] == "writing"


def test_drafts_do_not_outlive_their_game():
    table = local_table().start()
    ann, _, _ = table
    ann.send("draft", clues=CLUES[0])
    ann.send("abandon")
    assert ann.send("start")["own"]["clues"] == [""] * 4


def test_two_players_write_their_boards_in_turn_and_a_late_copy_misses_the_second():
    table = local_table(2).start()
    ann, _ = table
    first = ann.view()["own"]
    second = table.write(ann)["own"]
    assert (first["board"], second["board"], second["clues"]) == (0, 1, [""] * 4)
    assert second["cards"] != first["cards"]
    for kind in ("draft", "write"):
        with refused("stale"):
            ann.send(kind, clues=CLUES[0], board=0)
