"""A clock shows only to those whom it binds, and a sentence says what changed a screen."""

import re

from playwright.sync_api import expect

from tests.browser.harness.chromium import TABLET
from tests.browser.harness.clumsy import no_sheet, pass_time
from tests.browser.harness.seating import add_player
from tests.support.client import CLUES
from tests.support.waiting import eventually


def timer(someone):
    return someone.page.get_by_role("timer")


def is_uncovered(target):
    return target.evaluate("""(element) => {
      const box = element.getBoundingClientRect();
      return [...document.querySelectorAll(".latest-line, .toast")].every((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return right <= box.left || left >= box.right || bottom <= box.top || top >= box.bottom;
      });
    }""")


def test_an_attempts_clock_stands_still_while_the_server_is_down(server, table, sit, clock):
    table.host.send("configure", guessing_seconds=60)
    table.start().write_all()
    bob = sit(1)
    expect(timer(bob)).to_be_visible()
    server.stop()
    bob.sees("Reconnecting")
    clock.skip(70)
    server.start()
    bob.page.evaluate("dispatchEvent(new Event('online'))")
    expect(bob.page.locator(".offline")).to_be_empty()
    expect(timer(bob)).to_have_text(re.compile("0:[345]|1:00"))
    assert table.view()["table"]["attempt"] == 1


def test_the_guessers_clock_is_theirs_alone_stays_in_sight_and_says_when_it_ran_out(
    table, sit, clock
):
    table.host.send("configure", guessing_seconds=60)
    table.start(first=0)
    for seat in (0, 1):
        table.write(table.at(seat))
    table.at(0).send("begin")
    table.join("Di")
    bob, cy = sit(1), sit(2)
    cy.sees("your board comes last")
    expect(timer(bob)).to_be_visible()
    expect(timer(cy)).to_be_hidden()
    table.at(3).send("chat", text="I do think that the second card goes at the top, upside down")
    bob.sees("I do think")
    assert is_uncovered(timer(bob))
    pass_time(clock, 60)
    bob.sees("Time ran out, so the board was checked as it lay.")
    expect(timer(cy)).to_be_hidden()


def test_on_a_shared_tablet_the_first_writers_time_ends_like_any_others(server, person, clock):
    tablet = person("Ann", **TABLET)
    tablet.open_room(server.url)
    for name in ("Bob", "Cy"):
        add_player(tablet, name)
    tablet.set_up("Time to write", "1 minute")
    tablet.press("Start the game")
    tablet.press("I am Ann: show my cards")
    expect(timer(tablet)).to_be_visible()
    tablet.type_clues(CLUES[0])
    expect(tablet.page.locator(".verdict[data-verdict=legal]")).to_have_count(4)
    pass_time(clock, 60)
    tablet.sees("Time ran out. Pass the device on.")
    tablet.sees("Pass to Bob")
    expect(timer(tablet)).to_be_hidden()
    tablet.press("I am Bob: show my cards")
    expect(timer(tablet)).to_have_text(re.compile("0:[45]|1:00"))


def test_a_writer_is_told_why_the_clock_or_the_game_has_gone(table, sit, clock):
    table.host.send("configure", writing_seconds=60)
    table.start()
    bob = sit(1)
    bob.type_clues(CLUES[1][:1])
    pass_time(clock, 60)
    bob.sees("Time ran out with no board finished.")
    expect(bob.clue_fields().first).to_have_value(CLUES[1][0])
    table.at(0).view()  # so that Ann is the host again
    table.at(0).send("abandon")
    bob.sees("Ann ended the game. The host can start a new one.")
    table.players.pop().send("leave")
    table.start()
    bob.study()
    table.at(0).send("leave")
    bob.sees("Too few players are left, so the game is over.")


def test_a_writer_who_was_left_out_comes_back_to_hear_that_it_is_over(table, sit, clock):
    table.start(first=0)
    ann, bob, cy = table.players
    table.write(ann)
    table.write(bob)
    ann.send("begin")
    clock.skip(61)
    ann.view()
    bob.send("drop", player=cy.id)
    table.finish()
    back = sit(2)
    back.sees("the game went on without you. It is over now")
    back.press("OK")
    expect(back.text("The others are waiting for you")).to_have_count(0)
    back.page.reload()
    back.page.locator("main h1").wait_for(state="attached")
    no_sheet(back)


def test_the_warm_up_is_plainly_practice_and_the_real_board_is_announced(table, sit):
    table.start(first=1).write(table.at(0))
    ann = sit(0)
    ann.press("Practise while you wait")
    ann.sees("Just practice.")
    expect(ann.page.locator(".title")).to_have_text("Waiting")
    table.write_all()
    ann.sees("The guessing has begun.")
    ann.sees("Bob's clues")
    expect(ann.text("Just practice.")).to_have_count(0)


def notes(someone):
    return someone.page.locator("dialog input")


def test_notes_written_while_waiting_offline_or_as_the_board_is_scored_are_all_shown(
    table, sit, relay
):
    network = relay()
    table.start(first=0).write(table.at(0))
    ann = sit(0, network.url)
    ann.press("Add a note for the reveal")
    notes(ann).nth(0).fill("while waiting")
    ann.press("Close and keep")
    eventually(lambda: table.at(0).view()["own"]["notes"][0])
    table.write_all()
    expect(ann.button("My answer and notes")).to_be_visible()
    network.freeze()
    for side in (1, 2):
        ann.press("My answer and notes")
        notes(ann).nth(side).fill(f"offline {side}")
        ann.press("Close and keep")
    ann.press("My answer and notes")
    table.play_board()
    notes(ann).nth(3).fill("half a thou")
    network.mend()
    expect(ann.page.locator(".reveal .why")).to_have_text(
        ["while waiting", "offline 1", "offline 2", "half a thou"]
    )
