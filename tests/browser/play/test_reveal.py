"""The staged reveal, and who is shown which."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.alone import daily_answer
from tests.browser.harness.chromium import DESKTOP, PHONE, TABLET
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.person import spoiled
from tests.browser.harness.reveals import LONGEST_NOTE, MOVING, cheer, is_at, play_on, watch
from tests.support.client import CLUES, seat_table

# Notes each state of the screen: marks, heading, header, clues, pairs and decoys in sight.
_FILM = """() => {
  window.film = [];
  const count = (selector) => [...document.querySelectorAll(`.reveal ${selector}`)]
    .filter((e) => e.checkVisibility() && !e.closest(".untold, .unexplained .meant")).length;
  new MutationObserver(() => {
    if (!document.querySelector(".reveal")) return;
    const text = (selector) => document.querySelector(selector).textContent;
    film.push({
      marks: count(".mark .icon"), heading: text("main h1"), header: text(".title .small"),
      clues: count(".clue-list li"), pairs: count(".meant"), decoys: count(".decoy"),
    });
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def changes(film, key):
    values = [frame[key] for frame in film]
    return [value for at, value in enumerate(values) if not at or values[at - 1] != value]


def test_a_reveal_is_told_in_order_and_nothing_gives_it_away(table, sit, answer):
    table.at(0).send("note", notes=["", "", "Think of Paris", ""])
    bob = sit(1, **MOVING)
    bob.page.evaluate(_FILM)
    table.play_board(3)
    bob.sees("The decoy")
    film = bob.page.evaluate("film")
    assert changes(film, "marks")[:5] == [0, 1, 2, 3, 4]
    assert changes(film, "clues") == changes(film, "pairs") == [0, 1, 2, 3, 4]
    before = [frame for frame in film if frame["heading"] == "Let's see…"]
    assert {(f["header"], f["clues"]) for f in before} == {("Board 1/3 · 0 points", 0)}
    assert before[-1]["marks"] == 4
    assert all(frame["pairs"] == 4 for frame in film if frame["decoys"])
    bob.sees("Board 1/3 · 3 points")
    bob.sees(f"Guessed: {answer[2][2]} + {answer[3][1]}")
    bob.hears(f"{CLUES[0][2]} meant {answer[2][2]} + {answer[3][2]}. Think of Paris")
    assert bob.board() == answer
    bob.press("Second attempt")
    expect(bob.page.locator(".clover [data-mark=wrong]")).to_have_count(1)


def frozen_at_a_reveal(table, sit):
    """Bob, for whom no time passes."""
    bob = sit(1, **MOVING)
    bob.steady()
    bob.page.clock.install(time=0)
    bob.page.clock.pause_at(3600)
    table.play_board(2)
    bob.sees("Let's see…")
    bob.page.clock.run_for(400)  # past the moment in which a new screen ignores taps
    return bob


def test_a_tap_hurries_a_reveal(table, sit, answer):
    bob = frozen_at_a_reveal(table, sit)
    bob.page.locator(".clover").tap()
    bob.sees("The decoy")
    bob.hears("2 cards were right")


def test_the_main_button_works_from_the_start(table, sit, answer):
    bob = frozen_at_a_reveal(table, sit)
    bob.page.locator(".bar .primary").tap()
    bob.sees("Bob's clues")


def test_a_reload_does_not_replay_a_reveal(table, sit, answer):
    bob = frozen_at_a_reveal(table, sit)
    bob.page.reload()
    expect(bob.page.locator(".reveal")).to_be_visible()
    assert not bob.page.locator(".staging").count()
    bob.sees("2 cards were right")


def test_the_daily_clover_is_staged_once(person, server):
    ann = person("Ann")
    ann.page.goto(f"{server.url}/daily")
    ann.page.locator(".tabletop").wait_for()
    ann.lay_out(daily_answer(server))
    ann.page.emulate_media(reduced_motion="no-preference")
    ann.page.evaluate(_FILM)
    ann.press("Check it")
    ann.sees("6 points")
    assert changes(ann.page.evaluate("film"), "marks")[:5] == [0, 1, 2, 3, 4]
    ann.page.reload()
    expect(ann.page.locator(".reveal")).to_be_visible()
    assert not ann.page.locator(".staging").count()


def test_applause_counts_once_and_shows_everywhere(table, sit, answer):
    ann, bob = sit(0), sit(1)
    table.play_board()
    bob.tap(cheer(bob, 1))
    bob.tap(cheer(bob, 1), force=True)
    expect(cheer(ann, 1)).to_have_text("1")
    expect(cheer(ann, 0)).to_be_disabled()
    expect(cheer(bob, 1)).to_have_attribute("aria-pressed", "true")
    table.next()
    table.at(2).send("applaud", side=1, board=0)
    bob.tap(cheer(bob, 3))
    for someone in (ann, bob):
        expect(someone.page.locator(".cheers")).to_have_text(["", "2", "", "1"])


def test_a_shared_device_has_a_cheer_for_each_guesser(table, sit, answer):
    tablet = sit(0)
    link = tablet.page.url
    for seat in (1, 2):
        tablet.page.goto("about:blank")
        tablet.page.goto(f"{link}#token={table.at(seat).token}")
        tablet.page.locator(".tabletop").wait_for()
    table.play_board()
    for count in "12":
        tablet.tap(cheer(tablet, 0))
        expect(cheer(tablet, 0)).to_have_text(count)
    expect(cheer(tablet, 0)).to_be_disabled()
    tablet.press("Next board")
    expect(tablet.page.locator(".tabletop")).to_be_visible()


def test_a_reveal_and_its_coach_outlast_the_game_and_the_next_deal(table, sit, answer):
    ann = sit(0)
    table.play_board(3)
    ann.press("Coach")
    play_on(table, 2, held=[0])
    table.next()
    table.start()
    expect(ann.page.locator(".bar .primary")).to_have_text("Join the others")
    ann.close_sheet()
    ann.sees("3 cards were right")
    ann.press("Join the others")
    expect(ann.clue_fields()).to_have_count(4)
    ann.sees("The reveals that you missed are in the Record of Legends")


def test_the_total_waits_for_somebody_who_lingers(table, sit, answer):
    table.play_board()
    play_on(table, 2)
    cy = sit(2)
    table.next()
    table.host.send("to_lobby")
    cy.sees("The others have moved on")
    cy.press("See the total")
    cy.sees("out of 18")


def test_a_watcher_who_played_along_gets_their_own_score(table, person, answer):
    watcher = watch(person, table)
    watcher.press("Just watch")
    watcher.press("Play along")
    watcher.lay_out(spoiled(answer, 3))
    watcher.press("Lock it in")
    watcher.sees("Locked in")
    table.play_board()
    watcher.press("On your own board: 1 point.")
    expect(watcher.page.locator("dialog .tried [data-mark=wrong]")).to_have_count(3)


def test_skipping_missed_reveals_stops_at_ones_own(table, sit):
    for name in ("Di", "Eve"):
        table.join(name)
    table.start(first=0).write_all()
    di = sit(3)
    link = di.page.url
    di.page.goto("about:blank")
    table.finish([1, 2, 3, 4, 6])
    di.page.goto(link)
    is_at(di, "Ann")
    di.sees("You missed this one.")
    di.press("Skip the rest")
    is_at(di, "Di")
    di.sees("and it's yours")
    di.page.reload()
    di.sees("All four, at the second attempt")
    di.press("Next board")
    is_at(di, "Eve")
    expect(di.button("Skip the rest")).to_have_count(0)
    di.press("See the total")
    di.sees("out of 30")


@pytest.mark.intercepts
def test_a_missed_reveal_arrives_after_a_failed_request(table, sit, answer):
    cy = sit(2)
    table.play_board(3)
    is_at(cy, "Ann")
    play_on(table, 2, held=[2])
    cy.page.route("**/boards", lambda call: call.abort())
    cy.press("Next board")
    cy.sees("Finding your table")
    cy.page.unroute("**/boards")
    is_at(cy, "Bob")


def test_the_tv_follows_the_table_by_itself(table, person, answer):
    tv = watch(person, table, "/screen", **DESKTOP)
    table.play_board()
    is_at(tv, "Ann")
    table.next()
    tv.sees("The others have moved on")
    tv.sees("Bob's clues")


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_the_longest_notes_fit(table, sit, answer, device):
    table.at(0).send("note", notes=[LONGEST_NOTE] * 4)
    bob = sit(1, **device)
    table.play_board(3)
    bob.sees("The decoy")
    assert layout_faults(bob) + wcag_faults(bob) == []
    # A long clue beside two long keywords may take a second line, and push the last note down.
    last, bar = (bob.page.locator(part).last.bounding_box() for part in (".clue-line", ".bar"))
    assert last["y"] + last["height"] < bar["y"]


@pytest.mark.parametrize("decoys", [1, 6])
def test_the_tv_holds_six_long_names_and_the_decoys(server, person, decoys):
    names = [f"Josephine Featherstonehaugh {n}" for n in range(6)]
    table = seat_table(server, names, decoys=decoys).start(first=0)
    table.at(0).send("note", notes=[LONGEST_NOTE] * 4)
    table.write_all().play_board(0)
    table.at(1).send("applaud", side=0, board=0)
    tv = watch(person, table, "/screen", **DESKTOP)
    for text in ("The decoy", "Clue of the night"):
        tv.sees(text)
        assert layout_faults(tv) + wcag_faults(tv) == []
        assert tv.page.evaluate("document.documentElement.scrollHeight") <= 1080
        table.finish()
