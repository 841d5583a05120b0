import csv
import json
import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.harness.chromium import LAPTOP, PHONE, TABLET
from tests.browser.harness.person import attempt, move_on, spoiled, start_game
from tests.browser.harness.reveals import is_at, play_on
from tests.browser.harness.seating import add_player


def test_three_friends_score_6_4_and_1_and_find_it_in_the_record_after_a_restart(server, person):
    ann = person("Ann", **LAPTOP)
    bob, cy = person("Bob", **PHONE), person("Cy", **LAPTOP)
    link = start_game([ann, bob, cy], server.url)
    for writer in (ann, bob, cy):
        writer.write()

    ann.sees("Not a word")
    attempt([bob, cy], ann.answer)
    ann.sees("6 points")
    move_on([bob, ann, cy])

    attempt([ann, cy], spoiled(bob.answer, 2))
    bob.sees("Last attempt! 2 cards are right")
    bob.sees_board([*bob.answer[:2], None, None])
    attempt([cy, ann], bob.answer)
    bob.sees("All four, at the second attempt")
    move_on([cy, ann, bob])

    attempt([bob, ann], spoiled(cy.answer, 4))
    attempt([bob, ann], spoiled(cy.answer, 3))
    cy.sees("1 card was right")
    cy.sees_board(cy.answer)
    cy.sees("The decoy")
    for player in (ann, bob, cy):
        player.press("See the total")
        player.sees("11 out of 18")
        player.sees("A first score to beat")

    server.restart()
    ann.page.goto(server.url)
    ann.follow("Ann, Bob, and Cy")
    assert ann.page.url == link
    ann.press("Record of Legends")
    ann.sees(re.compile(r"Ann\W+6 \+ \W*Bob\W+4 \+ \W*Cy\W+1"))
    with ann.page.expect_download() as download:
        ann.press("Download as CSV")
    [row] = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (row["total"], row["maximum"], row["player_2"]) == ("11", "18", "Bob")
    ann.press("Recap")
    ann.sees("Cy's clues · 1 point")


def test_three_friends_pass_one_tablet_round(server, person):
    tablet = person("Ann", **TABLET)
    tablet.open_room(server.url)
    for name in ("Bob", "Cy"):
        add_player(tablet, name)
    tablet.set_up("Whose board is first", "Ann")
    tablet.press("Start the game")
    answers = {}
    for name in ("Ann", "Bob", "Cy"):
        tablet.sees(f"Pass to {name}")
        assert tablet.page.locator(".word").count() == 0
        if name == "Bob":
            tablet.page.reload()
        tablet.press(f"I am {name}: show my cards")
        tablet.write()
        answers[name] = tablet.answer
    for name, answer in answers.items():
        tablet.sees(f"{name} stays silent")
        attempt([tablet], answer)
        tablet.press("See the total" if name == "Cy" else "Next board")
    tablet.sees("18 out of 18")


# Makes each random id start with eight digits, and with a lower number than the last.
_FALLING_IDS = """{
  const fill = crypto.getRandomValues.bind(crypto);
  let next = 99999999 - (Date.now() % 1e7);
  crypto.getRandomValues = (bytes) => {
    fill(bytes).set(`${next--}`.match(/../g).map((pair) => parseInt(pair, 16)));
    return bytes;
  };
}"""


def test_a_tablet_goes_round_in_the_same_order_after_a_reload(server, person):
    tablet = person("Ann", **TABLET)
    tablet.context.add_init_script(_FALLING_IDS)
    tablet.open_room(server.url)
    for name in ("Bob", "Cy"):
        add_player(tablet, name)
    tablet.press("Start the game")
    tablet.press("I am Ann: show my cards")
    tablet.write()
    tablet.sees("Pass to Bob")
    tablet.page.reload()
    expect(tablet.page.locator(".cover h1")).to_have_text("Pass to Bob")


def test_two_players_write_two_boards_each_as_a_house_rule(server, person):
    ann, bob = person("Ann", **LAPTOP), person("Bob", **LAPTOP)
    start_game([ann, bob], server.url)
    boards = {ann: [], bob: []}
    for writer in (ann, bob):
        writer.type_clues()
        boards[writer].append(writer.answer)
        writer.press("Done")
        writer.sees("This is your second board")
        writer.write()
        boards[writer].append(writer.answer)
    for lap, (writer, guesser) in enumerate([(ann, bob), (bob, ann)] * 2):
        attempt([guesser], boards[writer].pop(0))
        move_on([guesser, writer], "See the total" if lap == 3 else "Next board")
    ann.sees("24 out of 24")
    ann.sees("house rule")


def test_a_better_total_is_celebrated_as_a_new_record(table, sit):
    table.play_game([6, 4, 1])
    ann = sit(0)
    table.start()
    ann.sees("Write clues")
    table.write_all().play_board(4)
    is_at(ann, "Ann")
    play_on(table, 2, held=[0], points=4)
    table.next()
    for writer in ("Bob", "Cy"):
        ann.press("Next board")
        is_at(ann, writer)
    ann.page.emulate_media(reduced_motion="no-preference")
    expect(ann.page.locator(".confetti")).to_have_count(0)
    ann.press("See the total")
    expect(ann.page.locator(".confetti").first).to_be_attached()
    ann.sees("A new record! Your best was 11.")


def test_a_record_of_ten_thousand_games_is_drawn_a_page_at_a_time(server, table, sit):
    [legend] = table.play_game()["legends"]
    with closing(sqlite3.connect(server.database)) as db, db:
        rows = [
            (table.room, n, json.dumps({**legend, "number": n}).encode()) for n in range(2, 10_001)
        ]
        db.executemany("INSERT INTO legends VALUES (?, ?, ?, NULL)", rows)
    ann = sit(0)
    ann.press("Record of Legends")
    expect(ann.page.locator(".legends li")).to_have_count(30)
    ann.press("Earlier games")
    expect(ann.page.locator(".legends li")).to_have_count(60)
    assert len(table.get("legends.csv").body.splitlines()) == 10_001
