"""Subscriptions and the key, in both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from fourleaf.cli import main
from fourleaf.live.timings import Timings
from fourleaf.storage.store import room_folder
from tests.cli.test_copies import move
from tests.push.notified import bodies, key_of, settle, subscribe, wait
from tests.puzzles.test_pinboard import Pinned
from tests.rooms.test_ownership import delete
from tests.storage.test_retention import stored
from tests.support.client import seat_table
from tests.support.waiting import eventually


@pytest.fixture
def start(serve, push_service):
    return lambda database, **more: serve(database, push_services=push_service.alone(), **more)


def test_waiting_news_is_sent_after_a_restart(start, either_database, push_service):
    table = seat_table(start(either_database))
    ann, bob, _ = table
    phone = subscribe(bob, push_service)
    Pinned(ann)
    settle(table.server)
    table.server.restart()
    table.view()
    wait(31, table.server)
    assert bodies(phone) == ["Ann pinned a board for you to solve."]


def test_a_backup_of_a_running_server_has_them(start, either_database, push_service, tmp_path):
    table, backup = seat_table(start(either_database)), tmp_path / "backup.db"
    ann, bob, _ = table
    phone = subscribe(bob, push_service)
    assert main(["backup", "--db", either_database, str(backup)]) == 0
    move(table, start(backup))
    ann.send("call")
    assert phone.message()["body"] == "Ann is calling everybody to a game."


def test_the_key_survives_a_kill(launch, either_database):
    server = launch(either_database)
    key = key_of(server)
    server.kill()
    server.start()
    assert key_of(server) == key


def test_they_keep_their_room_until_it_is_deleted(start, either_database, push_service, clock):
    server = start(either_database, timings=Timings(request=0, grace=0, idle=0.5))
    table, unplayed = seat_table(server), seat_table(server)
    ann, bob, _ = table
    phone = subscribe(bob, push_service)
    eventually(lambda: not server.site.hub.rooms)
    clock.skip(400 * 86400)
    eventually(lambda: stored(server, unplayed) is None)
    ann.send("call")
    assert phone.message()
    Pinned(ann)
    settle(server)
    delete(ann)
    wait(601, server)
    assert server.run(server.site.hub.store.bodies(room_folder(table.room, "subscriptions"))) == []
    assert bodies(phone) == []


def test_two_servers_have_one_key_and_send_one_message(start, postgres_url, push_service):
    servers = start(postgres_url), start(postgres_url)
    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(key_of, servers))) == 1
    table = seat_table(servers[0])
    ann, bob, cy = table
    bob.server = servers[1]
    phone = subscribe(cy, push_service)
    with ann.socket(), bob.socket():
        Pinned(ann)
        Pinned(bob)
        wait(31, *servers)
        assert bodies(phone) == ["2 new boards are on the pinboard."]
        bob.send("call")
        wait(30, *servers)
        wait(601, *servers)
    assert bodies(phone) == ["Bob is calling everybody to a game."]
