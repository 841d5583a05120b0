"""Two crowds that differ only in what a viewer may not know give that viewer the same bytes."""

from dataclasses import replace

from fourleaf.rules import Placement
from tests.support.client import CLUES
from tests.support.crowds import Crowd
from tests.support.local import LocalTable

VIEWERS = ("presenter", "writer", "Ann", "Bob", "Cy", "watcher")


def the_wiser(script, one, other):
    """Who can tell the script with one secret from the script with the other."""

    def seen(secret):
        crowd = Crowd(LocalTable(), 4).start()
        script(crowd, secret)
        return [crowd.table.bytes_for(key) for key in (*(p.key for p in crowd.table), None)]

    return {name for name, a, b in zip(VIEWERS, seen(one), seen(other), strict=True) if a != b}


def test_only_the_presenter_sees_clues_that_are_handed_in_and_nobody_sees_a_draft():
    def sending(kind):
        return lambda crowd, clues: crowd.solvers[1].send(kind, clues=clues)

    assert the_wiser(sending("write"), *CLUES[:2]) == {"presenter", "Ann"}
    assert the_wiser(sending("draft"), *CLUES[:2]) == {"Ann"}


def test_a_layout_that_is_locked_in_tells_nobody_the_answer_not_even_its_solver():
    def script(crowd, turn):
        crowd.write().lock_in(crowd.solvers[1])
        play = crowd.table.room.game.play
        board = play.phase.board
        answer = tuple(Placement(p.card, (p.turn + turn) % 4) for p in board.answer)
        phase = replace(play.phase, board=replace(board, answer=answer))
        crowd.table.room = crowd.table.room.with_game(play=replace(play, phase=phase))

    assert the_wiser(script, 0, 1) == {"writer"}


def test_a_layout_that_is_locked_in_is_its_solvers_alone():
    assert the_wiser(lambda crowd, n: crowd.write().lock_in(crowd.solvers[1], n), 4, 0) == {"Ann"}


def test_nobody_learns_who_did_well_at_the_second_attempt_or_at_the_reveal():
    def first_attempt(crowd, rights):
        crowd.write()
        for solver, right in zip(crowd.solvers[1:], rights, strict=True):
            crowd.lock_in(solver, right)

    def reveal(crowd, rights):
        first_attempt(crowd, rights)
        assert crowd.close()["phase"] == "reveal"

    for script in (first_attempt, reveal):
        assert the_wiser(script, (4, 1, 2), (1, 4, 2)) == {"Ann", "Bob"}


def test_only_the_presenter_knows_which_board_comes_next():
    def script(crowd, n):
        crowd.write().presenter.send("pick", player=crowd.solvers[n].id)

    assert the_wiser(script, 2, 3) == {"presenter"}
