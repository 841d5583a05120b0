"""Services that fail for a while, subscriptions that are replaced, and news that goes stale."""

import time
from email.utils import formatdate

import pytest

from fourleaf.push.subscriptions import RETRIES
from tests.push.notified import bodies, key_of, put, subscribe, unsubscribe, wait
from tests.puzzles.test_pinboard import Pinned, call
from tests.support.client import refused

PINNED = "Ann pinned a board for you to solve."


def fail_once(table, push_service, answer=503, retry_after=None):
    """Bob's phone, whose service has just failed to take the news of Ann's pin."""
    phone = subscribe(table.players[1], push_service)
    phone.answer, phone.retry_after = answer, retry_after
    Pinned(table.players[0])
    wait(31, table.server)
    assert bodies(phone) == [PINNED]
    phone.answer, phone.retry_after = 201, None
    return phone


@pytest.mark.parametrize("answer, again", [(429, 1), (503, 1), ("drop", 1), (400, 0)])
def test_news_is_tried_again_only_after_trouble_that_may_pass(table, push_service, answer, again):
    phone = fail_once(table, push_service, answer)
    for _ in range(2):
        wait(3601, table.server)
    assert bodies(phone) == [PINNED] * again


@pytest.mark.parametrize(
    "header, seconds",
    [("7200", 7200), ("date", 7200), ("9" * 400, 86400), ("soon", 600), ("-5", 600)],
    ids=["seconds", "date", "endless", "nonsense", "negative"],
)
def test_retry_after_is_honoured_for_up_to_a_day(table, push_service, header, seconds):
    header = formatdate(time.time() + seconds, usegmt=True) if header == "date" else header
    phone = fail_once(table, push_service, 429, header)
    wait(seconds - 60, table.server)
    assert bodies(phone) == []
    wait(61, table.server)
    assert bodies(phone) == [PINNED]


def test_news_is_given_up_after_a_few_tries_and_the_subscription_stays(table, push_service):
    phone = fail_once(table, push_service)
    phone.answer = 503
    for _ in range(len(RETRIES) + 2):
        wait(3601, table.server)
    assert bodies(phone) == [PINNED] * len(RETRIES)
    Pinned(table.players[0])
    for _ in range(2):
        wait(601, table.server)
    assert bodies(phone) == [PINNED] * 2


def test_a_retry_outlasts_a_restart_and_takes_later_news_with_it(table, push_service):
    phone = fail_once(table, push_service)
    table.server.restart()
    Pinned(table.players[2])
    wait(601, table.server)
    assert bodies(phone) == ["2 new boards are on the pinboard."]


def test_a_retry_ends_with_its_subscription(table, push_service):
    phone = fail_once(table, push_service)
    unsubscribe(table.players[1], phone)
    wait(601, table.server)
    assert bodies(phone) == []


def test_a_call_is_not_tried_again_once_it_is_over(table, push_service):
    phone = subscribe(table.players[1], push_service)
    phone.answer, phone.retry_after = 503, "3600"
    table.host.send("call")
    for seconds in (2, 3601):
        wait(seconds, table.server)
    assert len(bodies(phone)) == 1


def test_nobody_is_told_of_a_board_that_they_have_solved_or_that_is_gone(table, push_service):
    ann, bob, cy = table
    quick, slow = subscribe(bob, push_service), subscribe(cy, push_service)
    shared = put(cy, subscribe(bob, push_service))
    Pinned(ann).solve(bob)
    call(ann, "DELETE", f"puzzles/{Pinned(ann).code}")
    wait(31, table.server)
    assert [bodies(phone) for phone in (quick, slow, shared)] == [[], [PINNED], [PINNED]]


def test_a_burst_counts_and_opens_only_the_board_that_is_left(table, push_service):
    ann, bob, cy = table
    phone = subscribe(bob, push_service)
    solved, left = Pinned(cy), Pinned(ann)
    solved.solve(bob)
    wait(31, table.server)
    message = phone.message()
    assert (message["body"], message["path"]) == (PINNED, f"/r/{table.room}/pins/{left.code}")


def renew(table, was, phone, **fields):
    body = {**phone.subscription, "was": was.subscription["keys"]["auth"], **fields}
    return table.post("subscription/renewal", body).json()


def test_only_the_old_secret_moves_a_subscription_and_its_news_goes_with_it(table, push_service):
    ann, bob, _ = table
    old = subscribe(bob, push_service)
    new, stranger = (push_service.phone(key_of(table.server)) for _ in range(2))
    Pinned(ann)
    renew(table, stranger, stranger)
    with refused("unknown_push_service"):
        renew(table, old, new, endpoint=new.endpoint.replace("https", "http"))
    renew(table, old, new)
    renew(table, old, stranger)
    wait(31, table.server)
    assert [bodies(phone) for phone in (old, new, stranger)] == [[], [PINNED], []]
