"""A player stays one member through leaving, renaming and watching."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.harness.reveals import is_at, play_on
from tests.browser.harness.seating import leave, link_of, owns_the_room
from tests.puzzles.test_pinboard import Pinned


def test_a_player_who_leaves_and_changes_name_keeps_his_board_his_try_and_his_figures(table, sit):
    ann, by_script, _ = table
    anns, own = Pinned(ann), Pinned(by_script)
    anns.solve(by_script, 3)
    table.play_game()
    bob = sit(1)
    leave(bob)
    bob.join(link_of(table))
    bob.sees("Ann will start the game.")
    bob.from_menu("Your seat", "Change name")
    bob.field("Your name").fill("Bobby")
    bob.press("Save")
    expect(bob.page.locator("dialog")).to_have_count(0)
    bob.page.goto(f"{link_of(table)}/pins/{own.code}")
    bob.sees("Your board is pinned")
    bob.page.goto(f"{link_of(table)}/pins/{anns.code}")
    bob.sees("Nobody else has finished it yet.")
    expect(bob.page.locator(".pin-talk .roster li")).to_have_text([re.compile("Bobby3 points")])
    table.play_game()
    bob.page.goto(link_of(table))
    bob.press("Skip the rest")
    bob.sees("You missed this one, and it's yours!")
    bob.from_menu("Record of Legends")
    figures = bob.page.locator("dialog li", has_text="written").filter(has_text="Bob")
    expect(figures).to_have_text([re.compile("Bobby.*[23] boards written")])


def test_a_watcher_is_offered_a_free_seat_and_a_visitor_to_a_full_room_is_told_at_once(
    table, person
):
    table.start().write_all()
    di = person("Di")
    di.page.goto(link_of(table))
    di.press("Just watch")
    di.sees("Ann's clues")
    table.play_board()
    play_on(table, 2)
    is_at(di, "Cy")
    table.finish()
    di.sees("out of 18")
    di.follow("Take a seat")
    di.sees("You're invited to play")
    for seat in range(table.door()["free_seats"]):
        table.join(f"Guest {seat}")
    di.page.reload()
    di.sees("Every seat is taken.")
    expect(di.field("Your name")).to_have_count(0)


def test_with_no_storage_at_all_an_owner_keeps_her_seat_through_a_reload(server, person):
    ann = person("Ann")
    ann.context.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });""")
    ann.open_room(server.url)
    ann.page.wait_for_function("() => history.state.unsaved.kept")
    ann.context.clear_cookies()
    ann.page.reload()
    assert owns_the_room(ann)


def test_the_record_gives_each_score_its_writer_and_its_owner_removes_a_trial_game(table, sit):
    table.start(first=1).finish([1, 6, 4])
    ann = sit(0)
    ann.from_menu("Record of Legends")
    scores = re.compile(r"Bob\W+1 \+ \W*Cy\W+6 \+ \W*Ann\W+4")
    expect(ann.page.locator(".legends li")).to_contain_text(scores)
    with ann.page.expect_download() as saved:
        ann.press("Download as CSV")
    [row] = csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines())
    boards = [(row[f"writer_{n}"], row[f"board_{n}"]) for n in (1, 2, 3)]
    assert boards == [("Bob", "1"), ("Cy", "6"), ("Ann", "4")]
    ann.press("Recap")
    ann.press("Remove this game from the record")
    ann.press("Remove")
    ann.sees("Who is here")
    assert table.legends() == []


def test_those_at_a_pin_are_told_when_the_room_is_deleted(table, sit):
    pin, ann, bob = Pinned(table.host), sit(0), sit(1)
    bob.page.goto(f"{link_of(table)}/pins/{pin.code}")
    bob.lay_out([pin.lying[0], None, None, None])
    ann.from_menu("You own this room", "Delete this room")
    ann.sees("its Record of Legends, every recap, its pinboard, its words and its chat")
    ann.press("Delete this room")
    bob.sees("This room has been deleted.")
    bob.follow("Fourleaf home")
    for someone in (ann, bob):
        someone.sees("Start a new room")
        expect(someone.text("Your rooms")).to_have_count(0)
