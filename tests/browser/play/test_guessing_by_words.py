"""A word, and then its place beside a clue."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import LAPTOP, PHONE
from tests.browser.harness.hands import resize, tab_to, touch
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.person import middle, quarter_on, spoiled

ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]
SLOTS = ["top left", "top right", "bottom right", "bottom left"]

# Presses of a pointer, and of any key but the Tab that only moves the focus.
_COUNT = """() => {
  window.presses = 0;
  addEventListener("pointerdown", () => presses++, true);
  addEventListener("keydown", (event) => event.key === "Tab" || presses++, true);
}"""


def by_taps(someone, word, slot, side):
    someone.lay_word(word, slot, side)


def by_dragging(someone, word, slot, side):
    someone.settle()
    (x, y), (to_x, to_y) = middle(someone.word(word)), someone.spot(slot, side)
    if someone.touch:
        # The finger slows down as it arrives: Chromium ignores the tap that follows a fling.
        arriving = [(to_x - x, to_y - y + step % 2) for step in range(8)]
        touch(someone, someone.word(word), (0, -30), *arriving)
        return
    someone.page.mouse.move(x, y)
    someone.page.mouse.down()
    someone.page.mouse.move(to_x, to_y, steps=3)
    someone.page.mouse.up()


def by_keys(someone, word, slot, side):
    page = someone.page
    showing = re.findall(r"[^:,.]+", tab_to(page, rf"^Spare card:.* {word}[,.]"))[1:]
    page.keyboard.press(ARROWS[showing.index(f" {word}")])
    tab_to(page, f"^Beside {someone.page.locator('.clue').nth(side).text_content()}, {SLOTS[slot]}")
    page.keyboard.press("Enter")


def by_screen_reader(someone, word, slot, side):
    clue = someone.page.locator(".clue").nth(side).text_content()
    for name in (f"Word: {word}", f"Beside {clue}, {SLOTS[slot]}"):
        someone.button(name).dispatch_event("click")


@pytest.mark.parametrize(
    ("lay", "device", "presses"),
    [
        (by_taps, PHONE, 8),
        (by_taps, LAPTOP, 8),
        (by_dragging, PHONE, 4),
        (by_dragging, LAPTOP, 4),
        (by_keys, LAPTOP, 8),
        (by_screen_reader, PHONE, 0),
    ],
)
def test_a_game_by_words_alone_takes_eight_taps_a_board(table, sit, lay, device, presses):
    table.start(first=0)
    answers = [player.view()["own"]["cards"] for player in table.players[:2]]
    table.write_all()
    cy = sit(2, **device)
    for board, answer in enumerate(answers):
        cy.sees("then its place")
        cy.page.evaluate(_COUNT if board == 0 else "presses = 0")
        for slot, words in enumerate(answer):
            side = (slot - board) % 4  # between them, the boards use all eight places
            lay(cy, words[side], slot, side)
        cy.sees_board(answer)
        assert cy.page.evaluate("presses") == presses
        cy.press("I agree")
        expect(cy.button(re.compile("You agreed|Decide now"))).to_be_visible()
        table.at(1 - board).send("agree", rev=table.rev)
        cy.sees("6 points")
        cy.press("Next board")
    cy.sees("Not a word")


def test_words_land_right_in_a_turned_view_and_a_second_attempt(table, answer, sit):
    table.attempt(2)
    bob, cy = sit(1), sit(2)
    bob.press("Turn my view of the board")
    bob.lay_word(answer[2][2], 3, 3)
    bob.lay_word(answer[3][3], 0, 0)
    cy.sees_board(answer)


def test_arrow_keys_point_at_a_word_and_then_at_a_clue(answer, sit):
    bob = sit(1, **LAPTOP)
    bob.press("Turn my view of the board")
    words = bob.card(answer[0][0]).locator(".word").all_text_contents()
    bob.card(words[0]).locator(".grip").focus()
    for key in ("ArrowLeft", "Escape", "ArrowUp", "ArrowDown", "ArrowDown", "Enter"):
        bob.page.keyboard.press(key)
    bob.sees_board([None, None, None, quarter_on(quarter_on(words))])
    expect(bob.card(words[0]).locator(".grip")).to_be_focused()


def test_a_word_of_a_placed_card_turns_it_moves_it_or_takes_it_off(answer, sit):
    bob, words = sit(1), answer[0]
    bob.lay_word(words[0], 0, 0)
    bob.lay_word(words[2], 0, 3)
    bob.sees_board([quarter_on(words), None, None, None])
    bob.lay_word(words[0], 2, 1)
    bob.sees_board([None, None, quarter_on(words), None])
    bob.pick_word(words[0])
    bob.press("Put back")
    bob.sees_board([None] * 4)


def test_a_near_miss_does_the_likely_thing(table, answer, sit):
    table.attempt(1)
    bob = sit(1)
    bob.lay_word(answer[1][0], 0, 0)  # on the locked card, beside the free place
    bob.sees_board([*answer[:2], None, None])
    touch(bob, bob.word(answer[2][1]), (6, 6), (8, 8))  # a tap that slides
    x, y = middle(bob.page.locator(".clue").nth(1))
    bob.tap_at((x, y - 10))  # on the clue itself, nearer the place that is taken
    bob.sees_board([*answer[:3], None])
    touch(bob, bob.word(answer[2][0]), (0, 6), (0, 11))
    expect(bob.button(f"Word: {answer[2][0]}")).to_have_attribute("aria-pressed", "true")
    bob.sees_board([*answer[:3], None])


def test_the_smallest_cards_are_played_by_words_too(table, sit):
    table.host.send("configure", decoys=4)
    table.start(first=0)
    answer = table.at(0).view()["own"]["cards"]
    table.write_all()
    bob = sit(1)
    resize(bob, 375, 548)
    for slot, words in enumerate(spoiled(answer, 4)):
        bob.lay_word(words[slot], slot, slot)
    for slot, words in enumerate(answer):
        bob.lay_word(words[slot], slot, slot)
    bob.sees_board(answer)
    bob.pick_word(answer[0][2])
    assert layout_faults(bob) + wcag_faults(bob) == []


def test_each_pair_reads_upright_where_a_card_was_and_no_spare_moves(answer, sit):
    bob = sit(1)
    bob.settle()
    homes = bob.page.locator(".home")
    before = [home.bounding_box() for home in homes.all()]
    for slot, words in enumerate(answer):
        bob.lay_word(words[slot], slot, slot)
    for side, clue in enumerate(bob.page.locator(".clue").all_text_contents()):
        reading = bob.page.locator(".reading:visible", has=bob.page.locator("b", has_text=clue))
        pair = [answer[side][side], answer[(side + 1) % 4][side]]
        expect(reading.locator("> *")).to_have_text([clue, *pair])
    assert [home.bounding_box() for home in homes.all()] == before


def check_with_two_wrong(table, answer, bob):
    for slot, words in enumerate(spoiled(answer, 2)):
        bob.lay_word(words[slot], slot, slot)
    bob.press("I agree")
    expect(bob.button("Decide now")).to_be_visible()
    bob.page.clock.pause_at(bob.page.evaluate("Date.now() / 1000 + 5"))
    table.at(2).send("agree", rev=table.rev)
    bob.page.locator(".judging").wait_for()


@pytest.fixture
def lively(answer, sit):
    """Bob, who has not asked for less motion, and whose clock can be stopped."""
    bob = sit(1, **PHONE, reduced_motion="no-preference")
    bob.page.clock.install()
    return bob


def marks(someone):
    return someone.page.locator(".slot .card").evaluate_all(
        "cards => cards.map((card) => card.dataset.mark ?? '')"
    )


def test_a_first_check_judges_the_cards_one_by_one(table, answer, lively):
    check_with_two_wrong(table, answer, lively)
    verdicts = ["right", "right", "wrong", "wrong"]
    for judged in range(1, 5):
        lively.page.clock.run_for(400)
        assert marks(lively) == verdicts[:judged] + [""] * (4 - judged)
        expect(lively.page.locator(".hint")).to_be_hidden()
    lively.page.clock.run_for(700)
    lively.sees("Last attempt! 2 cards are right")
    assert marks(lively) == ["locked", "locked"]
    lively.page.reload()
    lively.page.clock.resume()
    lively.page.locator(".tabletop").wait_for()
    assert marks(lively) == ["locked", "locked"]


@pytest.mark.double_taps  # the guard also keeps the tap that hurries from picking a card up
def test_a_tap_hurries_the_check_and_moves_made_meanwhile_are_kept(table, answer, lively):
    check_with_two_wrong(table, answer, lively)
    lively.page.clock.run_for(400)
    table.at(2).send("place", slot=2, **table.answer()[2])
    lively.page.touchscreen.tap(*lively.spot(3, 3))
    lively.sees("Last attempt!")
    lively.page.clock.resume()
    lively.sees_board([*answer[:3], None])
