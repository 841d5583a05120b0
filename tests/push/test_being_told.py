"""Who is told what, and when."""

import subprocess
import sys

import pytest

from fourleaf.languages import LANGUAGES, say
from tests.push.notified import bodies, put, settle, subscribe, unsubscribe, wait
from tests.puzzles.test_pinboard import Pinned
from tests.support.client import seat_table

GUESSING = "The guessing has started."


def test_the_others_are_told_of_a_pin_and_of_nothing_that_is_on_it(table, push_service):
    ann, bob, _ = table
    own, phone = subscribe(ann, push_service), subscribe(bob, push_service)
    Pinned(ann, None)
    pin = Pinned(ann)
    wait(31, table.server)
    assert phone.message() == {
        "title": "Sunday lot",
        "body": "Ann pinned a board for you to solve.",
        "lang": "en",
        "path": f"/r/{table.room}/pins/{pin.code}",
        "tag": f"{table.room} pinboard",
    }
    assert int(phone.headers["TTL"]) > 86400 and phone.headers["Urgency"] == "normal"
    assert bodies(own) == bodies(phone) == []


def test_the_writer_alone_is_told_when_a_board_is_finished(table, push_service):
    ann, bob, _ = table
    pin = Pinned(ann)
    phones = [subscribe(player, push_service) for player in table]
    pin.attempt(bob, 1, 2)
    wait(31, table.server)
    assert push_service.paths == []
    pin.attempt(bob, 2, 4)
    pin.post(bob, "applause", side=0)
    wait(31, table.server)
    assert [bodies(phone) for phone in phones] == [["Bob solved your board."], [], []]


def test_a_burst_is_one_message_and_the_next_keeps_its_distance(table, push_service):
    ann, bob, cy = table
    own, phone = Pinned(ann), subscribe(ann, push_service)
    for player in (bob, cy):
        Pinned(player)
        own.solve(player)
    wait(31, table.server)
    message = phone.message()
    assert message["body"].split("\n") == [
        "2 new boards are on the pinboard.",
        "There are 2 new results for your clues.",
    ]
    assert message["path"] == f"/r/{table.room}"
    Pinned(cy)
    wait(300, table.server)
    assert bodies(phone) == []
    wait(301, table.server)
    assert bodies(phone) == ["Cy pinned a board for you to solve."]


def test_a_call_is_urgent_and_in_each_players_language(server, push_service):
    table = seat_table(server, 6)
    ann, *others = table
    own, asked = subscribe(ann, push_service), ["en", "fr", "es", "de", "xx"]
    phones = [subscribe(p, push_service, lang=tag) for p, tag in zip(others, asked, strict=True)]
    ann.send("call")
    ann.send("call")
    wait(2, server)
    wait(60, server)
    told = [say("push.called", {"name": "Ann"}, tag if tag in LANGUAGES else "en") for tag in asked]
    assert [bodies(phone) for phone in phones] == [[text] for text in told]
    assert len(set(told)) == 4 and bodies(own) == []
    assert phones[0].headers["Urgency"] == "high" and 0 < int(phones[0].headers["TTL"]) <= 1800


def test_guessing_is_announced_once_and_only_where_the_page_is_hidden(table, push_service):
    ann, bob, cy = table
    looking = put(ann, subscribe(ann, push_service, hidden=True), hidden=False)
    hidden = subscribe(bob, push_service, hidden=True)
    last_to_write = subscribe(cy, push_service, hidden=True)
    table.start().write_all()
    wait(2, table.server)
    table.finish()
    wait(30, table.server)
    assert [bodies(phone) for phone in (looking, hidden, last_to_write)] == [[], [GUESSING], []]


def test_guessing_is_announced_to_a_player_whose_page_has_gone(table, push_service, clock):
    ann, bob, cy = table
    phone = subscribe(ann, push_service)
    table.start().write(ann)
    with bob.socket(), cy.socket() as socket:
        clock.skip(61)
        clock.ring()
        socket.until(lambda view: not view["players"][0]["here"])
        table.write_all()
        wait(2, table.server)
    assert bodies(phone) == [GUESSING]


@pytest.mark.parametrize("pause, told", [(21, [GUESSING]), (301, [])])
def test_guessing_is_not_announced_too_late_or_to_one_who_is_back(table, push_service, pause, told):
    ann, bob, cy = table
    back, stale = (subscribe(player, push_service, hidden=True) for player in (ann, bob))
    cy.send("call")
    assert back.message() == stale.message()  # so the next message has to wait
    table.start().write_all()
    settle(table.server)
    put(ann, back, hidden=False)
    wait(pause, table.server)
    assert (bodies(back), bodies(stale)) == ([], told)


@pytest.mark.parametrize("stop", [unsubscribe, lambda player, phone: player.send("leave")])
def test_stopping_or_leaving_ends_even_what_was_waiting(table, push_service, stop):
    ann, bob, cy = table
    stopped, other = subscribe(bob, push_service), subscribe(cy, push_service)
    Pinned(ann)
    settle(table.server)
    stop(bob, stopped)
    wait(31, table.server)
    assert (len(bodies(stopped)), len(bodies(other))) == (0, 1)


def test_seats_that_share_a_device_get_one_message(table, push_service):
    ann, bob, cy = table
    phone = put(cy, subscribe(bob, push_service))
    ann.send("call")
    wait(2, table.server)
    assert len(bodies(phone)) == 1


def test_the_library_is_not_loaded_until_it_is_needed():
    code = "import sys, fourleaf.server.listen; print({'pywebpush', 'py_vapid'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_on_a_shared_tablet_only_the_news_of_the_player_who_asked_is_told(table, push_service):
    kid, gran, _ = table
    for player in (kid, gran):
        player.send("use_device", device="a" * 8)
    tablet = subscribe(kid, push_service)
    Pinned(kid).solve(gran)
    wait(31, table.server)
    assert bodies(tablet) == ["Bob solved your board."]
