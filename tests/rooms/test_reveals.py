import pytest

from tests.support.client import CLUES, refused, seat_table
from tests.support.local import local_table

NOTES = ["<b>why</b>", "", "=1+1", "x" * 80]


def at_a_reveal(table):
    ann = table.start().players[0]
    table.remember(ann.view()["own"]["cards"])
    ann.send("write", clues=CLUES[0], notes=NOTES)
    table.write_all().play_board()
    return table


def test_notes_come_out_at_the_reveal_and_the_spectator_can_still_change_them():
    table = local_table().start().write_all()
    ann = table.players[0]
    assert ann.send("note", notes=NOTES)["spectating"]["notes"] == NOTES
    with refused("note_too_long"):
        ann.send("note", notes=["x" * 81, "", "", ""])
    assert table.play_board()["table"]["notes"] == NOTES
    assert ann.send("note", notes=CLUES[0])["table"]["notes"] == CLUES[0]  # typed, and sent late
    with refused("not_playing"):
        table.join("Di").send("note", notes=CLUES[0])


def test_each_player_but_the_writer_applauds_a_clue_once():
    table = at_a_reveal(local_table())
    ann, bob, cy = table
    for player in (bob, bob, cy):
        view = player.send("applaud", side=2, rev=table.rev)
    assert (view["table"]["applause"], view["cheered"]) == ([0, 0, 2, 0], [[0, 2]])
    with refused("own_clue"):
        ann.send("applaud", side=2, rev=table.rev)
    with refused("stale"):
        bob.send("applaud", side=1, rev=table.rev - 1)
    with refused("stale"):
        bob.send("applaud", side=1, board=1)


@pytest.mark.parametrize("next_game", [False, True])
def test_the_recap_and_the_highlights_keep_notes_and_even_late_applause(
    serve, either_database, next_game
):
    table = at_a_reveal(seat_table(serve(either_database)))
    _, bob, cy = table
    bob.send("applaud", side=0, rev=table.rev)
    table.finish([4, 6])
    assert len(cy.send("applaud", side=0, board=0)["legends"]) == 1
    cy.send("applaud", side=3, board=1)
    if next_game:
        table.start().host.send("abandon")
    table.server.restart()
    boards = table.get("legends/1").json()["boards"]
    assert [board["applause"] for board in boards] == [[2, 0, 0, 0], [0, 0, 0, 1], [0] * 4]
    highlights = table.get("highlights").json()
    assert [(c["clue"], c["note"], c["writer"]) for c in highlights["clues"]] == [
        (CLUES[0][0], NOTES[0], "Ann"),
        (CLUES[1][3], "", "Bob"),
    ]
    assert [
        [p["name"], p["boards"], p["perfect"], p["applause"]] for p in highlights["players"]
    ] == [
        ["Ann", 1, 1, 2],
        ["Bob", 1, 0, 1],
        ["Cy", 1, 1, 0],
    ]


def test_nobody_waits_for_a_player_who_is_still_reading_and_no_clock_runs_for_them():
    table = at_a_reveal(local_table(guessing_seconds=60))
    ann, _, cy = table
    table.next()
    assert cy.send("look_back", looking=True)["table"]["awaited"] == [0]
    assert ann.send("look_back", looking=True)["seconds_paused"] == 60
    assert cy.send("look_back", looking=False)["seconds_left"] == 60
