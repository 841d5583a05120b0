from random import Random

import pytest

from fourleaf import decks
from fourleaf.bots import solve
from fourleaf.bots._daily import best_board
from fourleaf.referee import rule
from fourleaf.rules import Refusal


def test_a_daily_board_is_legal_and_has_the_answer_that_its_clues_point_to():
    boards = [best_board(decks.builtin(), Random(seed)) for seed in range(3)]
    for board in boards:
        shown = [word for card in board.cards for word in card]
        assert board.writer == 0 and len(set(shown) & set(decks.builtin())) == len(shown) == 20
        assert len(set(board.clues)) == 4
        assert {rule(clue, shown).verdict for clue in board.clues} == {"legal"}
        assert solve(board.cards, board.clues) == board.answer
    assert len({board.answer for board in boards}) == 3
    assert best_board(decks.builtin(), Random(0)) == boards[0]


@pytest.mark.parametrize("words", [decks.builtin()[:20], ["語" * n for n in range(1, 21)]])
def test_any_twenty_words_make_a_board(words):
    board = best_board(words, Random(0))
    assert sorted(word for card in board.cards for word in card) == sorted(words)
    assert len(set(board.clues)) == 4


def test_nineteen_do_not():
    with pytest.raises(Refusal, match="too_few_words"):
        best_board(decks.builtin()[:19], Random(0))
