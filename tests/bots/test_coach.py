from fourleaf.bots import write_clues
from fourleaf.bots._coach import coach
from fourleaf.rules import Placement

LYING = [
    ["crown", "sock", "ladder", "desert"],
    ["beehive", "snow", "pencil", "taxi"],
    ["mirror", "carrot", "guitar", "cloud"],
    ["button", "soap", "drum", "hump"],
]
CARDS = [*LYING, ["lawyer", "kettle", "potato", "wallet"]]
ANSWER = tuple(Placement(card, 0) for card in range(4))


def test_clear_clues_get_no_complaint():
    notes = coach(CARDS, ["queen", "snowman", "band", "camel"], ANSWER)
    assert [(note.rivals, note.weak) for note in notes] == [((), None)] * 4
    assert (notes[0].clue, notes[0].pair) == ("queen", ("crown", "beehive"))
    assert tuple(note.suggestion for note in notes) == write_clues(LYING)


def test_a_clue_for_one_keyword_is_weak_and_has_a_rival_on_the_decoy():
    note = coach(CARDS, ["queen", "vegetable", "band", "camel"], ANSWER)[1]
    assert (note.weak, note.rivals[0]) == ("snow", "potato")


def test_an_unknown_clue_is_not_blamed():
    note = coach(CARDS, ["zxqjv", "snowman", "band", "camel"], ANSWER)[0]
    assert (note.rivals, note.weak) == ((), None)
