"""Scenario rows about the board in the hand."""

from playwright.sync_api import expect

from tests.browser.harness.chromium import LAPTOP
from tests.browser.harness.hands import touch
from tests.browser.harness.person import attempt, quarter_on, spoiled


def test_turning_only_left_still_scores_six(table, sit):
    table.start(first=0)
    ann = sit(0)
    ann.study()
    for side in (3, 2, 1, 0, 3, 2, 1):
        ann.tap(ann.clue_fields().nth(side))
    assert ann.board() != ann.answer
    table.write_all()
    bob, cy = sit(1, **LAPTOP), sit(2)
    for slot, words in enumerate(ann.answer):
        bob.place(words[0], slot)
        bob.card(words[0]).locator(".grip").focus()
        for _ in range(bob.board()[slot].index(words[0]) + (8 if slot == 0 else 0)):
            bob.page.keyboard.press("Shift+R")
    attempt([bob, cy], ann.answer)
    ann.sees("6 points")


def test_a_turned_view_is_private_and_survives_a_check(answer, sit):
    def from_the_side(layout):
        return [words and quarter_on(words) for words in layout[3:] + layout[:3]]

    bob, cy = sit(1), sit(2)
    bob.press("Turn my view of the board")
    bob.lay_out(from_the_side(spoiled(answer, 2)))
    cy.sees_board(spoiled(answer, 2))
    cy.press("I agree")
    bob.press("Check it")
    bob.sees_board(from_the_side([*answer[:2], None, None]))
    cy.sees_board([*answer[:2], None, None])
    bob.lay_out(from_the_side(answer))
    cy.sees_board(answer)
    cy.press("I agree")
    bob.press("Check it")
    cy.sees("All four, at the second attempt")


def test_a_finger_that_drifts_on_the_turn_control_turns_once(answer, sit):
    bob = sit(1)
    bob.lay_out(answer[:2])
    touch(bob, bob.card(answer[0][0]).locator(".turner"), (4, 0), (10, 0))
    bob.sees_board([quarter_on(answer[0]), answer[1], None, None])


def test_a_long_press_and_then_a_press_each_turn_once(answer, sit):
    bob = sit(1)
    bob.lay_out(answer[:2])
    touch(bob, bob.card(answer[0][0]).locator(".turner"), hold=600)
    touch(bob, bob.card(answer[1][0]).locator(".turner"))
    sit(2).sees_board([quarter_on(answer[0]), quarter_on(answer[1]), None, None])


def test_tap_a_card_and_tap_a_slot(answer, sit):
    ann, bob, cy = sit(0), sit(1), sit(2)
    bob.tap(bob.card(answer[0][0]))
    expect(cy.card(answer[0][0])).to_contain_text("Bob")
    bob.tap(bob.slot(2))
    for someone in (ann, bob, cy):
        expect(someone.slot(2)).to_contain_text(answer[0][0])


def test_locked_wrong_and_selected_differ_by_shape_and_by_name(table, answer, sit):
    table.attempt(2)
    bob = sit(1)
    bob.pick(answer[3][0])
    locked, wrong, selected = (bob.card(answer[slot][0]) for slot in (0, 2, 3))
    shapes = [card.locator(".mark path").get_attribute("d") for card in (locked, wrong)]
    assert shapes[0] != shapes[1]
    expect(locked.get_by_role("button", name="Right, and locked", disabled=True)).to_be_visible()
    expect(wrong.get_by_role("button", name="Wrong in the first", pressed=False)).to_be_visible()
    expect(selected.get_by_role("button", pressed=True)).to_be_visible()
    ring = "card => getComputedStyle(card.querySelector('.face')).boxShadow"
    assert "5px" in selected.evaluate(ring) and "5px" not in wrong.evaluate(ring)


def test_cards_swap_and_go_back_by_tap_and_by_drag(answer, sit):
    bob = sit(1)
    bob.lay_out(answer[:2])
    bob.pick(answer[0][0])
    bob.tap(bob.card(answer[1][0]))
    bob.sees_board([answer[1], answer[0], None, None])
    touch(bob, bob.slot(0), (0, 40), (0, 100))
    bob.sees_board([None, answer[0], None, answer[1]])
    touch(bob, bob.slot(3), (0, 60), (0, 200))
    bob.sees_board([None, answer[0], None, None])
    bob.pick(answer[0][0])
    bob.press("Put back")
    bob.sees_board([None] * 4)


def test_the_spectator_can_do_nothing_that_the_guessers_would_see(table, answer, sit):
    ann = sit(0, **LAPTOP)
    with table.watch() as watcher:
        ann.card(answer[0][0]).drag_to(ann.slot(0))
        ann.card(answer[1][0]).locator(".grip").press("2")
        ann.sees_board([None] * 4)
        expect(ann.page.get_by_label("Message")).to_be_hidden()
        assert watcher.drain() == []


def test_the_decider_can_settle_it(table, answer, sit):
    table.lay(table.answer())
    bob, cy = sit(1), sit(2)
    bob.press("I agree")
    expect(cy.page.get_by_role("img", name="Agreed so far: Bob")).to_be_visible()
    bob.press("Decide now")
    bob.sees("Not yet agreed: Cy")
    bob.press("Check it")
    cy.sees("6 points")


def test_only_a_finger_is_told_to_tap(answer, sit):
    bob, cy = sit(1), sit(2, **LAPTOP)
    bob.sees("Tap a word, then its place")
    cy.sees("Choose a word, then its place")
    cy.pick(answer[0][0])
    cy.sees("Now choose a slot, or press 1 to 4")
    bob.page.keyboard.press("Tab")
    bob.card(answer[1][0]).locator(".grip").press("Enter")
    bob.sees("Now choose a slot")
    bob.pick(answer[2][0])
    bob.sees("Now tap a slot")


def test_the_writer_is_not_told_that_the_attempt_was_theirs(table, answer, sit):
    table.play_board(3)
    expect(sit(0).button("Second attempt")).to_be_visible()
