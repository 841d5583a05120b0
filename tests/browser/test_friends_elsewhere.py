"""A game through a stand-in for cloudflared, behind nginx with TLS."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import HOME_NETWORK_HOST, LAPTOP, PHONE
from tests.browser.person import attempt
from tests.support import tunnel
from tests.support.waiting import eventually


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    with tunnel.cloudflare(tmp_path / "cloudflare", monkeypatch, HOME_NETWORK_HOST) as service:
        yield service


def test_a_host_at_home_and_a_friend_elsewhere_play_a_game(person, cloudflare, serve):
    server = serve(share=True)
    eventually(lambda: server.site.tunnel.state == "on")
    ann, bob = person("Ann", **LAPTOP), person("Bob", **PHONE, ignore_https_errors=True)
    sockets = []
    bob.page.on("websocket", lambda socket: sockets.append(socket.url))

    link = ann.open_room(server.url).replace(server.url, cloudflare.url)
    expect(ann.page.locator("input.link").first).to_have_value(link)
    bob.join(link)
    ann.choose("First Spectator", "Ann")
    ann.press("Start the game")
    for writer in (ann, bob):
        writer.write()
    attempt([bob], ann.answer)
    ann.sees("6 points")
    bob.press("Next board")
    attempt([ann], bob.answer)
    ann.press("See the total")
    for player in (ann, bob):
        player.sees("12 out of 12")
    assert sockets[0].startswith(cloudflare.url.replace("https", "wss"))
