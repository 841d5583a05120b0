import pytest

from fourleaf.rooms.members.seats import SitDown
from tests.support.client import refused
from tests.support.local import local_table, names, statuses


def test_a_room_has_twelve_seats_and_leaving_frees_one():
    table = local_table(12)
    with refused("room_full"):
        table.join("Gus")
    table.players[1].send("leave")
    assert table.join("Gus").view()["you"] == 11


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" aNN ", "name_taken"),
        ("Ａｎｎ", "name_taken"),
        ("A\u200bnn", "name_taken"),
        ("", "name_empty"),
        ("\u3164", "name_empty"),
        ("x" * 33, "name_too_long"),
        ("D\u202ei", "bad_text"),
        ("Di\x07", "bad_text"),
    ],
)
def test_a_name_must_be_visible_and_unlike_the_others(name, code):
    table = local_table()
    with refused(code):
        table.join(name)
    with refused(code):
        table.players[1].send("rename", name=name)


def test_direction_marks_that_came_with_a_pasted_name_are_dropped():
    assert names(local_table(["\u202aDi\u202c "]).view()) == ["Di"]


def test_a_player_can_change_even_the_capitals_of_their_own_name():
    assert names(local_table().players[1].send("rename", name="BOB")) == ["Ann", "BOB", "Cy"]


def test_the_host_reorders_the_seats_and_stays_host():
    ann, bob, cy = local_table()
    view = ann.send("reorder", players=[cy.id, ann.id, bob.id])
    assert (names(view), view["you"], view["host"]) == (["Cy", "Ann", "Bob"], 1, 1)
    for order in ([ann.id, bob.id], [ann.id, ann.id, bob.id], [ann.id, bob.id, 9]):
        with refused("bad_order"):
            ann.send("reorder", players=order)


def test_removing_the_chosen_first_spectator_leaves_the_choice_to_chance():
    ann, bob, _ = local_table(first=1)
    view = ann.send("remove", player=bob.id)
    assert (names(view), view["settings"]["first"]) == (["Ann", "Cy"], None)
    with refused("no_such_seat"):
        ann.send("configure", first=bob.id)


def test_nobody_changes_seat_when_a_player_leaves_in_mid_game():
    table = local_table(4).start()
    table.players[1].send("leave")
    assert statuses(table.view()) == ["writing", "gone", "writing", "writing"]
    view = table.finish()
    assert (names(view), view["maximum"]) == (["Ann", "Cy", "Di"], 18)


def test_a_board_that_was_handed_in_is_played_after_its_writer_leaves():
    table = local_table().start().write_all()
    table.players[2].send("leave")
    legend = table.finish()["ending"]["legend"]
    assert (legend["players"], legend["maximum"]) == (["Ann", "Bob", "Cy"], 18)


def test_only_a_player_who_is_away_can_be_dropped_and_they_play_the_next_game():
    table = local_table(4).start()
    _, bob, cy, _ = table
    with refused("still_here"):
        bob.send("drop", player=cy.id)
    table.away = {cy}
    assert statuses(bob.send("drop", player=cy.id))[2] == "watching"
    assert "drop" not in bob.view()["can"]
    assert table.finish()["maximum"] == 18
    assert table.start().view()["maximum"] == 24


def test_when_everybody_leaves_at_a_reveal_the_boards_played_are_recorded():
    table = local_table().start().write_all()
    table.play_board(4)
    for player in table:
        player.send("leave")
    assert [(legend.total, legend.maximum) for legend in table.legends] == [(4, 6)]
    assert table.join("Di").view()["host"] == 0


def test_a_game_that_empties_before_any_score_leaves_no_record():
    table = local_table(2).start()
    assert table.players[0].send("leave")["phase"] == "lobby"
    assert table.legends == []


def test_a_claimant_who_sits_down_instead_gives_up_the_claim():
    table = local_table()
    table.away = {table.players[1]}
    table.claim(table.players[1], "new")
    table.run(SitDown("Di", "new"))
    assert "claims" not in table.host.view()
