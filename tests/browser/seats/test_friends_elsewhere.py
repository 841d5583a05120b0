"""A game through a stand-in for cloudflared, behind nginx with TLS."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import HOME_NETWORK_HOST, LAPTOP, PHONE
from tests.browser.harness.person import attempt, move_on
from tests.support import tunnel
from tests.support.waiting import eventually


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    with tunnel.cloudflare(tmp_path / "cloudflare", monkeypatch, HOME_NETWORK_HOST) as service:
        yield service


def test_a_host_at_home_and_two_friends_elsewhere_play_a_game(person, cloudflare, serve):
    server = serve(share=True)
    eventually(lambda: server.site.tunnel.state == "on")
    ann = person("Ann", **LAPTOP)
    bob, cy = (person(name, **PHONE, ignore_https_errors=True) for name in ("Bob", "Cy"))
    sockets = []
    bob.page.on("websocket", lambda socket: sockets.append(socket.url))

    link = ann.open_room(server.url).replace(server.url, cloudflare.url)
    expect(ann.page.locator("input.link").first).to_have_value(link)
    bob.join(link)
    cy.join(link)
    ann.set_up("Whose board is first", "Ann")
    ann.press("Start the game")
    for writer in (ann, bob, cy):
        writer.write()
    attempt([bob, cy], ann.answer)
    ann.sees("6 points")
    move_on([bob, ann, cy])
    attempt([ann, cy], bob.answer)
    move_on([cy, ann, bob])
    attempt([ann, bob], cy.answer)
    for player in (ann, bob, cy):
        player.press("See the total")
        player.sees("18 out of 18")
    assert sockets[0].startswith(cloudflare.url.replace("https", "wss"))
