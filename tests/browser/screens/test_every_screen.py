import json

import pytest

from fourleaf import decks
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.tour import LOOKS, looks, tour

# axe is slow. These two tours show it both themes, and both the narrow layout and the wide one.
WITH_AXE = (LOOKS[1], LOOKS[3])
_LANGUAGE_AND_THEME = "[document.documentElement.lang, document.documentElement.dataset.theme]"


@pytest.mark.timeout(420)  # some sixty screens, on a machine that may be busy
@pytest.mark.parametrize(("size", "lang", "theme"), LOOKS)
def test_every_screen_fits_and_meets_wcag(server, person, size, lang, theme):
    faults = {}
    for screen, someone in tour(person, server.url, looks(size, lang, theme)):
        assert someone.page.evaluate(_LANGUAGE_AND_THEME) == [lang, theme]
        found = layout_faults(someone)
        if (size, lang, theme) in WITH_AXE:
            found += wcag_faults(someone)
        if found:
            faults[screen] = found
    assert not faults, json.dumps(faults, indent=1)


@pytest.mark.parametrize("size", [(640, 360), (844, 390), (1280, 720)])
@pytest.mark.parametrize("decoys", [1, 6])
def test_the_guessing_fits_a_screen_that_is_wider_than_tall(table, sit, size, decoys):
    table.host.send("configure", decoys=decoys)
    table.start(first=0).write_all()
    bob = sit(1, viewport=dict(zip(("width", "height"), size, strict=True)))
    bob.sees("Fill all four slots")
    assert layout_faults(bob) == []


def test_a_long_clue_is_not_broken_in_the_list_of_pairs(table, sit):
    table.start(first=0)
    table.write(table.at(0), ["notwithstanding", "nevertheless", "13", "thus"])
    table.write_all().play_board()
    bob = sit(1)
    bob.sees("6 points")
    heights = bob.page.locator(".clue-line b").evaluate_all("all => all.map((b) => b.offsetHeight)")
    assert heights == [heights[2]] * 4 and layout_faults(bob) == []


def test_the_inspections_can_fail(server, person):
    someone = person("Ann")
    someone.page.goto(f"{server.url}/practice")
    someone.page.locator(".word").first.evaluate("word => word.style.fontSize = '9px'")
    someone.page.locator(".hint").evaluate("hint => hint.style.color = '#eee'")
    assert [fault[:10] for fault in layout_faults(someone)] == ["small type"]
    assert {fault[:14] for fault in wcag_faults(someone)} == {"color-contrast"}


@pytest.mark.parametrize("deck", decks.builtin_names())
def test_every_keyword_is_legible_and_clear_of_its_neighbours_on_a_phone(server, person, deck):
    someone = person("Ann")
    someone.page.goto(f"{server.url}/practice")
    someone.sees("Check it")
    cramped = someone.page.evaluate(
        """async (words) => {
          const { build } = document.documentElement.dataset;
          const { Card } = await import(`/static/${build}/board/card.js`);
          const cards = words.map((word) => new Card([word, word, word, word]).element);
          document.querySelector(".tray").append(...cards);
          return words.filter((_, i) => {
            const [top, right] = cards[i].querySelectorAll(".word");
            const size = parseFloat(getComputedStyle(top).fontSize);
            const overlap = top.getBoundingClientRect().right - right.getBoundingClientRect().left;
            return size < 12 || overlap > size / 3; // their padding may overlap, but not their ink
          });
        }""",
        decks.builtin(deck),
    )
    assert cramped == []
