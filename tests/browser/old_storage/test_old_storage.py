"""What released versions left in a browser opens whole. make.py says how each browser was used.

Never edit a release's files. Every token and code in them is made up.
"""

import json
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import PHONE, TABLET
from tests.browser.harness.person import attempt
from tests.browser.harness.seating import owns_the_room
from tests.browser.seats.test_notifications import _PUSH
from tests.support.client import request
from tests.support.old_databases import restore

HERE = Path(__file__).parent
later_release = pytest.mark.parametrize("release", ["cebfaf2"])


@pytest.fixture(params=["e07c75c", "cebfaf2"])
def release(request):
    return request.param


@pytest.fixture
def known(release):
    return json.loads((HERE / f"{release}.json").read_text("utf-8"))


@pytest.fixture
def server(release, known, serve, clock, tmp_path, push_service):
    """On the release's database, two minutes after it was left."""
    restore((HERE / f"{release}.sql").read_text("utf-8"), tmp_path / "old.db")
    clock.jump(known["now"] + 120 - time.time())
    return serve(tmp_path / "old.db", push_services=push_service.alone())


@pytest.fixture
def reopen(known, server, clock, person):
    """Opens the home page in one of the recorded browsers. A wiped one has only its cookies."""

    def open_home(name, device=PHONE, wiped=False, script=""):
        stored = {} if wiped else known[name]["localStorage"]
        items = [{"name": key, "value": value} for key, value in stored.items()]
        state = {
            "cookies": [{**cookie, "expires": -1} for cookie in known[name]["cookies"]],
            "origins": [{"origin": server.url, "localStorage": items}],
        }
        someone = person(name, **device, timezone_id="UTC", storage_state=state)
        someone.context.clock.set_system_time(clock.now())
        someone.context.add_init_script(script or ";")
        someone.page.goto(server.url)
        return someone

    return open_home


def sees_draft(someone, draft):
    someone.study()
    assert someone.answer == draft["lying"]
    for side, clue in enumerate(draft["clues"]):
        expect(someone.clue_fields().nth(side)).to_have_value(clue)


def sees_note(someone, note):
    someone.press("Add a note for the reveal")
    expect(someone.page.locator("dialog input").first).to_have_value(note)


def sees_preference(someone, label, value):
    someone.from_menu("Language and display")
    expect(someone.page.get_by_role("combobox", name=label)).to_have_value(value)
    someone.close_sheet()
    someone.close_sheet()


def sees_her_things(mum, release):
    """Her name, preferences, rooms and puzzles. Only e07c75c lists its solo room as a room."""
    expect(mum.field("Your name")).to_have_value("Mum")
    sees_preference(mum, "Colours", "dark")
    sounds = "off" if release == "cebfaf2" else "on"
    sees_preference(mum, "Sounds", sounds)
    rooms = {
        "e07c75c": ("Mum, Sprout,? and Pixel", "Di, Eve,? and Mum", "Mum, Bob,? and Cy"),
        "cebfaf2": ("Di, Eve,? and Mum", "Sunday lot"),
    }
    titles = (*rooms[release], "which and these", "merely, unto, since,? and hardly")
    expect(mum.page.locator(".rooms b")).to_have_text([re.compile(title) for title in titles])


def open_room(someone, server, known, page=""):
    someone.page.goto(f"{server.url}/r/{known['room']}{page}")


def test_a_phone_keeps_its_seats_its_ownership_and_its_unsent_clues(release, known, server, reopen):
    mum = reopen("mums_phone")
    sees_her_things(mum, release)
    mum.follow(re.compile("^Di, Eve"))
    sees_draft(mum, known["guest_room"])
    assert not owns_the_room(mum)
    open_room(mum, server, known["own_room"])
    assert owns_the_room(mum)
    mum.page.goto(server.url)
    if release == "cebfaf2":
        mum.press("Play solo")
    else:
        mum.follow(re.compile("^Mum, Sprout"))
    sees_draft(mum, {"lying": known["solo"]["lying"], "clues": [""] * 4})
    assert mum.page.url.endswith(known["solo"]["room"])


