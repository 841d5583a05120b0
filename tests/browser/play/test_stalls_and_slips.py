"""Nobody can hold the table up, and an action means the moment at which it was made."""

import pytest
from playwright.sync_api import expect

from fourleaf.live.timings import Timings
from fourleaf.rooms.game import waiting
from tests.browser.harness.clumsy import able_to_wait, double_tap, nudge, pass_time
from tests.browser.harness.person import spoiled
from tests.support.client import seat_table
from tests.support.waiting import eventually


def test_a_writer_who_never_writes_is_told_and_then_left_out(table, sit, clock):
    table.start(first=1)
    ann, bob = sit(0), able_to_wait(sit(1))
    for player in table.players[1:]:
        table.write(player)
    table.players[1].send("begin")
    for _ in range(2):
        table.play_board()
        bob.press("Next board")
        expect(bob.page.locator(".reveal")).to_have_count(0)
    bob.sees("12 points so far. 1 board is still to come.")
    ann.sees("Everybody is waiting for your board.")
    nudge(bob, clock, "Ann")
    ann.sees("Finish now")
    pass_time(clock, waiting.TO_ANSWER)
    bob.press("Go on without Ann")
    bob.press("Skip")
    bob.sees("12 out of 12")


@pytest.mark.parametrize("answers", [True, False])
def test_guests_can_nudge_a_host_who_does_not_start(table, sit, clock, answers):
    ann, bob = sit(0), sit(1)
    bob.page.clock.install()
    table.players[2].send("rename", name="Cyril")
    bob.sees("Cyril")
    bob.page.clock.fast_forward(61_000)
    bob.page.clock.resume()
    bob.press("Nudge Ann")
    ann.sees("The others are waiting for you.")
    if answers:
        ann.press("I'm here")
        bob.sees("Ann will start the game.")
    clock.skip(waiting.TO_ANSWER)
    clock.ring()
    (ann if answers else bob).press("Start the game")


def test_a_spectator_whose_only_human_guesser_has_gone_is_told_and_gets_on(serve, person):
    server = serve(timings=Timings(request=0, grace=0, bot_pace=0.01))
    table, ann = seat_table(server, 2), person("Ann")
    ann.page.goto(f"{server.url}/r/{table.room}#token={table.players[0].token}")
    ann.press("Add a bot")
    ann.sees("Sprout")
    table.start()
    for player in table:
        table.write(player)
    ann.sees("Not connected: Bob")
    ann.press("Go on without Bob")
    ann.press("Skip")
    expect(ann.button("Next board")).to_be_visible()


def test_the_clock_stands_still_until_a_guesser_has_finished_writing(table, sit, clock):
    table.host.send("configure", writing_seconds=60, guessing_seconds=60)
    table.start()
    ann, bob = sit(0), sit(1)
    table.write(table.players[0])
    clock.skip(59)
    bob.type_clues(["seldom", "perhaps", "albeit", "hol"])
    eventually(lambda: table.players[1].view()["own"]["clues"][3] == "hol")
    for _ in range(3):
        clock.skip(61 if table.view()["phase"] == "guessing" else 1)
        clock.ring()
        ann.sees("Still writing: Bob")
    bob.page.keyboard.type("iday")
    bob.press("Done")
    bob.sees("Fill all four slots")
    assert (table.view()["table"]["attempt"], table.view()["points"]) == (1, [])


@pytest.mark.parametrize("fault", ["freeze", "cut"])
def test_a_move_made_offline_does_not_replace_what_the_team_has_laid(
    table, answer, sit, relay, fault
):
    network = relay()
    cy = sit(2, network.url)
    right = table.answer()
    [decoy] = set(range(5)) - {placed["card"] for placed in right}
    getattr(network, fault)()
    cy.place(table.view()["table"]["cards"][decoy][0], 0)
    table.lay(right).players[1].send("agree", rev=table.rev)
    network.mend()
    cy.sees_board(answer)
    cy.press("Check it")
    cy.sees("6 points")


def test_ending_a_game_offline_does_not_end_the_next_one(table, sit, relay):
    network = relay()
    table.start(first=1)
    ann = sit(0, network.url)
    ann.press("Menu")
    ann.press("End this game")
    network.cut()
    ann.press("End this game")
    table.players[0].send("abandon")
    table.start(first=1).write_all()
    network.mend()
    ann.place(table.view()["table"]["cards"][0][0], 0)
    assert eventually(lambda: table.view()["table"]["slots"][0])


@pytest.mark.double_taps
def test_a_double_tap_is_one_action_on_every_main_button(table, sit):
    table.players[2].send("leave")
    table.players.pop()
    table.start(first=1)
    for _ in range(2):
        table.write(table.players[1])
    table.write(table.players[0])
    ann = sit(0)
    ann.type_clues()
    table.remember(ann.answer)
    double_tap(ann, "Done")
    expect(ann.page.get_by_role("log")).to_have_text("The guessing has begun.")
    bobs = table._written[0]
    ann.lay_out(spoiled(bobs, 1))
    double_tap(ann, "Check it")
    ann.sees("Last attempt!")
    ann.lay_out(bobs)
    double_tap(ann, "Check it")
    assert table.view()["phase"] == "reveal"
    for _ in range(3):
        double_tap(ann, "Next board")
        expect(ann.page.locator(".tabletop")).to_be_visible()
        table.play_board()
    double_tap(ann, "See the total")
    ann.sees("out of 24")
    assert table.view()["phase"] == "over"


@pytest.mark.double_taps
def test_a_double_tap_on_a_sheets_button_does_not_press_what_is_under_it(server, person):
    mum = person("Mum")
    mum.page.goto(server.url)
    mum.press("Play solo")
    mum.write()
    mum.press("Ask a bot")
    double_tap(mum, "Lay it out")
    expect(mum.button("Check it")).to_be_visible()
    assert mum.page.locator(".hint.second").count() == 0


@pytest.mark.double_taps
def test_a_tap_just_after_a_timer_has_changed_the_screen_presses_nothing(table, sit, clock):
    table.host.send("configure", guessing_seconds=60)
    table.start().write_all().attempt(2)
    bob = sit(1)
    bob.steady()
    clock.skip(60)
    clock.ring()
    bob.page.wait_for_function("() => document.querySelector('.reveal')", polling=5)
    bob.page.touchscreen.tap(250, 610)
    bob.steady()
    assert table.view()["phase"] == "reveal"
    bob.page.touchscreen.tap(250, 610)
    bob.sees("Board 2/3")
