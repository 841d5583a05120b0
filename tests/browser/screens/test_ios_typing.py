"""What iOS does while somebody types, simulated in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.inspection import layout_faults

IN_SIGHT = 330

# Safari's keyboard shortens the visual viewport, and leaves the page's layout as it was.
_KEYBOARD = """([height, offsetTop]) => {
  for (const [name, value] of Object.entries({ height, offsetTop }))
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def show_only(someone, height, top=0):
    someone.page.evaluate(_KEYBOARD, [height, top])
    someone.settle()


def in_sight(element, top=0):
    box = element.bounding_box()
    return top <= box["y"] and box["y"] + box["height"] <= top + IN_SIGHT


@pytest.fixture
def writer(table, sit):
    table.start()
    ann = sit(0)
    ann.type_clues(["seldom"])
    return ann


def test_the_main_button_stays_above_the_keyboard_and_goes_back_after(writer):
    button = writer.page.locator(".bar .primary")
    before = button.bounding_box()
    show_only(writer, IN_SIGHT)
    assert in_sight(button)
    assert in_sight(writer.clue_fields().first)
    show_only(writer, IN_SIGHT, top=60)
    assert in_sight(button, top=60)
    show_only(writer, 640)
    assert button.bounding_box() == before


def test_a_sheet_stays_above_the_keyboard(sit):
    ann = sit(0)
    ann.press("Players")
    ann.press("Add a player on this device")
    ann.page.get_by_label("Their name").focus()
    show_only(ann, IN_SIGHT)
    assert in_sight(ann.page.locator("dialog").last)
    assert in_sight(ann.button("Add"))


def test_a_forms_button_is_scrolled_above_the_keyboard(server, table, person):
    di = person("Di")
    di.page.goto(f"{server.url}/r/{table.room}")
    name = di.page.get_by_label("Your name")
    name.focus()
    show_only(di, IN_SIGHT)
    assert in_sight(name)
    assert in_sight(di.button("Join"))


def test_the_enter_that_ends_ime_input_does_not_move_on(writer):
    first, second = writer.clue_fields().all()[:2]
    first.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    first.dispatch_event("keydown", {"key": "Enter", "keyCode": 13, "isComposing": True})
    expect(first).to_be_focused()
    first.dispatch_event("keydown", {"key": "Enter", "keyCode": 13})
    expect(second).to_be_focused()


def test_a_long_clue_fits_its_leaf_and_is_neither_corrected_nor_zoomed_to(writer):
    field = writer.clue_fields().first
    box = field.bounding_box()
    field.fill("donaudampfschifffahrtskapitaensmuetze")
    expect(field).to_have_attribute("autocorrect", "off")
    expect(field).to_have_css("font-size", "16px")
    assert field.bounding_box() == pytest.approx(box, abs=0.1)
    assert layout_faults(writer) == []