def test_a_phone_keeps_its_own_and_its_solved_puzzles(release, known, server, reopen):
    mum = reopen("mums_phone")
    mum.follow(re.compile("^merely, unto"))
    mum.sees("Flo")
    mum.sees("6 points")
    mum.page.goto(f"{server.url}/p/{known['solved_puzzle']}")
    mum.sees("4 points")
    mum.page.goto(server.url)
    mum.follow("which and these")
    sees_draft(mum, known["draft_puzzle"])
    if release == "cebfaf2":
        sees_note(mum, "Ask Dad")


def test_a_phone_finishes_its_daily_and_carries_on_its_streak(release, known, server, reopen):
    mum = reopen("mums_phone")
    mum.follow("Daily clover")
    mum.sees("Last attempt!")
    mum.sees_board(known["daily"]["left"])
    attempt([mum], known["daily"]["answer"])
    played, streak, best = (7, 3, 4) if release == "cebfaf2" else (2, 2, 2)
    mum.sees(f"Your streak: {streak} days")
    mum.press("Figures and past days")
    figures = [f"{played} played", f"{streak} streak", f"{best} best streak"]
    expect(mum.page.locator(".figures li")).to_have_text(figures)
    if release == "cebfaf2":
        # Back to the first daily of all.
        days = ["4 points", "4 points", "6 points", "Play", "Play", *["6 points"] * 4]
        expect(mum.page.locator(".past-days a")).to_have_text([*map(re.compile, days)])
        open_room(mum, server, known["own_room"], "/pins")
        expect(mum.page.locator(".daily-results li")).to_have_text([re.compile("Mum.*4 points")])


@later_release
def test_a_phone_keeps_its_place_on_the_pinboard(known, server, reopen, push_service):
    phone = push_service.phone(request(server, "GET", "/api/push").json()["key"])
    mum = reopen("mums_phone", script=f"({_PUSH})({json.dumps(phone.subscription)}, 'granted')")
    # Not "Bob solved yours", which she has seen.
    waiting = mum.page.locator(".waiting b", has_text=re.compile("solve"))
    expect(waiting).to_have_text(["Sunday lot: 1 board to solve"])
    open_room(mum, server, known["own_room"], "/pins")
    expect(mum.page.get_by_role("switch")).to_be_checked()
    mum.press("Finish your board")
    sees_draft(mum, known["own_room"]["pin"])
    sees_note(mum, "Gran's kitchen")


@later_release
def test_a_wiped_phone_gets_its_things_back_by_its_cookie(release, known, server, reopen):
    mum = reopen("mums_phone", wiped=True)
    sees_her_things(mum, release)
    open_room(mum, server, known["own_room"])
    assert owns_the_room(mum)
    mum.page.goto(f"{server.url}/daily")
    mum.sees("Last attempt!")
    mum.page.goto(f"{server.url}/p/{known['solved_puzzle']}")
    mum.sees("4 points")
    mum.page.goto(f"{server.url}/daily?day={known['daily']['yesterday']}")
    mum.press("Figures and past days")
    expect(mum.page.locator(".figures li")).to_have_text(["6 played", "2 streak", "4 best streak"])


def test_a_shared_tablet_keeps_all_of_its_seats(known, reopen):
    tablet = reopen("shared_tablet", TABLET)
    tablet.follow(re.compile("^Ann, Bob,? and Cy"))
    for name in ("Bob", "Cy"):
        tablet.press(f"I am {name}: show my cards")
        tablet.write()
        assert tablet.answer == known["tablet_room"]["lying"][name]
    tablet.sees("Ann's clues")
    assert owns_the_room(tablet)


def test_a_chosen_language_stands(reopen):
    oma = reopen("omas_phone")
    oma.lang = "de"
    sees_preference(oma, "Sprache", "de")
