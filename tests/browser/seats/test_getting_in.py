"""From a link, a code or a new phone to one's own seat, and back after a long time away."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import DESKTOP, HOME_NETWORK_HOST, LAPTOP
from tests.browser.harness.person import attempt, start_game
from tests.browser.harness.seating import carrying_link, forget, is_saved, store
from tests.rooms.test_ownership import everybody_goes
from tests.support.server import Server


def sees_her_streak(ann, server):
    ann.page.goto(server.url)
    ann.sees("Your streak: 9 days.")


def with_a_room_and_a_streak(server, person):
    ann = person("Ann")
    ann.page.goto(server.url)
    store(ann, "streak", {"day": str(datetime.now(UTC).date()), "length": 9})
    link = ann.open_room(server.url)
    is_saved(ann)
    return ann, link


def test_a_browser_that_has_been_wiped_gets_its_seats_and_streak_back(server, person):
    ann, link = with_a_room_and_a_streak(server, person)
    ann.page.goto(f"{server.url}/healthz")
    ann.page.evaluate("localStorage.clear()")
    ann.page.goto(link)
    ann.sees("you · host")
    sees_her_streak(ann, server)


@pytest.mark.intercepts
def test_a_restore_that_fails_does_not_overwrite_the_copy(server, person):
    ann, link = with_a_room_and_a_streak(server, person)
    ann.page.goto(f"{server.url}/healthz")
    ann.page.evaluate("localStorage.clear()")
    ann.page.route("**/api/keyring", lambda call: call.abort(), times=1)
    other = ann.open_room(server.url)
    for room in (link, other):
        ann.page.goto(room)
        ann.sees("you · host")


@pytest.mark.parametrize("pasted", [False, True])
def test_one_link_carries_everything_to_a_new_phone_and_works_once(server, person, pasted):
    old, room = with_a_room_and_a_streak(server, person)
    new, link = person("Ann"), carrying_link(old, server)
    new.page.goto(server.url if pasted else link)
    if pasted:
        new.press("Enter a code")
        new.page.get_by_label("Room code").fill(link)
        new.press("Join")
    new.press("Bring them here")
    new.follow("Ann")
    new.sees("you · host")
    assert new.page.url == room
    sees_her_streak(new, server)

    old.close_sheet()
    old.press("Forget everything")
    forget(old)
    old.sees("Start a new room")
    assert old.context.cookies() == [] and old.page.evaluate("localStorage.length") == 0
    stranger = person("Eve")
    stranger.page.goto(link)
    stranger.press("Bring them here")
    stranger.sees("That link no longer works.")


def test_at_a_new_address_a_guest_is_back_in_two_taps_and_the_host_needs_one(
    server, table, sit, person, clock
):
    table.play_game()
    everybody_goes(table, clock)
    clock.skip(86400)
    ann = sit(0)
    ann.press("It's us again: let everybody back in")
    for name in ("Bob", "Cy"):
        guest = person(name)
        guest.page.goto(f"http://{HOME_NETWORK_HOST}:{server.port}/r/{table.room}")
        guest.press(f"I'm {name}")
        guest.press("Take my seat")
        guest.sees("Who is here")
        guest.from_menu("Record of Legends")
        guest.sees("18/18")
    assert [player["here"] for player in table.view()["players"]] == [True] * 3


def test_a_tv_is_told_the_short_code_with_digits_alone(server, table, sit, person):
    ann = sit(0, f"http://{HOME_NETWORK_HOST}:{server.port}")
    ann.press("Menu")
    ann.press("Show on a TV")
    ann.sees(f"{HOME_NETWORK_HOST}:{server.port}/tv")
    digits = ann.page.locator("dialog .code").inner_text().replace("\xa0", "")
    tv = person("TV", **DESKTOP)
    tv.page.goto(f"{server.url}/tv")
    tv.sees("Show a game on this screen")
    tv.steady()
    tv.page.keyboard.type(digits)
    tv.page.wait_for_url(f"**/r/{table.room}/screen")
    tv.sees("Cy")


@pytest.mark.intercepts
def test_the_lobby_says_who_can_open_its_link_and_the_host_picks_the_address(server, person):
    ann = person("Ann", **LAPTOP)
    ann.open_room(server.url)
    ann.sees("Only this computer can open this link.")
    expect(ann.page.locator("body")).not_to_contain_text("--share")
    assert ann.page.locator(".qr").count() == 0
    home, vpn = "http://192.168.1.5:4444", "http://10.8.0.2:4444"
    site = {"url": home, "reach": "network", "sharing": "off", "addresses": [home, vpn]}
    ann.page.route("**/api/site", lambda call: call.fulfill(json=site))
    ann.page.reload()
    ann.sees("This link works on this Wi-Fi only.")
    ann.choose("Address", "10.8.0.2")
    expect(ann.page.get_by_label("Link", exact=True)).to_have_value(
        ann.page.url.replace(server.url, vpn)
    )
    expect(ann.page.locator(".qr path")).to_have_count(1)


def test_play_solo_goes_back_to_one_room_under_the_players_own_name(server, person):
    mum = person("Mum")
    mum.page.goto(server.url)
    mum.press("Play solo")
    mum.study()
    room = mum.page.url
    mum.page.goto(server.url)
    mum.page.get_by_label("Your name").fill("Mum")
    mum.press("Play solo")
    mum.sees_board(mum.answer)
    for name in ("Menu", "End this game", "End this game"):
        mum.press(name)
    expect(mum.page.locator("main .roster b")).to_have_text(["Mum", "Sprout", "Pixel"])
    mum.page.goto(server.url)
    expect(mum.page.get_by_label("Your name")).to_have_value("Mum")
    mum.press("Play solo")
    mum.study()
    assert mum.page.url == room


def test_it_can_be_installed_and_has_its_own_page_while_the_server_is_away(server, sit):
    ann = sit(0)
    devtools = ann.context.new_cdp_session(ann.page)
    manifest = devtools.send("Page.getAppManifest")
    icons = json.loads(manifest["data"])["icons"]
    assert manifest["errors"] == [] and {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(ann.page.request.get(server.url + icon["src"]).ok for icon in icons)
    ann.page.wait_for_function("() => navigator.serviceWorker.controller")
    server.stop()
    ann.page.reload()
    ann.sees("This page will reconnect by itself.")
    server.start()
    ann.sees("Who is here")


def test_a_new_release_replaces_an_open_page_at_once(server, sit):
    ann = sit(0)
    ann.page.wait_for_function("() => navigator.serviceWorker.controller")
    server.site.assets.build = "0123456789"
    server.loop.call_soon_threadsafe(
        next(iter(server.site.hub.rooms.values())).audience.clear, None
    )
    expect(ann.page.locator("html")).to_have_attribute("data-build", "0123456789")


@pytest.mark.parametrize("lack", ["delete Array.prototype.at", "delete HTMLDialogElement", None])
@pytest.mark.intercepts
def test_a_browser_that_is_too_old_gets_one_sentence(server, browser, lack):
    with browser.new_context(locale="de") as context:
        page = context.new_page()
        if lack:
            page.add_init_script(lack)
        else:
            page.route(
                "**/main.js",
                lambda call: call.fulfill(body="a ?! b", content_type="text/javascript"),
            )
        page.goto(server.url)
        expect(page.locator("body")).to_contain_text("zu alt für Fourleaf", use_inner_text=True)
        assert page.locator("button").count() == 0


def test_a_game_is_played_under_a_path(server, tmp_path, person):
    server.stop()
    url = f"{server.url}/clover"
    inner = Server(tmp_path / "path.db", replace(server.options, public_url=url), server.port)
    people, asked = [person(name, **LAPTOP) for name in ("Ann", "Bob", "Cy")], []
    ann, bob, cy = people
    ann.context.on("request", lambda request: asked.append(request.url))
    link = start_game(people, url)
    for writer in people:
        writer.write()
    attempt([bob, cy], ann.answer)
    ann.sees("6 points")
    ann.follow("Fourleaf home")
    ann.follow("Daily clover")
    ann.sees("Check it")
    inner.stop()
    assert link.startswith(f"{url}/r/") and [one for one in asked if not one.startswith(url)] == []
