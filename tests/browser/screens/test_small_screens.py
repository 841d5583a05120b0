"""Every card can be seen and moved by a finger, on every size of phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.hands import laid_out, resize, touch
from tests.browser.harness.inspection import layout_faults, wcag_faults

PHONES = [(360, 640), (375, 548), (360, 740), (375, 812), (390, 844)]

# Whether a finger on each corner of each card that shows would land on that card.
_UNCOVERED = """(cards) => cards.filter((card) => {
  const { left, right, top, bottom } = card.getBoundingClientRect();
  const corners = [left + 6, right - 6].flatMap((x) => [[x, top + 6], [x, bottom - 6]]);
  return corners.every(([x, y]) => card.contains(document.elementFromPoint(x, y)));
}).map((card) => card.querySelector(".word").textContent)"""


def in_sight(someone):
    """The top word of each spare card that is wholly on the screen."""
    return someone.page.locator(".tray .card").evaluate_all(_UNCOVERED)


def drag(someone, card, to):
    """The finger sets off sideways, which a browser would take for a scroll if it could."""
    start, end = card.bounding_box(), to.bounding_box()
    aside = -1 if start["x"] > 100 else 1
    arrival = (end["x"] - start["x"], end["y"] - start["y"])
    touch(someone, card, (20 * aside, 0), (45 * aside, 0), arrival)


@pytest.fixture
def guesser(table, sit):
    def with_decoys(decoys, **device):
        table.host.send("configure", decoys=decoys)
        table.start(first=0).write_all()
        bob = sit(1, **device)
        bob.page.locator(".tabletop").wait_for()
        return bob

    return with_decoys


@pytest.mark.parametrize("decoys", range(1, 7))
def test_every_card_can_be_seen_and_dragged_on_every_phone(guesser, decoys):
    bob = guesser(decoys)
    more = bob.page.locator(".more")
    for size in PHONES:
        resize(bob, *size)
        assert layout_faults(bob) == [], size
        words = in_sight(bob)
        if size == (375, 548) and decoys > 4:
            expect(more).to_have_text(f"+{4 + decoys - len(words)} More cards")
            touch(bob, more)
            words += in_sight(bob)
        else:
            expect(more).to_be_hidden()
        assert len(set(words)) == 4 + decoys, size
        card = bob.card(words[-1])
        drag(bob, card, bob.slot(0))
        expect(bob.slot(0)).to_contain_text(words[-1])
        drag(bob, card, bob.slot(1))
        expect(bob.slot(1)).to_contain_text(words[-1])
        drag(bob, card, bob.page.locator(".tray"))
        expect(bob.page.locator(".slot .card")).to_have_count(0)
        assert words[-1] in in_sight(bob)


def test_a_card_from_another_page_of_spares_can_be_put_back(guesser):
    bob = guesser(6)
    resize(bob, 375, 548)
    word = in_sight(bob)[0]
    bob.place(word, 0)
    bob.press("+3 More cards")
    expect(bob.button("+6 More cards")).to_be_visible()
    assert layout_faults(bob) + wcag_faults(bob) == []
    bob.pick(word)
    bob.press("Put back")
    expect(bob.page.locator(".slot .card")).to_have_count(0)
    assert word in in_sight(bob)


def test_both_attempts_fit_the_shortest_phone(table, guesser):
    bob = guesser(1)
    resize(bob, 375, 548)
    bob.place(in_sight(bob)[0], 0)
    assert layout_faults(bob) + wcag_faults(bob) == []
    table.attempt(1)
    bob.sees("Last attempt!")
    laid_out(bob)
    assert layout_faults(bob) == []
    assert len(in_sight(bob)) == 4


def test_long_keywords_stay_apart_when_text_is_enlarged(guesser):
    bob = guesser(3)
    bob.page.evaluate(
        """async () => {
          const { build } = document.documentElement.dataset;
          const { Card } = await import(`/static/${build}/board/card.js`);
          const words = ["marshmallow", "Halloween", "marshmallow", "Krankenschwester"];
          document.querySelector(".face").replaceWith(new Card(words).face);
        }"""
    )
    # A browser enlarges either the type alone, or the whole page, which then has fewer pixels.
    for type_size, size in (("100%", (277, 492)), ("130%", (360, 640)), ("150%", (360, 640))):
        bob.page.evaluate("size => document.documentElement.style.fontSize = size", type_size)
        resize(bob, *size)
        title = bob.page.locator(".title > *").all_text_contents()  # it may end in an ellipsis
        assert [f for f in layout_faults(bob) if not any(line in f for line in title)] == []
        assert "marshmallow" in in_sight(bob)


def test_the_bar_covers_no_part_of_a_button_in_the_lobby(table, sit):
    table.join("Di")
    ann = sit(0)
    ann.sees("Di")
    for size in PHONES:
        resize(ann, *size)
        assert layout_faults(ann) + wcag_faults(ann) == [], size
        expect(ann.button("Start the game")).to_be_in_viewport(ratio=1)
    resize(ann, 360, 640)
    ann.press("Settings")
    ann.sees("House rules")
