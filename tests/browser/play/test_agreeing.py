"""Agreements, the last word, and moves that come late."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.clumsy import double_tap, no_sheet
from tests.browser.harness.reveals import is_at, play_next_board
from tests.support.client import CLUES, spoiled
from tests.support.waiting import eventually


def agreed(table):
    return table.view()["table"]["agreed"]


def test_a_second_tap_withdraws_an_agreement_and_the_last_word_is_told(table, answer, sit):
    cy = sit(2)
    table.lay(table.answer())
    cy.sees("Bob has the last word.")
    cy.press("I agree")
    eventually(lambda: agreed(table) == [2])
    cy.press("You agreed. Undo?")
    eventually(lambda: agreed(table) == [])
    table.decider.send("check", rev=table.rev)
    cy.sees("Bob used the last word, and checked the board.")


def test_the_decider_checks_the_layout_that_he_saw_though_a_card_moves_meanwhile(
    table, answer, sit
):
    bob = sit(1)
    table.lay(table.answer())
    bob.sees("You have the last word.")
    bob.press("I agree")
    bob.press("Take back my agreement")
    bob.press("I agree")
    bob.press("Decide now")
    bob.sees("Not yet agreed: Cy.")
    table.lay(spoiled(table.answer(), 3), table.at(2))
    expect(bob.slot(3).locator(".word")).not_to_have_text(answer[3])
    bob.press("Check it")
    bob.sees("6 points")


def test_a_move_that_arrives_after_an_agreement_is_dropped_and_its_maker_is_told(
    table, answer, sit, relay
):
    network, right = relay(), table.answer()
    [decoy] = set(range(5)) - {placed["card"] for placed in right}
    table.lay(right)
    cy = sit(2, network.url)
    cy.sees_board(answer)
    network.freeze()
    cy.place(table.view()["table"]["cards"][decoy][0], 0)
    table.at(1).send("agree", rev=table.rev)
    network.mend()
    cy.sees("your move was not made")
    cy.sees_board(answer)
    assert agreed(table) == [1]


def test_a_quick_player_is_asked_before_checking_a_board_that_another_has_not_seen(
    table, answer, sit
):
    table.play_board()
    ann, cy = sit(0), sit(2)
    is_at(ann, "Ann")
    cy.press("Next board")
    cy.sees("Still reading the last answer: Ann.")
    table.lay(table.answer(), table.at(2))
    cy.press("Check it")
    cy.sees("They haven't seen this board yet.")
    cy.press("Cancel")
    ann.press("Next board")
    cy.press("I agree")
    eventually(lambda: agreed(table) == [2])


@pytest.mark.double_taps
def test_on_a_slow_network_a_double_tap_on_any_main_button_is_one_action(table, sit, relay):
    table.players.pop().send("leave")
    own, bob = table.players
    own.send("configure", first=bob.id)
    ann = sit(0, relay(delay=0.125).url)

    double_tap(ann, "Add a bot")
    ann.sees("Sprout")
    [bot] = table.view()["players"][2:]
    own.send("remove", player=bot["id"])
    ann.sees("Two players is a house rule")
    double_tap(ann, "Start the game")
    ann.type_clues(CLUES[0][:1])
    first = ann.answer
    for side in (1, 2, 3):
        double_tap(ann, "Next pair")
        expect(ann.clue_fields().nth(side)).to_be_focused()
        ann.page.keyboard.type(CLUES[0][side])
    double_tap(ann, "Done")
    ann.sees("This is your second board")
    table.remember(first)
    table.write(own, CLUES[2])
    double_tap(ann, "Change my clues")
    expect(ann.clue_fields().first).to_have_value(CLUES[2][0])
    assert [board["clues"] for board in own.view()["written"]] == [CLUES[0]]
    double_tap(ann, "Done")
    table.write(bob)
    double_tap(ann, "Start without them")
    double_tap(ann, "Start without them")
    eventually(lambda: table.view()["phase"] == "guessing")
    table.write_all()

    table.lay(spoiled(table.answer(), 2), own)
    double_tap(ann, "Check it")
    ann.sees("Last attempt!")
    table.lay(table.answer(), own)
    double_tap(ann, "Check it")
    ann.sees("All four, at the second attempt")
    assert table.view()["phase"] == "reveal"
    for _ in range(3):
        double_tap(ann, "Next board")
        expect(ann.page.locator(".tabletop")).to_be_visible()
        play_next_board(table)
        expect(ann.page.locator(".reveal")).to_be_visible()
    double_tap(ann, "See the total")
    ann.sees("22 out of 24")
    double_tap(ann, "Play again")
    expect(ann.clue_fields()).to_have_count(4)
    no_sheet(ann)
    assert table.view()["game"] == 2


@pytest.mark.double_taps
def test_on_a_slow_network_a_double_tap_is_one_reaction_and_one_agreement(
    table, answer, sit, relay
):
    table.lay(table.answer())
    bob = sit(1, relay(delay=0.125).url)
    bob.press("Chat")
    double_tap(bob, "🎉")
    expect(bob.page.locator(".lines li")).to_have_count(1)
    bob.close_sheet()
    double_tap(bob, "I agree")
    expect(bob.button("Decide now")).to_be_visible()
    no_sheet(bob)
    assert (agreed(table), len(table.view()["chat"])) == ([1], 1)
    double_tap(bob, "Decide now")
    double_tap(bob, "Check it")
    bob.sees("6 points")
    assert table.view()["phase"] == "reveal"
