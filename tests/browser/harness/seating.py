"""Steps shared by the tests of seats, people and what a browser remembers."""

import copy
import json

from playwright.sync_api import expect


def link_of(table):
    return f"{table.server.url}/r/{table.room}"


def shown_link(someone):
    """The link in the sheet that is open."""
    field = someone.page.locator("dialog").get_by_label("Link", exact=True)
    expect(field).not_to_have_value("")
    return field.input_value()


def move_link(someone, seat="Your seat"):
    someone.from_menu(seat, "Move to another device")
    link = shown_link(someone)
    for _ in range(3):
        someone.close_sheet()
    return link


def leave(someone):
    someone.from_menu("Your seat", "Leave the room")
    someone.sees("gives up this seat")
    someone.press("Leave the room")
    someone.sees("Start a new room")


def add_player(device, name):
    device.press("Players")
    device.press("Add a player on this device")
    device.field("Their name").fill(name)
    device.press("Add")
    expect(device.page.locator("dialog")).to_have_count(1)
    device.close_sheet()


def tap_own_name(someone, link):
    someone.page.goto(link)
    someone.press(f"I'm {someone.name}")
    someone.press("Take my seat")


def owns_the_room(someone):
    someone.page.locator("main h1").wait_for(state="attached")  # the menu needs a view
    someone.press("Menu")
    expect(someone.button("Language and display")).to_be_visible()
    owns = someone.button("You own this room").count() > 0
    someone.close_sheet()
    return owns


def second_tab(someone, url=None):
    twin = copy.copy(someone)
    twin.page = someone.context.new_page()
    twin.page.goto(url or someone.page.url)
    return twin


def go_away(someone):
    someone.page.goto("about:blank")


def is_saved(someone):
    """Waits until the server's copy has all that this browser remembers."""
    someone.page.wait_for_function("() => JSON.parse(localStorage['fourleaf:kept'] ?? '{}').at")


def store(someone, key, value):
    keep = "([key, text]) => localStorage.setItem(`fourleaf:${key}`, text)"
    someone.page.evaluate(keep, [key, json.dumps(value)])


def carrying_link(someone, server):
    someone.page.goto(server.url)
    someone.from_menu("Your rooms, streak and puzzles", "Take them to another device")
    return shown_link(someone)


def forget(someone, label="Forget everything"):
    """From the sheet that asks whether they are sure."""
    someone.sees("for good")
    with someone.page.expect_event("load"):
        someone.press(label)
