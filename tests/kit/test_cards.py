import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product

import pytest

from fourleaf import decks
from fourleaf.kit import make_kit
from fourleaf.rules import Refusal
from tests.kit.reading import FIRST_CARDS, cards_of, edges_of, overlap, pages_of, squares

PLAIN = [f"W{number}" for number in range(20)]


def printed(pdf):
    return sorted(word for card in cards_of(pdf) for word in card)


def test_a_full_deck_is_shuffled_onto_220_cards_with_each_word_on_one():
    words = [word.upper() for word in decks.builtin("en")]
    pdf = make_kit(decks.builtin("en"))
    found = [word for card in cards_of(pdf) for word in card]
    assert len(pages_of(pdf)) == 19
    assert len(found) == 220 * 4
    assert sorted(found) == sorted(words)
    assert found != words


@pytest.mark.parametrize("extra", [1, 2, 3])
def test_words_left_over_share_the_last_card_with_lines_to_write_on(extra):
    words = PLAIN + ["X", "Y", "Z"][:extra]
    pdf = make_kit(words)
    assert printed(pdf) == sorted(words + [""] * (4 - extra))
    assert cards_of(pdf)[-1].count("") == 4 - extra
    page = pages_of(pdf)[-1]
    assert len([line for line in page.lines if line["width"] + line["height"] > 50]) == 4 - extra


def test_words_are_printed_as_text_in_latin_greek_and_cyrillic():
    shown = {
        "<b>&amp;": "<B>&AMP;",
        "a) \\ ({x}": "A) \\ ({X}",
        "ice\u00a0cream": "ICE CREAM",
        "cafe\u0301": "CAFÉ",
        "Eis\u00adbär": "EISBÄR",
        "Straße": "STRAẞE",
        "łódź": "ŁÓDŹ",
        "Việt": "VIỆT",
        "ёжик": "ЁЖИК",
        "їжак": "ЇЖАК",
        "ψυχή": "ΨΥΧΗ",
        "ταΐζω": "ΤΑΪΖΩ",
    }
    assert printed(make_kit([*PLAIN, *shown])) == sorted([*PLAIN, *shown.values()])


def test_long_words_shrink_and_keep_out_of_each_others_corners():
    words = [letter * length for letter in "WMIÇ" for length in (7, 9, 12, 16, 20)]
    pdf = make_kit(words)
    assert printed(pdf) == sorted(words)
    page = pages_of(pdf)[FIRST_CARDS]
    for card in squares(page):
        for one, other in combinations(edges_of(page, card), 2):
            assert not any(overlap(a, b) for a, b in product(one, other))


@pytest.mark.parametrize(
    ("word", "character"),
    [
        ("猫", "猫"),
        ("good 🍀", "🍀"),
        ("שלום", "ש"),
        ("سلام", "س"),
        ("नमस्ते", "न"),
        ("ẹ\u0300kọ", "ẹ\u0300"),
        ("a\0b", "\0"),
    ],
)
def test_what_cannot_be_printed_properly_is_refused_by_name(word, character):
    with pytest.raises(Refusal, match="missing_glyph") as refused:
        make_kit([*PLAIN, word])
    assert refused.value.details == {"character": character, "word": word}


def test_too_few_words_are_refused_and_repeats_do_not_count():
    with pytest.raises(Refusal, match="too_few_for_kit") as refused:
        make_kit(PLAIN[:19] * 2)
    assert refused.value.details == {"need": 20, "have": 19}


def test_the_largest_deck_makes_a_small_file():
    pdf = make_kit([f"word {number}" for number in range(10_000)])
    assert len(pages_of(pdf)) == FIRST_CARDS + 125
    assert len(pdf) < 1_000_000


def test_kits_made_at_once_keep_their_own_words():
    lists = [[letter + word for word in PLAIN] for letter in "ÉЖΩŁ"]
    with ThreadPoolExecutor(4) as pool:
        kits = list(pool.map(make_kit, lists))
    assert [printed(kit) for kit in kits] == [sorted(words) for words in lists]


def test_reportlab_is_not_loaded_until_a_kit_is_made():
    code = "import sys, fourleaf.cli, fourleaf.kit; sys.exit('reportlab' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_capitals_follow_the_language_of_each_word():
    turkish = ["sinir", "sınır", "ılık", *(f"dağ {n}" for n in range(17))]
    assert {"SİNİR", "SINIR", "ILIK", "PIG"} < set(printed(make_kit(turkish, deck=["pig"])))
    assert "KİR" in printed(make_kit([*PLAIN, "kir"], words_lang="tr"))
    assert {"MAẞE", "MASSE"} < set(printed(make_kit([*PLAIN, "Maße", "Masse"])))
