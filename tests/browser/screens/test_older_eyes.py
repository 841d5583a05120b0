"""Doubled text, a page zoomed in, forced colours, and a phone on its side."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import LAPTOP, PHONE
from tests.browser.harness.hands import resize
from tests.browser.harness.inspection import layout_faults

_UPRIGHT_SIZES = """(words) => words.map((word) => {
  const { width, height } = word.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(word).fontSize);
  return height < 2.7 * size && (width > height || word.textContent.length < 4) ? size : 0;
})"""
_IS_ON_TOP = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def sizes_if_upright(someone):
    someone.settle()
    return someone.page.locator(".word, .clue").locator("visible=true").evaluate_all(_UPRIGHT_SIZES)


def cut_off(someone):
    return [
        fault for fault in layout_faults(someone) if fault.startswith(("off", "the page", "out"))
    ]


def test_doubled_text_turns_large_words_on_and_a_board_is_played_with_them(server, table, person):
    bob = person("Bob", **{**PHONE, "viewport": {"width": 360, "height": 680}})
    sizes = {"fontSizes": {"standard": 32}}
    bob.context.new_cdp_session(bob.page).send("Page.setFontSizes", sizes)
    bob.page.goto(f"{server.url}/r/{table.room}#token={table.at(1).token}")
    bob.sees("Who is here")
    assert cut_off(bob) == []
    answer = table.start(first=0).at(0).view()["own"]["cards"]
    bob.tap(bob.clue_fields().first)
    assert min(sizes_if_upright(bob)) >= 15 and cut_off(bob) == []
    bob.page.keyboard.type("11\n12\n13\n14\n")
    bob.sees("Still writing")
    table.write_all()
    bob.page.locator(".tabletop").wait_for()
    sizes = sorted(sizes_if_upright(bob))
    assert len(sizes) == 24 and sizes[0] >= 14 and sizes[12] >= 18 and cut_off(bob) == []
    for slot, words in enumerate(answer):  # by a word of each of a card's four rows
        side = (0, 1, 2, 3)[slot]
        bob.lay_word(words[side], slot, side)
        expect(bob.slot(slot).locator(".word")).to_have_text(words)
    table.at(2).send("agree", rev=table.rev)
    bob.press("Check it")
    bob.sees("6 points")
    assert min(sizes_if_upright(bob)) >= 14 and cut_off(bob) == []


def test_larger_words_are_a_preference(server, person):
    ann = person("Ann")
    ann.page.goto(server.url)
    ann.sees("Start a new room")
    assert 0 in sizes_if_upright(ann)
    ann.from_menu("Language and display")
    with ann.page.expect_navigation():
        ann.choose("Words on cards", "Larger, upright words")
    ann.sees("Start a new room")
    assert min(sizes_if_upright(ann)) >= 14


def test_nothing_is_cut_off_on_a_page_that_is_zoomed_in(table, sit):
    bob = sit(1, **{**PHONE, "viewport": {"width": 240, "height": 453}})
    assert cut_off(bob) == []
    table.start(first=0)
    bob.study()
    assert cut_off(bob) == []
    table.write_all()
    bob.page.locator(".tabletop").wait_for()
    assert cut_off(bob) == []
    table.play_board()
    bob.sees("6 points")
    assert cut_off(bob) == []


def test_forced_colours_leave_cards_and_the_chosen_word_their_own(answer, sit):
    bob = sit(1, **PHONE, forced_colors="active", color_scheme="dark")
    bob.pick_word(answer[0][0])
    paint = "(e, part) => getComputedStyle(e, part).backgroundColor"
    parts = [("body", None), (".face", None), (".word.picked", None), (".outline.open", "::before")]
    colours = [bob.page.locator(part).first.evaluate(paint, pseudo) for part, pseudo in parts]
    assert len(set(colours)) == len(parts) and "rgba(0, 0, 0, 0)" not in colours
    light = sit(2)
    assert "only" in light.page.evaluate("getComputedStyle(document.documentElement).colorScheme")


def test_a_phone_on_its_side_shows_the_field_and_then_the_clues_beside_the_board(table, sit):
    bob = sit(1)
    table.start(first=0)
    bob.tap(bob.clue_fields().first)
    resize(bob, 740, 130)
    for part in (bob.page.locator(".pair"), bob.clue_fields().first, bob.button("Next pair")):
        expect(part).to_be_in_viewport(ratio=0.95)
        assert part.evaluate(_IS_ON_TOP)
    resize(bob, 640, 360)
    table.write_all().play_board()
    bob.sees("6 points")
    clover = bob.page.locator(".clover").bounding_box()
    for row in bob.page.locator(".clue-list li").all():
        expect(row).to_be_in_viewport(ratio=1)
        assert row.bounding_box()["x"] >= clover["x"] + clover["width"]


@pytest.mark.parametrize("device", [LAPTOP, {**PHONE, "viewport": {"width": 640, "height": 360}}])
def test_large_clues_have_room_when_the_spares_lie_beside_the_clover(answer, sit, device):
    bob = sit(1, **device)
    bob.page.evaluate("""localStorage.setItem("fourleaf:words", '"large"')""")
    bob.page.reload()
    bob.page.locator("[data-words=large] .tabletop").wait_for()
    assert cut_off(bob) == []
    clue = bob.page.locator('.leaf[data-at="1"] .clue').bounding_box()
    assert clue["x"] + clue["width"] <= bob.page.locator(".tray").bounding_box()["x"]


def test_home_opens_on_its_name_and_main_button_on_a_wide_screen(server, table, sit, person):
    back, new = sit(1, **LAPTOP), person("Di", viewport={"width": 640, "height": 360})
    for someone in (back, new):
        someone.page.goto(server.url)
        button, name = someone.button("Start a new room"), someone.page.locator("h1")
        expect(button).to_be_in_viewport(ratio=1)
        assert name.bounding_box()["y"] < button.bounding_box()["y"]
