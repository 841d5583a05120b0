"""Whoever ran `fourleaf serve --open` can invite, get in and back up, and nobody else can."""

import json
import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import HOME_NETWORK_HOST, PHONE
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.person import attempt, move_on
from tests.browser.harness.seating import go_away, link_of, owns_the_room, second_tab
from tests.support import tunnel
from tests.support.client import Table, seat_table
from tests.support.opening import stand_in_browser
from tests.support.process import serving
from tests.support.waiting import eventually


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    with tunnel.cloudflare(tmp_path / "cloudflare", monkeypatch, HOME_NETWORK_HOST) as service:
        yield service


@pytest.fixture
def opened(tmp_path, monkeypatch, cloudflare):
    """The server, and the `address` that it gave the browser."""
    history = stand_in_browser(tmp_path, monkeypatch)
    with serving("--open", "--db", str(tmp_path / "games.db")) as server:
        [address] = eventually(history)
        yield SimpleNamespace(**vars(server), url=address.partition("/#")[0], address=address)


def test_from_a_double_click_by_the_button_to_a_finished_game_with_a_guest_elsewhere(
    opened, cloudflare, person
):
    cloudflare.program.unlink()
    ann, bob = person("Ann"), person("Bob", **PHONE, ignore_https_errors=True)
    table = Table(opened, ann.open_room(opened.address).split("/")[-1])
    ann.press("Invite friends elsewhere")
    ann.sees("becomes reachable from the internet")
    assert cloudflare.starts() == []
    ann.press("Make a link for them")
    ann.sees("This needs Cloudflare's free program cloudflared")
    assert layout_faults(ann) + wcag_faults(ann) == []
    cloudflare.install()
    ann.press("Show the invitation")
    link = f"{cloudflare.url}/r/{table.room}"
    expect(ann.field("Link", exact=True)).to_have_value(link)

    bob.page.clock.install()
    bob.join(link)
    cy = table.join("Cy")
    ann.set_up("Whose board is first", "Ann")
    ann.press("Start the game")
    for writer in (ann, bob):
        writer.write()
    cys = cy.view()["own"]["cards"]
    table.write(cy)
    for guesser, lying in ((bob, ann.answer), (ann, bob.answer)):
        guesser.sees("Tap a word")
        table.remember(lying)
        table.lay(table.answer(), cy)
        cy.send("agree", rev=table.rev)
        guesser.sees_board(lying)
        guesser.press("Check it")
        move_on([ann, bob])
    attempt([ann, bob], cys)
    for player in (ann, bob):
        player.press("See the total")
        player.sees("18 out of 18")

    # The address ends tonight, so it offers nothing that needs a lasting one.
    manifest = bob.context.new_cdp_session(bob.page).send("Page.getAppManifest")
    assert json.loads(manifest["data"]) == {"display": "browser"}
    pinboard = second_tab(bob, f"{link}/pins")
    pinboard.sees("Notifications need a lasting address")
    expect(pinboard.page.get_by_role("switch")).to_be_hidden()
    pinboard.page.close()
    ann.from_menu("Invite friends", "Stop inviting friends elsewhere…", "Stop")
    ann.sees("Make a link for them")
    eventually(lambda: not cloudflare.is_running())
    bob.sees("Reconnecting")
    bob.page.clock.fast_forward("05:00")
    bob.sees("ask your host for the new one")


def test_nobody_else_is_the_operator_on_this_computer_or_through_the_tunnel(
    opened, cloudflare, person
):
    table, ann = seat_table(opened, 1), person("Ann")
    ann.page.goto(opened.address)
    ann.press("Menu")
    ann.sees("Download a backup")
    ann.close_sheet()
    assert ann.page.url == f"{opened.url}/"
    eve = person("Eve", **PHONE, ignore_https_errors=True)
    eve.open_room(opened.address)  # its ticket has been used
    eve.sees("Only this computer can open this link.")
    expect(eve.button("Invite friends elsewhere")).to_have_count(0)

    def is_refused_everything(url):
        routes = ["POST ", "GET /sharing", "PUT /sharing", "GET /rooms", "GET /backup"]
        for route in [*routes, f"POST /rooms/{table.room}"]:
            method, path = route.split(" ")
            for token in ("", table.players[0].token, opened.address.partition("=")[2]):
                reply = eve.page.request.fetch(
                    f"{url}/api/operator{path}",
                    method=method,
                    headers={"Authorization": f"Bearer {token}"} if token else {},
                    data={"on": True} if method == "PUT" else None,
                )
                assert (reply.status, reply.json()["error"]) == (403, "not_operator"), route

    is_refused_everything(opened.url)
    assert cloudflare.starts() == []
    go_away(ann)
    ann.open_room(opened.address)  # she has the secret, and needs no ticket
    for name in ("Invite friends elsewhere", "Make a link for them", "Show the invitation"):
        ann.press(name)
    is_refused_everything(cloudflare.url.replace(HOME_NETWORK_HOST, "127.0.0.1"))


def test_the_operator_gets_into_a_locked_room_and_takes_a_backup_that_opens(opened, person, serve):
    first, second = (seat_table(opened, title=title) for title in ("Sunday lot", "Work"))
    first.play_game()
    for table in (first, second):
        table.players[0].send("configure", locked=True)
    ann = person("Ann")
    ann.page.goto(opened.address)
    ann.tap(ann.text("Other rooms on this computer"))
    ann.press(re.compile("^Sunday lot"))
    ann.page.wait_for_url(link_of(first))
    assert owns_the_room(ann)
    ann.page.goto(link_of(second))
    ann.press("Go in as this room's owner")
    ann.sees("Who is here")
    assert owns_the_room(ann)
    ann.page.goto(opened.url)
    with ann.page.expect_download() as saved:
        ann.from_menu("Download a backup of all games")
    restored = Table(serve(saved.value.path()), first.room)
    [legend] = restored.get("legends", first.players[0].token).json()["legends"]
    assert legend["total"] == 18
