import re
from contextlib import ExitStack, suppress
from inspect import signature
from pathlib import Path

import pytest
from websockets import ConnectionClosed, InvalidStatus

from fourleaf import rules
from fourleaf.clock import Clock
from fourleaf.live import audience
from fourleaf.people import keyrings
from fourleaf.people.tokens import key_of
from fourleaf.pinboard import pins
from fourleaf.push import services, subscriptions
from fourleaf.puzzles import links
from fourleaf.rooms import user_text
from fourleaf.rooms.game import flow
from fourleaf.rooms.members import claims, seats, tokens
from fourleaf.rooms.record import entries
from fourleaf.rules import Refusal
from fourleaf.server import limits, wire
from fourleaf.work import bots, files
from fourleaf.work.process import WorkerProcess
from tests.support.client import CLUES, Refused, Table, refused, request, seat_table
from tests.support.waiting import eventually

HOME = "127.0.0.1"
HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
ATTEMPT = {"attempt": 1, "layout": [{"card": card, "turn": 0} for card in range(4)]}
SPENDERS = {
    "requests": lambda table: request(table.server, "GET", "/api/site").json(),
    "creations": lambda table: Table(table.server).join("Zed"),
    "wrong_codes": lambda table: Table(table.server, "0" * 12).view(),
    "arrivals": lambda table: table.join(f"Guest {len(table.players)}"),
    "attempts": lambda table: request(
        table.server, "POST", "/api/daily/2001-01-01/attempts", ATTEMPT, token="x"
    ).json(),
    "work": lambda table: table.legends(),
    "files": lambda table: table.post("words/preview", b"apple", table.players[0].token).json(),
    "commands": lambda table: table.players[0].send("configure", decoys=2),
    "chat": lambda table: table.players[0].send("chat", text="hi"),
}

# How each limit's row on the hosting page begins. A rate's row also says who spends it.
RATE_ROWS = {
    "requests": ("HTTP requests", "address"),
    "creations": ("New rooms", "address"),
    "wrong_codes": ("Wrong room", "address"),
    "arrivals": ("Seats, claims and links", "address"),
    "attempts": ("Attempts", "address"),
    "work": ("Games with bots", "address"),
    "files": ("Word lists", "address"),
    "pins": ("New pins", "address"),
    "keyrings": ("KiB by which keyrings", "address"),
    "short_codes": ("Short codes", "address"),
    "all_short_codes": ("Short codes", "server"),
    "commands": ("Commands", "seat"),
    "chat": ("Chat", "seat"),
    "subscribing": ("Subscribing", "seat"),
    "_notifications": ("Notifications", "device"),
    "_all_notifications": ("Notifications", "server"),
}
SIZE_ROWS = {
    "A body": (wire, "MAX_MESSAGE"),
    "Nesting": (wire, "MAX_NESTING"),
    "Word lists and kits waiting": (files, "MAX_WAITING"),
    "Opinions": (bots, "MAX_WAITING"),
    "A name": (user_text, "MAX_NAME"),
    "A line of chat": (user_text, "MAX_CHAT"),
    "A note": (user_text, "MAX_NOTE"),
    "A keyring": (keyrings, "MAX_KEYRING"),
    "All keyrings": (keyrings, "MAX_IN_ALL"),
    "A draft": (user_text, "MAX_DRAFT"),
    "Seats at a table": (seats, "MAX_AT_A_TABLE"),
    "Seats in a crowd, beside a presenter's": (seats, "MAX_IN_A_CROWD"),
    "Unplayed boards that one game pins": (flow, "MOST_PINNED"),
    "Members": (seats, "MAX_MEMBERS"),
    "Tokens": (tokens, "MAX_TOKENS"),
    "Claims": (claims, "MAX_CLAIMS"),
    "Scores": (entries, "MAX_BOX_SCORES"),
    "A room's name": (user_text, "MAX_TITLE"),
    "Pins in a room": (pins, "MAX_PINS"),
    "Solvers of a pin": (pins, "MAX_PIN_SOLVERS"),
    "Devices": (subscriptions, "MAX_DEVICES"),
    "A push endpoint": (services, "MAX_ENDPOINT"),
    "Solvers of a puzzle": (links, "MAX_SOLVERS"),
    "Watchers": (audience, "MAX_WATCHERS"),
    "Sockets of a seat": (audience, "MAX_SOCKETS_FOR_A_SEAT"),
    "Sockets from an address": (limits, "MAX_SOCKETS_FROM_AN_ADDRESS"),
    "Sockets on a server": (limits, "MAX_SOCKETS"),
}


class Stopwatch(Clock):
    """No allowance comes back until a test moves `seconds`."""

    seconds = 0.0

    def elapsed(self):
        return self.seconds


@pytest.fixture
def clock():
    return Stopwatch()


def use_up(allowance, key):
    """How many were left."""
    for spent in range(20_000):
        try:
            allowance.spend(key)
        except Refusal:
            return spent
    return None


def payer(table, name):
    key = key_of(table.players[0].token)
    return key if name in ("commands", "chat") else HOME


def code_of(action, *arguments):
    try:
        action(*arguments)
    except Refused as refusal:
        return refusal.code
    return None


@pytest.mark.parametrize("name", SPENDERS)
def test_past_a_rate_the_refusal_says_how_long_to_wait(server, clock, name):
    table = seat_table(server, 1)
    use_up(getattr(server.site.limits, name), payer(table, name))
    with refused("slow_down", 429) as caught:
        SPENDERS[name](table)
    clock.seconds += caught.value.details["count"] + 0.001
    assert code_of(SPENDERS[name], table) in (None, "no_such_room", "no_such_day")


