"""A presenter who taps twice, starts too soon or changes their mind, and a full big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import HOME_NETWORK_HOST, LAPTOP
from tests.browser.harness.clumsy import pass_time
from tests.support.client import Table, seat_table
from tests.support.crowds import Crowd

_SCROLLS = "document.documentElement.scrollHeight > innerHeight"


@pytest.fixture
def seated(server, person):
    def open_seat(player, **device):
        someone = person("Somebody", **device)
        someone.page.goto(f"{server.url}/r/{player.room}#token={player.token}")
        someone.page.locator("main h1").wait_for(state="attached")
        return someone

    return open_seat


def test_a_presenter_is_not_counted_towards_the_two_that_a_game_needs(server, seated):
    crowd = Crowd(Table(server), 1)
    lee = seated(crowd.presenter)
    expect(lee.page.locator(".bar-note")).to_have_text("Waiting for more players.")
    expect(lee.button("Start the game")).to_be_disabled()
    crowd.table.join("Latecomer")
    expect(lee.button("Start the game")).to_be_enabled()


@pytest.mark.double_taps
def test_a_presenter_sees_the_clock_and_a_second_attempt_is_guarded_from_a_double_tap(
    server, seated
):
    crowd = Crowd(Table(server), 3, guessing_seconds=600).start().write()
    lee, pupil = seated(crowd.presenter), seated(crowd.solvers[1])
    expect(lee.page.get_by_role("timer")).to_be_visible()
    lee.steady()
    lee.page.evaluate(
        """new MutationObserver(() => (window.guarded = true))
             .observe(document.documentElement, { attributeFilter: ["data-settling"] })"""
    )
    lee.press("Close the attempt")
    lee.sees("Second attempt")
    assert lee.page.evaluate("window.guarded")
    pupil.sees("Last attempt!")
    lee.press("Close the attempt")
    pupil.sees("Nobody locked in.")
    expect(pupil.text("Found by")).to_have_count(0)


def test_a_crowd_that_becomes_a_table_is_not_shown_its_reveals_again(server, seated):
    crowd = Crowd(Table(server), 3, boards=1)
    crowd.presenter.send("configure", mode="table")  # as a new room is
    lee = seated(crowd.presenter)
    crowd.presenter.send("configure", mode="crowd")
    crowd.start().write().play_board()
    lee.press("Back to the lobby")
    lee.set_up("Who is playing", "One table, up to 12")
    lee.sees("Who is here")


def test_a_host_who_plays_is_told_that_unwritten_boards_are_left_out(server, seated):
    table = seat_table(server, 4, mode="crowd").start()
    table.write(table.players[0])
    ann = seated(table.players[0])
    ann.sees("1 of 4 has written")
    ann.press("Start without them")
    ann.sees("3 players are still writing. Those boards are left out")


def test_a_host_is_told_when_a_crowd_is_too_many_for_a_table(server, seated):
    crowd = Crowd(Table(server), 13)
    crowd.presenter.send("configure", mode="table")
    lee = seated(crowd.presenter)
    lee.press("Start the game")
    lee.sees("too many for one table")


@pytest.mark.parametrize("boards", [12, 30])
def test_a_big_screen_shows_every_board_of_a_long_game_at_its_end(server, person, boards):
    crowd = Crowd(Table(server), boards).start().write()
    for _ in range(boards):
        crowd.close()
        crowd.close()
        crowd.presenter.send("next", rev=crowd.table.rev)
    tv = person("TV", **LAPTOP)
    tv.page.goto(f"{server.url}/r/{crowd.table.room}/screen")
    expect(tv.page.locator(".writers li")).to_have_count(boards)
    assert not tv.page.evaluate(_SCROLLS)


def test_a_big_screen_names_all_twelve_at_a_table(server, person):
    table = seat_table(server, 12).start().write_all()
    tv = person("TV", **LAPTOP)
    tv.page.goto(f"{server.url}/r/{table.room}/screen".replace("127.0.0.1", HOME_NETWORK_HOST))
    expect(tv.page.locator(".side .qr")).to_be_visible()
    expect(tv.page.locator(".side .roster li").nth(11)).to_be_in_viewport(ratio=1)


def test_a_crowd_is_told_what_its_clocks_really_did(server, seated, clock):
    table = seat_table(server, 4, mode="crowd", writing_seconds=60, guessing_seconds=60).start()
    table.write(table.players[0])
    bob = seated(table.players[1])
    pass_time(clock, 60)
    bob.sees("Time ran out. Unfinished boards are left out.")
    bob.sees("Lock it in")
    pass_time(clock, 60)
    bob.sees("Time ran out. Only what was locked in counts.")


@pytest.mark.parametrize("has_chat", [False, True])
def test_a_laptop_has_a_side_panel_only_while_a_crowd_has_chat(server, seated, has_chat):
    crowd = Crowd(Table(server), 3, crowd_chat=has_chat).start().write()
    lee = seated(crowd.presenter, **LAPTOP)
    lee.sees("Close the attempt")
    expect(lee.page.locator(".side")).to_be_visible(visible=has_chat)
