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


def test_a_clue_that_the_team_got_is_never_faulted():
    note = coach(CARDS, MUDDLED, ANSWER, [BOARD.mark(ANSWER)])[1]
    assert (note.got, note.rivals, note.weak) == (True, (), None)


def test_a_pair_is_got_if_either_attempt_laid_it():
    first = BOARD.mark((*ANSWER[:2], Placement(4, 0), None))
    second = BOARD.mark((*ANSWER[:2], Placement(2, 1), ANSWER[3]))
    assert [n.got for n in coach(CARDS, CLEAR, ANSWER, [first])] == [True, False, False, False]
    notes = coach(CARDS, MUDDLED, ANSWER, [first, second])
    assert [note.got for note in notes] == [True, False, False, True]
    assert notes[1].rivals == ("cloud",)


def test_an_unknown_clue_is_owned_up_to_and_not_blamed():
    note = coach(CARDS, ["xqzzt", *CLEAR[1:]], ANSWER)[0]
    assert (note.known, note.rivals, note.weak) == (False, (), None)


def test_only_a_good_clue_is_offered():
    clues = [*CLEAR[:3], "sand"]
    assert coach(CARDS, clues, ANSWER)[3].suggestion == "camel"
    strange = [["crown", "sock", "ladder", "zxqjv"], *CARDS[1:]]
    assert coach(strange, clues, ANSWER)[3].suggestion == ""
