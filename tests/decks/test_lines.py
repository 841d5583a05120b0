"""One word or phrase on each line is taken at its word, in its own alphabet."""

import pytest

from fourleaf.lexicon.identifying import guess_language
from tests.decks.files import codes, read

TURKISH = ["kır", "kir", "ılık", "şeker", "dağ", "deniz"]


@pytest.mark.parametrize(
    "lines",
    [
        "Oona and the bus|not in my house|who hid the keys|all for one more",
        "big red fire truck|Bob ran far off now|Tom eats cold soup|sad wet dog days",
        "the Bern affair|Oona's hat|rain again|Word|Tom|disco otter",
        "Oona's hat|Word|rain again|disco otter",
        "Tom|Word|Oona|Priya",
        "Deck shoe saga|rain again|Tom|disco otter",
        "Famous last words|rain again|Tom|disco otter",
        "otter|c. elegans|1. FC Union|harp|lantern",
        "rain again|yes, chef|disco otter|Tom|Oona's hat",
        "Alien: Romulus|Mission: Impossible|Up|Jaws",
        "*NSYNC|Abba|Queen",
        "Maße|Masse|Füße|Fusse",
        "|".join(TURKISH),
    ],
)
def test_each_line_is_one_keyword(lines):
    assert read(lines.replace("|", "\n")).words == tuple(lines.split("|"))


def test_marks_on_some_lines_are_taken_off_with_a_remark():
    marked = "-OTTER\nHARP\n=LANTERN\n+FIG\nJAM"
    assert read(marked).words == ("OTTER", "HARP", "LANTERN", "FIG", "JAM")
    assert codes(marked) == ["unmarked"] * 3


def test_a_numbered_part_of_a_list_loses_its_numbers():
    assert read("owl\nelk\nyak\n1. fig\n2. jam").words == ("owl", "elk", "yak", "fig", "jam")


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        ("ılık ILIK deniz DENİZ", "ılık deniz"),
        ("ήλιος ΗΛΙΟΣ γάτα", "ήλιος γάτα"),
        ("Straße STRASSE STRAẞE", "Straße"),
        ("İzmir ice ICE wax owl", "İzmir ice wax owl"),
    ],
)
def test_case_follows_the_language_that_the_letters_show(lines, kept):
    assert read(lines.replace(" ", "\n")).words == tuple(kept.split())


def test_the_language_can_be_given():
    assert read("kir\nKIR").words == ("kir",)
    assert read("kir\nKIR", lang="tr").words == ("kir", "KIR")


def test_a_room_is_told_the_language_that_the_letters_show():
    assert (guess_language(TURKISH), guess_language(["ήλιος", "γάτα"])) == ("tr", "el")