def test_no_rate_limits_lifts_rates_and_counts_by_address_and_nothing_else(serve, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_FROM_AN_ADDRESS", 1)
    monkeypatch.setattr(limits, "MAX_SOCKETS", 2)
    server = serve(rate_limits=False)
    table = seat_table(server, 12)
    assert {use_up(getattr(server.site.limits, name), HOME) for name in SPENDERS} == {None}
    with table.watch(), table.watch(), pytest.raises(InvalidStatus, match="429"):
        table.watch()
    assert code_of(table.join, "Zoe") == "room_full"
    assert table.post("seats", b" " * 17_000).status == 413


def stated(heading):
    """The rows of the hosting page's table with this first heading, each as a list of cells."""
    table = HOSTING.read_text("utf-8").partition(f"\n| {heading} |")[2].partition("\n\n")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def test_the_hosting_page_states_each_rate_in_its_own_row():
    fresh, rows = limits.Limits(Stopwatch()), stated("Rate")
    allowances = {name: a for name, a in vars(fresh).items() if isinstance(a, limits.Allowance)}
    assert allowances.keys() == RATE_ROWS.keys()
    for name, allowance in allowances.items():
        burst, rate = round(allowance._depth / allowance._cost), round(60 / allowance._cost, 1)
        assert burst - use_up(allowance, HOME) in (0, 1)  # floats
        subject, spender = RATE_ROWS[name]
        at = next(at for at, row in enumerate(rows) if row[0].startswith(subject))
        row = rows[at + (spender == "server")]  # "The same", for the whole server
        assert [row[1].partition(",")[0], *row[2:]] == [spender, f"{burst:,}", f"{rate:,g}"], name
    assert len(rows) == len(RATE_ROWS)


def test_the_hosting_page_states_each_size_in_its_own_row():
    rows = {row[0]: row[1] for row in stated("Size or count") if row[1][0].isdigit()}
    sizes = {subject: getattr(*where) for subject, where in SIZE_ROWS.items()}
    sizes["Reading a word list"] = signature(WorkerProcess).parameters["patience"].default
    for subject, limit in sizes.items():
        [row] = (row for row in rows if re.match(rf"{subject}\b", row))
        number, _, unit = rows.pop(row).partition(" ")
        assert int(number.replace(",", "")) * {"KiB": 2**10, "MiB": 2**20}.get(unit, 1) == limit, (
            row
        )
    assert rows == {}
    for module in (audience, claims, entries, limits, seats, tokens, user_text):
        for name in vars(module).keys() - vars(rules).keys():
            assert not name.startswith("MAX_") or (module, name) in SIZE_ROWS.values(), name


def test_somebody_guessing_codes_learns_nothing_and_their_classmates_play_on(server):
    table = seat_table(server)
    for _ in range(200):
        assert code_of(SPENDERS["wrong_codes"], table) == "no_such_room"
    for guess in (table.view, table.watch, Table(server, "0" * 12).view):
        assert code_of(guess) == "slow_down"
    with table.players[0].socket() as ann:
        ann.send("start")
    assert table.players[1].view()["phase"] == "writing"


@pytest.mark.parametrize(("watching", "limit"), [(True, 300), (False, 10)])
def test_watchers_and_a_seats_sockets_are_counted(server, watching, limit):
    table = seat_table(server)
    connect = table.watch if watching else table.players[0].socket
    with ExitStack() as stack:
        for _ in range(limit):
            stack.enter_context(connect())
        with refused("too_many_sockets") as caught:
            connect()
        assert caught.value.details == {"limit": limit}
        table.players[1].socket().close()


def test_an_address_gets_its_sockets_back_as_they_close(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_FROM_AN_ADDRESS", 2)
    table = seat_table(server)
    with table.watch(), table.watch(), pytest.raises(InvalidStatus) as caught:
        table.watch()
    assert b"too_many_sockets" in caught.value.response.body
    eventually(lambda: server.site.limits.sockets == 0)
    table.watch().close()


def test_a_socket_that_floods_is_warned_and_then_closed(server):
    with seat_table(server).watch() as flooder:
        with suppress(ConnectionClosed):
            for _ in range(1100):
                flooder.post("ping")
        with pytest.raises(ConnectionClosed):
            flooder.until(lambda view: False)
    assert "slow_down" in flooder.heard[-1]


def test_a_class_of_30_behind_one_address_reaches_no_limit_even_with_no_refill(server):
    for _ in range(30):
        assert code_of(SPENDERS["wrong_codes"], Table(server)) == "no_such_room"  # typos
        seat_table(server, 1)  # everybody presses "new room" first
        request(server, "POST", "/api/qr", {"text": "invitation"}).json()
    with ExitStack() as stack:
        for table in [seat_table(server, 6) for _ in range(5)]:
            stack.enter_context(table.watch())
            sockets = [stack.enter_context(player.socket()) for player in table]
            table.start()
            for socket, clues in zip(sockets, CLUES, strict=True):
                for letters in range(1, 8):
                    socket.send("draft", clues=[clue[:letters] for clue in clues])
            assert table.finish([3, 4])["total"] == 31
            for socket in sockets:
                socket.send("chat", text="again!")
                table.legends()
    assert set(re.findall(r'code="(\w+)"', server.site.metrics.text().decode())) == {"no_such_room"}


def test_an_office_behind_one_address_takes_seats_and_plays_the_daily_in_one_minute(server):
    allowances = server.site.limits
    for _ in range(330):
        for allowance in (allowances.arrivals, *[allowances.attempts, allowances.work] * 2):
            allowance.spend(HOME)
    assert min(use_up(allowances.arrivals, HOME), use_up(allowances.attempts, HOME)) > 200
