"""Databases as released versions wrote them. Never edit a dump: add one for each new format.

Every token, key and code in them is made up. formats/make_2.py says what format 2 holds. Its
stories are requests, each with the reply that release cebfaf2 gave, on a clock that stands still.
One value differs on purpose: "guessing in patches" gets back the 40 seconds since its last move,
as a game's clock no longer runs while no server holds the room.
"""

import csv
import json
from contextlib import suppress

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from fourleaf.cli import main
from fourleaf.live.sweeping import sweep
from tests.push.notified import wait
from tests.support.client import Player, Table, answer_from, request
from tests.support.old_databases import FORMATS, StoppedClock, restore
from tests.support.push_service import Phone
from tests.support.waiting import eventually

FIRST, SECOND = (json.loads((FORMATS / f"{n}.json").read_text("utf-8")) for n in (1, 2))
DAY = 86400


def differences(found, expected, path="reply"):
    """Yields a line for each part of `expected` that is lost or changed.

    A reply may have new keys, may leave out a null, and may call a player by their later name.
    """
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, part in expected.items():
            yield from differences(found.get(key), part, f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        for index, part in enumerate(expected):
            yield from differences(found[index], part, f"{path}[{index}]")
    elif found != expected and found != with_later_names(expected):
        yield f"{path} is {found!r}, and was {expected!r}"


def with_later_names(value):
    for before, after in SECOND["renamed"].items() if isinstance(value, str) else ():
        value = value.replace(before, after)
    return value


@pytest.fixture
def clock():
    return StoppedClock(SECOND["now"])


@pytest.fixture
def second_format(push_service):
    """The dump, with its subscriptions at this test's stand-in for a push service."""
    dump = (FORMATS / "2.sql").read_text("utf-8")
    return dump.replace(SECOND["push_service"], push_service.host)


class RecordedPhone(Phone):
    """The device behind one of the dump's subscriptions."""

    def __init__(self, service, endpoint, key, auth):
        super().__init__(service, SECOND["push_key"])
        self.endpoint = endpoint.replace(SECOND["push_service"], service.host)
        self._key = ec.derive_private_key(int(key, 16), ec.SECP256R1())
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self._auth = bytes.fromhex(auth)
        service.phones[self.endpoint] = self


@pytest.fixture
def phones(push_service):
    return {name: RecordedPhone(push_service, **known) for name, known in SECOND["phones"].items()}


def ask(server, step):
    """Sends a step's request, and returns how the reply differs from the recorded one."""
    sent = {"body": step.get("body"), "token": step.get("token"), "headers": step.get("headers")}
    reply, (status, expected) = request(server, *step["send"].split(), **sent), step["gives"]
    if reply.status != status:
        return [f"the status is {reply.status}, and was {status}: {reply.body[:200]}"]
    found = reply.body.decode() if isinstance(expected, str) else json.loads(reply.body)
    if ".csv" in step["send"] and status == 200:
        found, expected = columns(found), columns(expected)
    return list(differences(found, expected))


def columns(text):
    """A CSV's columns by place and heading, so that new ones may only follow the old."""
    rows = csv.reader(text.splitlines(), delimiter=";" if "date;" in text[:6] else ",")
    return {f"{at} {name}": cells for at, (name, *cells) in enumerate(zip(*rows, strict=True))}


def follow(story, server, phones):
    """Does each step of a story, and fails at the first that turns out differently."""
    for number, step in enumerate(SECOND["stories"][story], 1):
        lost = []
        if "wait" in step:
            wait(step["wait"], server)
        elif "phone" in step:
            message = phones[step["phone"]].message()
            lost = list(differences(message, step["gets"], "message"))
            lost += [f"{message} lacks {w}" for w in step["mentions"] if w not in message["body"]]
        else:
            if step.get("soon"):
                with suppress(AssertionError):  # the next line says what differs
                    eventually(lambda step=step: not ask(server, step))
            lost = ask(server, step)
        asked = {key: value for key, value in step.items() if key not in ("gives", "gets")}
        assert not lost, "\n".join([f"2.json, {story!r}, step {number}: {asked}", *lost])


@pytest.mark.parametrize("story", SECOND["stories"])
def test_the_second_format_answers_as_its_release_did(
    story, second_format, either_database, serve, clock, push_service, phones
):
    restore(second_format, either_database)
    is_later = story.endswith("after three months")
    server = serve(either_database, push_services=push_service.alone())
    if is_later:
        clock.skip(91 * DAY)
        server.run(sweep(server.site.hub.store, {}))
        assert request(server, "GET", SECOND["unwritten"]).status == 404
    follow(story, server, phones)


def test_the_second_format_can_be_copied_and_then_opened_again_and_again(
    second_format, either_database, tmp_path, serve, push_service, phones
):
    restore(second_format, tmp_path / "old.db")
    assert main(["copy", "--db", str(tmp_path / "old.db"), either_database]) == 0
    server = serve(either_database, push_services=push_service.alone())
    for story in ("guessing in patches: plays on", "outside rooms: they open", "club: the record"):
        follow(story, server, phones)
        server.restart()


def test_a_room_of_the_second_format_deals_its_unseen_words_first(second_format, tmp_path, serve):
    restore(second_format, tmp_path / "old.db")
    server = serve(tmp_path / "old.db")
    for room, undealt in SECOND["undealt"].items():
        token = undealt["token"]
        pin = request(server, "POST", f"/api/rooms/{room}/pins", token=token).json()["puzzle"]
        lying = request(server, "GET", f"/api/puzzles/{pin}", token=token).json()["lying"]
        assert {word for card in lying for word in card} < set(undealt["words"])


def test_the_first_format_opens_whole_and_plays_on(serve, clock, either_database):
    """Ann, Bob and Cy have finished a game and typed in a score from the box.

    In their second game, the first board is in its second attempt.
    """
    clock.skip(9 * DAY)  # to the day of the dump
    restore((FORMATS / "1.sql").read_text("utf-8"), either_database)
    server = serve(either_database)
    table = Table(server, FIRST["room"])
    table.players = [Player(server, table.room, t, n) for n, t in enumerate(FIRST["tokens"])]
    for lying in FIRST["written"]:
        table.remember(lying)
    for player in table:
        player.view()  # so that everybody is here, as they were
    for path, token, expected in FIRST["answers"]:
        found = request(server, "GET", path, token=token).json()
        assert list(differences(found, expected, path)) == []

    ann, bob, _ = table
    assert [player.view().get("owner") for player in table] == [True, None, None]
    assert len(bob.send("chat", text="again", id="kept")["chat"]) == 1
    assert table.attempt(4)["table"]["points"] == 4
    assert [legend["total"] for legend in table.finish()["legends"]] == [15, 12, 16]
    assert ann.send("start")["phase"] == "writing"
    puzzle = FIRST["puzzle"]
    layout = answer_from(FIRST["lying"], request(server, "GET", puzzle).json()["cards"])
    attempt = {"attempt": 1, "layout": layout, "name": "Di"}
    assert request(server, "POST", f"{puzzle}/attempts", attempt, token="di").json()["points"] == 6
