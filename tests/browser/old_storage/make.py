"""Makes RELEASE.json and RELEASE.sql: what that release leaves in three browsers, and its database.

It runs only on release e07c75c or cebfaf2, which it uses through the screens:

    mkdir old && git archive cebfaf2 | tar x -C old && cd old
    PYTHONPATH=src:.:../tests/storage/formats python ../tests/browser/old_storage/make.py cebfaf2
"""

# isort: skip_file
import json
import sqlite3
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from dumping import dump
from playwright.sync_api import expect, sync_playwright

from fourleaf.server.site import Options
from tests.browser import chromium
from tests.browser.person import Person, attempt, spoiled
from tests.support.client import CLUES, NAMES, Player, Table, answer_from, request, seat_table
from tests.support.server import Server
from tests.support.waiting import eventually

RELEASE = sys.argv[1]
HAS_PINBOARD = RELEASE == "cebfaf2"  # and figures, notes, sounds, keyrings and notifications
NOW = datetime.now(UTC)
known = {}


def arrive(name, device=chromium.PHONE):
    return Person(browser, name, timezone_id="UTC", **device)


def solve(path, lying, token, name):
    cards = request(server, "GET", path, token=token).json()["cards"]
    made = {"attempt": 1, "layout": answer_from(lying, cards), "name": name}
    request(server, "POST", f"{path}/attempts", made, token=token).json()


def last_part(someone):
    return someone.page.url.rpartition("/")[2]


def add_note(someone, note):
    someone.press("Add a note for the reveal")
    someone.page.locator("dialog input").first.fill(note)
    someone.press("Close and keep")


def play_dailies(mum):
    """A run of four days, a gap, a run of two, and one attempt at today's."""
    for ago in (8, 7, 6, 5, 2, 1, 0) if HAS_PINBOARD else (1, 0):  # e07c75c served no older day
        then = NOW - timedelta(ago)
        mum.page.clock.set_system_time(then)
        mum.page.goto(f"{server.url}/daily")
        answer = [list(card) for card in server.run(server.site.daily.board(then.date())).lying]
        if ago in (1, 0):
            attempt([mum], spoiled(answer, 3))
            mum.sees("Last attempt!")
        if ago:
            attempt([mum], answer)
            mum.sees("Your streak")
    if HAS_PINBOARD:  # the earlier release did not keep how the cards lay
        mum.lay(answer[1], 1)
    yesterday = f"{NOW.date() - timedelta(1)}"
    known["daily"] = {"answer": answer, "left": mum.board(), "yesterday": yesterday}


def own_a_room(mum):
    mum.open_room(server.url)
    table = Table(server, room := last_part(mum))
    bob = table.join("Bob")
    table.join("Cy")
    mum.sees("Cy")
    known["own_room"] = {"room": room}
    if not HAS_PINBOARD:
        return
    mum.press("Name this room")
    mum.page.get_by_label("The room's name").fill("Sunday lot")
    mum.press("Save")
    mum.tap(mum.page.get_by_text("Today's daily results"))
    mum.press("Show my results here")
    mum.sees("Finish today's clover")
    mum.tap(mum.page.get_by_role("switch"))
    expect(mum.page.get_by_role("switch")).to_be_checked()
    mum.press("Pin a board")
    mum.write(CLUES[1])
    mum.sees("Your board is pinned")
    solve(f"/api/puzzles/{last_part(mum)}", mum.answer, bob.token, "Bob")
    mum.page.goto(server.url)
    mum.follow("Bob solved yours")  # and so she has seen that
    mum.sees("6 points")
    mum.follow("Back to the pinboard")
    mum.press("Pin a board")
    mum.type_clues(CLUES[2])
    add_note(mum, "Gran's kitchen")
    known["own_room"]["pin"] = {"lying": mum.answer, "clues": CLUES[2]}
    by_bob = request(server, "POST", f"/api/rooms/{room}/pins", token=bob.token).json()["puzzle"]
    written = {"clues": CLUES[3]}
    request(server, "POST", f"/api/puzzles/{by_bob}/clues", written, token=bob.token).json()


def be_a_guest(mum):
    """The last of her clues is typed with no connection, so only the browser has it."""
    table = seat_table(server, ["Di", "Eve"])
    mum.join(f"{server.url}/r/{table.room}")
    table.start()
    mum.type_clues(CLUES[0][:2])
    eventually(lambda: CLUES[0][1] in f"{server.site.hub.rooms[table.room].room.drafts}")
    server.stop()
    mum.clue_fields().nth(2).fill(CLUES[0][2])
    mum.page.goto("about:blank")
    server.start()
    known["guest_room"] = {"room": table.room, "lying": mum.answer, "clues": [*CLUES[0][:3], ""]}


