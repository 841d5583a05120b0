"""Services that misbehave, and callers who do."""

import re
import time
from types import SimpleNamespace

import certifi
import pytest

from fourleaf.push import courier
from fourleaf.push.subscriptions import MAX_DEVICES
from tests.push.notified import bodies, key_of, put, subscribe, unsubscribe, wait
from tests.support.client import refused, seat_table
from tests.support.push_service import PushService
from tests.support.waiting import eventually


def call_the_group(table):
    wait(601, table.server)
    table.players[0].send("call")
    wait(2, table.server)


@pytest.mark.parametrize("answer, tries", [(404, 1), (410, 1), (403, 2), (302, 2), (307, 2)])
def test_only_an_ended_subscription_is_dropped_and_no_redirect_is_followed(
    table, push_service, answer, tries, caplog
):
    phone = subscribe(table.players[1], push_service)
    phone.answer = answer
    call_the_group(table)
    call_the_group(table)
    assert len(bodies(phone)) == len(push_service.paths) == tries
    assert (f"status {answer}" in caplog.text) == (tries == 2)
    assert push_service.paths[0] not in caplog.text


def test_a_service_that_hangs_delays_no_move_and_no_other_message(table, push_service):
    ann, bob, cy = table
    hanging, other = subscribe(bob, push_service), subscribe(cy, push_service)
    hanging.answer = "hang"
    ann.send("call")
    assert hanging.message() == other.message()
    assert table.play_game()["total"] == 18
    assert table.server.site.notifier.tasks


def test_a_service_that_hangs_is_given_up(serve, push_service, caplog):
    table = seat_table(serve(push_services=push_service.alone(patience=0.2)))
    subscribe(table.players[1], push_service).answer = "hang"
    call_the_group(table)
    eventually(lambda: "did not take a notification" in caplog.text)


def test_a_service_with_a_false_certificate_is_sent_nothing(serve, push_service, caplog):
    table = seat_table(serve(push_services=push_service.alone(tls=None)))
    subscribe(table.players[1], push_service)
    call_the_group(table)
    assert "CertificateError" in caplog.text and push_service.paths == []


def test_certifis_authorities_are_trusted(serve, push_service, monkeypatch, tmp_path):
    monkeypatch.setattr(certifi, "where", lambda: str(tmp_path / "fullchain.pem"))
    table = seat_table(serve(push_services=push_service.alone(tls=None)))
    phone = subscribe(table.players[1], push_service)
    call_the_group(table)
    assert len(bodies(phone)) == 1


def test_a_rooms_messages_share_a_topic_that_does_not_give_the_room_away(table, push_service):
    phone, other_phone = (subscribe(player, push_service) for player in table.players[1:])
    other_room = seat_table(table.server)
    put(other_room.players[1], phone)

    def topic(phone):
        phone.message()
        return phone.headers["Topic"]

    call_the_group(table)
    first = topic(phone)
    assert re.fullmatch(r"[\w-]{32}", first) and table.room not in first
    assert topic(other_phone) != first
    call_the_group(table)
    assert topic(phone) == first
    call_the_group(other_room)
    assert topic(phone) != first


def test_a_signature_is_reused_for_hours_and_renewed_before_it_ends(
    table, push_service, monkeypatch
):
    phones = [subscribe(player, push_service) for player in table.players[1:]]

    def signatures(hours):
        later = SimpleNamespace(time=lambda: time.time() + hours * 3600)
        monkeypatch.setattr(courier, "time", later)
        call_the_group(table)
        return {phone.message() and phone.headers["Authorization"] for phone in phones}

    first = signatures(0)
    assert len(first) == 1 and signatures(2) == first and signatures(11) != first


def test_an_endpoint_off_the_list_is_refused(table, push_service, tmp_path_factory):
    bob, key = table.players[1], key_of(table.server)
    phone = push_service.phone(key)
    with PushService(tmp_path_factory.mktemp("other")) as other:
        for endpoint in (other.phone(key).endpoint, phone.endpoint.replace("https", "http")):
            with refused("unknown_push_service", 400):
                put(bob, phone, endpoint=endpoint)
        call_the_group(table)
        assert other.paths == push_service.paths == []


@pytest.mark.parametrize(
    "wrong", [{"p256dh": "B" * 87}, {"p256dh": ""}, {"auth": "short"}, {"auth": None}]
)
def test_bad_keys_are_refused(table, push_service, wrong):
    phone = push_service.phone(key_of(table.server))
    with refused("malformed", 400):
        put(table.host, phone, keys={**phone.subscription["keys"], **wrong})


def test_only_a_player_of_the_room_subscribes_or_stops(table, push_service):
    phone, stranger = subscribe(table.host, push_service), seat_table(table.server, 1).host
    stranger.room = table.room
    for ask in (put, unsubscribe):
        with refused("bad_token", 401):
            ask(stranger, phone)


def test_a_player_has_only_so_many_devices(table, push_service):
    ann, bob, _ = table
    phones = [subscribe(ann, push_service) for _ in range(MAX_DEVICES)]
    with refused("too_many_subscriptions", 409):
        subscribe(ann, push_service)
    put(ann, phones[0], hidden=True)
    subscribe(bob, push_service)
    unsubscribe(ann, phones[0])
    subscribe(ann, push_service)


def test_subscribing_has_a_rate(table, push_service):
    phone = subscribe(table.host, push_service)
    with refused("slow_down", 429):
        for _ in range(200):
            put(table.players[0], phone)


def test_an_endpoint_has_one_rate_however_many_rooms_it_is_in(server, push_service):
    phone = push_service.phone(key_of(server))
    for _ in range(33):
        ann, bob = seat_table(server, 2)
        put(bob, phone)
        ann.send("call")
    wait(2, server)
    assert len(bodies(phone)) == 30


@pytest.mark.parametrize(
    "url, contact",
    [
        ("https://clover.example.org:8443", "https://clover.example.org"),
        (None, "mailto:fourleaf@example.org"),
    ],
)
def test_a_signature_names_the_site_and_never_localhost(serve, push_service, url, contact):
    table = seat_table(serve(push_services=push_service.alone(), public_url=url))
    phone = subscribe(table.players[1], push_service)
    call_the_group(table)
    phone.message()
    assert phone.claims["sub"] == contact
