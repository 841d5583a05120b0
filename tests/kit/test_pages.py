from itertools import combinations

import pytest
from pdfminer.pdftypes import resolve1

from fourleaf.kit import make_kit
from fourleaf.languages import LANGUAGES, say
from tests.kit.reading import FIRST_CARDS, MM, inside, overlap, pages_of, squares, squeezed, text_of

WORDS = [f"W{number}" for number in range(84)]
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SECTIONS = "kit.setup rules.write rules.allowed rules.guess rules.score rules.advice".split()


@pytest.fixture(scope="module", params=PAPERS)
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def pages(paper):
    return pages_of(make_kit(WORDS, paper=paper))


def assert_within_margins(page):
    edge = 10 * MM
    box = {"x0": edge, "y0": edge, "x1": page.width - edge, "y1": page.height - edge}
    assert all(inside(thing, box) for things in page.objects.values() for thing in things)


def test_the_pages_come_in_order_on_the_chosen_paper(pages, paper):
    titles = ["rules.title", "record.title", *["kit.board"] * 6, *["kit.cards"] * 2]
    for page, title in zip(pages, titles, strict=True):
        assert text_of(page).startswith(squeezed(say(title, {})))
        assert text_of(page).endswith(f"Page{page.page_number}of10")
        assert (page.width / MM, page.height / MM) == pytest.approx(PAPERS[paper], abs=0.01)


def test_each_clover_has_four_slots_that_fit_the_cards(pages):
    card = squares(pages[FIRST_CARDS])[0]["width"]
    assert card == pytest.approx(45 * MM, abs=0.01)
    for page in pages[2:FIRST_CARDS]:
        slots = squares(page)
        assert len(slots) == 4
        assert all(card + MM < slot["width"] < card + 2 * MM for slot in slots)
        assert not any(overlap(a, b) for a, b in combinations(slots, 2))


def test_every_cut_has_a_mark_at_both_ends_and_off_the_cards(pages):
    for page in pages[FIRST_CARDS:]:
        cards = squares(page)
        for axis, thin in (("x", "width"), ("y", "height")):
            cuts = {round(card[axis + end]) for card in cards for end in "01"}
            marks = [round(line[axis + "0"]) for line in page.lines if line[thin] == 0]
            assert sorted(marks) == sorted([*cuts, *cuts])
        assert not any(inside(line, card) for line in page.lines for card in cards)


def test_everything_is_grey_vector_art_within_the_margins(pages):
    for page in pages:
        assert_within_margins(page)
        assert not page.images
        assert {c["ncs"] for c in page.chars} == {"DeviceGray"}


def test_every_font_is_embedded(pages):
    for page in pages:
        fonts = resolve1(page.page_obj.resources["Font"]).values()
        assert fonts
        assert all("FontFile2" in resolve1(resolve1(font)["FontDescriptor"]) for font in fonts)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_languages_rules_fit_one_page_in_readable_type(lang, paper):
    rules, record, board, *_ = pages_of(make_kit(WORDS[:20], paper=paper, lang=lang))
    for key in ("rules.intro", *SECTIONS, *(f"{section}_title" for section in SECTIONS)):
        assert squeezed(say(key, {}, lang)) in text_of(rules)
    # Only the footer is small, and nothing else comes down as far as it.
    body = [c for c in rules.chars if c["size"] > 8.01]
    footer = [c for c in rules.chars if c["y0"] < 18 * MM]
    assert len(body) > 1000
    assert all(c["size"] == pytest.approx(8) for c in footer)
    for page in (rules, record, board):
        assert_within_margins(page)


def test_only_a_kit_that_is_too_short_for_six_says_how_many_can_play():
    short, full = (text_of(pages_of(make_kit(list(map(str, range(n)))))[0]) for n in (45, 120))
    assert "enoughfor2ofthe6players" in short and "enoughfor" not in full