def play_solo(mum):
    mum.page.goto(server.url)
    mum.press("Play solo")
    mum.study()
    table = Table(server, last_part(mum))
    eventually(lambda: [p["status"] for p in table.view()["players"]].count("writing") == 1)
    known["solo"] = {"room": table.room, "lying": mum.answer}


def play_puzzles(mum):
    for stage in ("sent", "draft"):
        mum.page.goto(server.url)
        mum.follow("Send a puzzle")
        mum.press("Show me the cards")
        if stage == "sent":
            mum.write(CLUES[4])
            mum.sees("Nobody has")
            solve(f"/api/puzzles/{last_part(mum)}", mum.answer, "flo", "Flo")
        else:
            mum.type_clues(CLUES[5][:2])
            known["draft_puzzle"] = {"lying": mum.answer, "clues": [*CLUES[5][:2], "", ""]}
            if HAS_PINBOARD:
                add_note(mum, "Ask Dad")
    made = request(server, "POST", "/api/puzzles", {}).json()
    path, written = f"/api/puzzles/{made['puzzle']}", {"name": "Bob", "clues": CLUES[1]}
    lying = request(server, "POST", f"{path}/clues", written, token=made["token"]).json()["lying"]
    mum.page.goto(f"{server.url}/p/{made['puzzle']}")
    mum.press("Show me the cards")
    attempt([mum], spoiled(lying, 1))
    mum.sees("Last attempt!")
    attempt([mum], lying)
    mum.sees("4 points")
    known["solved_puzzle"] = made["puzzle"]


def mums_phone():
    mum = arrive("Mum")
    if HAS_PINBOARD:
        from tests.browser.test_notifications import _PUSH

        phone = service.phone(request(server, "GET", "/api/push").json()["key"])
        mum.context.add_init_script(f"({_PUSH})({json.dumps(phone.subscription)}, 'granted')")
    for step in (play_dailies, own_a_room, be_a_guest, play_solo, play_puzzles):
        step(mum)
    mum.page.goto(server.url)
    mum.choose("Colours", "Dark")
    if HAS_PINBOARD:
        mum.choose("Sounds", "Off")
    return mum


def shared_tablet():
    """Ann owns the room and has written. Bob and Cy have yet to."""
    tablet = arrive("Ann", chromium.TABLET)
    tablet.open_room(server.url)
    for name in ("Bob", "Cy"):
        tablet.press("Add a player on this device")
        tablet.page.get_by_label("Their name").fill(name)
        tablet.press("Add")
        expect(tablet.page.locator("dialog")).to_have_count(0)
    tablet.choose("First Spectator", "Ann")
    tablet.press("Start the game")
    tablet.press("I am Ann: show my cards")
    tablet.write(CLUES[0])
    tablet.sees("Pass to Bob")
    room = last_part(tablet)
    tokens = json.loads(tablet.page.evaluate("localStorage['fourleaf:rooms']"))[0]["tokens"]
    boards = [Player(server, room, token).view()["own"]["cards"] for token in tokens]
    known["tablet_room"] = {"room": room, "lying": dict(zip(NAMES, boards, strict=False))}
    return tablet


def omas_phone():
    """It is set to English, and she has chosen German."""
    oma = arrive("Oma")
    oma.page.goto(server.url)
    oma.choose("Language", "Deutsch")
    expect(oma.page.locator("html")).to_have_attribute("lang", "de")
    return oma


def storage_of(someone):
    someone.page.wait_for_timeout(1500)  # for the keyring to be saved
    assert someone.page.evaluate("sessionStorage.length") == 0
    state = someone.context.storage_state(indexed_db=True)
    [origin] = state["origins"]
    assert not origin.get("indexedDB")
    someone.context.close()
    stored = {item["name"]: item["value"] for item in origin["localStorage"]}
    return {"cookies": state["cookies"], "localStorage": dict(sorted(stored.items()))}


with ExitStack() as stack:
    folder, options = Path(stack.enter_context(tempfile.TemporaryDirectory())), {}
    if HAS_PINBOARD:
        from tests.support.push_service import PushService

        service = stack.enter_context(PushService(folder))
        options = {"push_services": service.alone()}
    browser = chromium.launch(stack.enter_context(sync_playwright()))
    server = Server(folder / "fourleaf.db", Options(**options))
    stack.callback(server.stop)
    browsers = {use.__name__: storage_of(use()) for use in (mums_phone, shared_tablet, omas_phone)}
    server.stop()
    target = Path(__file__).with_name(RELEASE)
    with closing(sqlite3.connect(server.database)) as db:
        target.with_suffix(".sql").write_text(dump(db), "utf-8")
    facts = {"now": time.time(), **known, **browsers}
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in facts.items())
    target.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
