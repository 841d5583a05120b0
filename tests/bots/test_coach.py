import pytest

from fourleaf.bots.internal import coach
from fourleaf.rules import Board, Placement

LYING = [
    ["crown", "sock", "ladder", "desert"],
    ["beehive", "snow", "pencil", "taxi"],
    ["mirror", "carrot", "guitar", "cloud"],
    ["button", "soap", "drum", "hump"],
]
CARDS = [*LYING, ["lawyer", "kettle", "potato", "wallet"]]
ANSWER = tuple(Placement(card, 0) for card in range(4))
BOARD = Board(0, CARDS, ANSWER)
NOTHING = BOARD.mark((None,) * 4)
CLEAR = ["queen", "snowman", "band", "camel"]
MUDDLED = ["queen", "weather", "band", "camel"]


def test_clear_clues_get_no_complaint():
    notes = coach(CARDS, CLEAR, ANSWER)
    assert {(n.rivals, n.weak, n.known, n.got) for n in notes} == {((), None, True, None)}
    assert (notes[0].clue, notes[0].pair) == ("queen", ("crown", "beehive"))


def test_a_strong_pull_toward_another_of_the_writers_words_is_named():
    assert coach(CARDS, MUDDLED, ANSWER)[1].rivals == ("cloud",)


def test_a_clue_for_one_keyword_is_weak():
    assert coach(CARDS, ["duchess", *CLEAR[1:]], ANSWER)[0].weak == "beehive"


def test_a_clue_that_seems_to_fit_nothing_may_be_a_joke():
    assert coach(CARDS, ["algebra", *CLEAR[1:]], ANSWER)[0].weak is None


def test_a_writer_is_not_blamed_for_a_decoy():
    clues = ["queen", "vegetable", "band", "camel"]
    assert coach(CARDS, clues, ANSWER)[1].rivals == ()
    own = [["crown", "potato", "ladder", "desert"], *CARDS[1:4], ["lawyer", "sock", "a", "b"]]
    assert coach(own, clues, ANSWER)[1].rivals == ("potato",)


def test_a_clue_that_was_found_at_once_is_neither_faulted_nor_bettered():
    notes = coach(CARDS, [*MUDDLED[:3], "sand"], ANSWER, [BOARD.mark(ANSWER)])
    assert {(n.outcome, n.got, n.instead, n.rivals, n.weak, n.suggestion) for n in notes} == {
        ("first", True, (), (), None, "")
    }


def test_each_note_says_which_attempt_found_the_pair_and_what_was_laid_instead():
    first = BOARD.mark((*ANSWER[:2], Placement(4, 0), None))
    second = BOARD.mark((*ANSWER[:2], Placement(2, 1), ANSWER[3]))
    notes = coach(CARDS, CLEAR, ANSWER, [first, second])
    assert [(note.outcome, note.got, note.instead) for note in notes] == [
        ("first", True, ()),
        ("missed", False, ("kettle", "mirror")),
        ("missed", False, ("potato", "carrot")),
        ("second", True, ()),
    ]


def test_a_clue_that_cost_the_perfect_score_is_faulted_though_it_was_found_later():
    first = BOARD.mark((ANSWER[0], Placement(4, 0), *ANSWER[2:]))
    note = coach(CARDS, ["duchess", *CLEAR[1:]], ANSWER, [first, BOARD.mark(ANSWER)])[0]
    assert (note.outcome, note.instead, note.weak) == ("second", ("lawyer",), "beehive")


def test_a_pair_that_was_laid_the_other_way_round_was_found():
    swapped = BOARD.mark((ANSWER[1], ANSWER[0], *ANSWER[2:]))
    assert coach(CARDS, CLEAR, ANSWER, [swapped])[0].outcome == "first"


@pytest.mark.parametrize(
    ("clue", "pair"),
    [("Santa", ("Christmas", "chip")), ("dentist", ("tooth", "kite")), ("Paris", ("tower", "owl"))],
)
def test_a_failed_clue_that_fits_one_keyword_names_the_other(clue, pair):
    cards = [[pair[0], *CARDS[0][1:]], [pair[1], *CARDS[1][1:]], *CARDS[2:]]
    assert coach(cards, [clue, *CLEAR[1:]], ANSWER, [NOTHING])[0].weak == pair[1]


def test_a_clue_that_failed_is_never_offered_back():
    note = coach(CARDS, [*CLEAR[:3], "CAMEL"], ANSWER, [NOTHING])[3]
    assert (note.outcome, note.suggestion) == ("missed", "")


def test_an_unknown_clue_is_owned_up_to_and_not_blamed():
    note = coach(CARDS, ["xqzzt", *CLEAR[1:]], ANSWER)[0]
    assert (note.known, note.rivals, note.weak) == (False, (), None)


def test_only_a_good_clue_is_offered():
    clues = [*CLEAR[:3], "sand"]
    assert coach(CARDS, clues, ANSWER)[3].suggestion == "camel"
    strange = [["crown", "sock", "ladder", "zxqjv"], *CARDS[1:]]
    assert coach(strange, clues, ANSWER)[3].suggestion == ""
