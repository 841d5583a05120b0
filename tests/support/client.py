"""Players who talk to a real server, and a table that plays whole games through them.

A `server` here is anything with the `port` of a Fourleaf on 127.0.0.1.
"""

import json
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from typing import Any, NamedTuple

import pytest
from websockets.sync.client import connect

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Flo")
# By seat. No referee could find any of them related to a keyword.
CLUES = (
    ["whereas", "seldom", "perhaps", "albeit"],
    ["although", "whether", "neither", "thus"],
    ["therefore", "unless", "whom", "moreover"],
    ["because", "until", "almost", "often"],
    ["merely", "unto", "since", "hardly"],
    ["which", "these", "either", "whence"],
)
PATIENCE = 20  # seconds; only a failing test waits this long


class Refused(Exception):
    def __init__(self, code, details=None, status=None):
        super().__init__(code, details, status)
        self.code, self.details, self.status = code, details, status


@contextmanager
def refused(code, status=None):
    """The block must be refused with this code and, if given, this HTTP status."""
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.code == code
    assert status in (None, caught.value.status)


class Reply(NamedTuple):
    status: int
    headers: Any
    body: bytes

    def json(self):
        """The decoded body. A refusal raises Refused."""
        value = json.loads(self.body)
        if self.status >= 400:
            assert value["message"]
            raise Refused(value["error"], value["details"], self.status)
        return value


def request(server, method, path, body=None, *, token=None, headers=None):
    """A `body` of bytes goes as it is, and any other as JSON."""
    headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
    if body is not None and not isinstance(body, bytes):
        body = json.dumps(body).encode()
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


class Socket:
    """`view` is the latest view read, and `heard` is every message read, as it came."""

    def __init__(self, server, room, query=""):
        url = f"ws://127.0.0.1:{server.port}/api/rooms/{room}/ws{query}"
        self._stack = ExitStack()
        # With a bounded queue, closing a socket that has unread views waits for a time-out.
        opening = connect(url, proxy=None, ping_interval=None, max_queue=None)
        self.raw = self._stack.enter_context(opening)
        self.view, self.heard, self._ids = None, [], count()
        self._prefix = self.raw.id.hex  # a seat's command ids must differ across its sockets

    def hello(self, **fields):
        self.post("hello", **fields)
        if (message := self.receive())["type"] == "error":
            self.close()
        _raise_if_error(message)
        return self

    def post(self, kind, /, **fields):
        """Send, and wait for nothing."""
        self.raw.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        self.heard.append(self.raw.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] == "moved":
            moved = message["view"]
            self.view = self.view | moved | {"table": self.view["table"] | moved["table"]}
        else:
            self.view = message.get("view", self.view)
        return message

    def send(self, kind, /, **fields):
        """Send a command and wait for its answer: the new view, or Refused."""
        fields.setdefault("id", f"{self._prefix}-{next(self._ids)}")
        self.post(kind, **fields)
        while (message := self.receive()).get("ack") != fields["id"]:
            pass
        _raise_if_error(message)
        return self.view

    def until(self, condition):
        """Read until the view meets the condition."""
        while not condition(self.view):
            self.receive()
        return self.view

    def drain(self):
        """The unread messages that the server has sent so far."""
        self.post("ping")
        return list(iter(self.receive, {"type": "pong"}))

    def close(self):
        self._stack.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()


def _raise_if_error(message):
    if message["type"] == "error":
        raise Refused(message["error"], message["details"])


class Player:
    """Plays over HTTP. `id` is their id in the view's `players`."""

    def __init__(self, server, room, token, id=None):
        self.server, self.room, self.token, self.id = server, room, token, id

    def view(self):
        return self._call("GET", "view")

    def send(self, kind, /, **fields):
        """The new view, or Refused."""
        return self._call("POST", "commands", {"type": kind, **fields})

    def socket(self, query=""):
        return Socket(self.server, self.room, query).hello(token=self.token)

    def _call(self, method, route, body=None):
        path = f"/api/rooms/{self.room}/{route}"
        return request(self.server, method, path, body, token=self.token).json()


def answer_from(lying, shown):
    """The layout that rebuilds a writer's `own.cards` from `table.cards`."""
    places = {w: (card, edge) for card, words in enumerate(shown) for edge, w in enumerate(words)}
    tops = (places[card[0]] for card in lying)
    return [{"card": card, "turn": -edge % 4} for card, edge in tops]


def spoiled(answer, right):
    """A layout whose first `right` slots are right. The other cards are a quarter turn out."""
    return [{**p, "turn": (p["turn"] + (slot >= right)) % 4} for slot, p in enumerate(answer)]


class Play:
    """The steps of a game. A subclass gives `players`, `join(name)` and `view()`."""

    def __init__(self):
        self.players = []  # in order of joining
        self._written = []

    def __iter__(self):
        return iter(self.players)

    def at(self, seat, view=None):
        """A `view` that is already at hand spares asking for another."""
        wanted = (view or self.view())["players"][seat]["id"]
        return next(player for player in self.players if player.id == wanted)

    @property
    def host(self):
        view = self.view()
        return self.at(view["host"], view)

    @property
    def decider(self):
        view = self.view()
        return self.at(view["table"]["decider"], view)

    @property
    def rev(self):
        return self.view()["table"]["rev"]

    def start(self, first=0):
        """Deal, with this seat as the first Spectator."""
        host = self.host
        host.send("configure", first=self.view()["players"][first]["id"])
        host.send("start")
        return self

    def write(self, player, clues=None):
        """Hand in one board, and remember how it lay."""
        view = player.view()
        self._written.append(view["own"]["cards"])
        return player.send("write", clues=clues or CLUES[view["you"] % len(CLUES)])

    def remember(self, lying):
        """Note how a board lay that was written elsewhere, such as in a browser."""
        self._written.append(lying)

    def write_all(self):
        while writing := [s for s, p in enumerate(self.view()["players"]) if _is_writing(p)]:
            for seat in writing:
                self.write(self.at(seat))
        return self

    def answer(self):
        """The answer to the board on the table, if it was handed in through `write`."""
        shown = self.view()["table"]["cards"]
        words = {word for card in shown for word in card}
        lying = next(c for c in reversed(self._written) if all(words >= set(card) for card in c))
        return answer_from(lying, shown)

    def lay(self, layout, by=None):
        """Fill the slots that are not locked."""
        by = by or self.decider
        for slot, laid in enumerate(self.view()["table"]["slots"]):
            if not (laid and laid["locked"]):
                by.send("place", slot=slot, **layout[slot])
        return self

    def attempt(self, right):
        """The decider lays and checks a layout with this many cards right."""
        decider = self.decider
        self.lay(spoiled(self.answer(), right), decider)
        return decider.send("check", rev=self.rev)

    def play_board(self, points=6):
        """Play the board on the table to its reveal, for 6 or 0 to 4 points."""
        if points != 6:
            self.attempt(min(points, 2))
        return self.attempt(min(points, 4))

    def next(self):
        view = self.view()
        playing = (s for s, p in enumerate(view["players"]) if _is_in_play(p))
        return self.at(next(playing), view).send("next", rev=view["table"]["rev"])

    def finish(self, points=()):
        """Play on to the end from any phase: boards score these points, and any others 6."""
        scores = iter(points)
        while (phase := self.view()["phase"]) != "over":
            assert phase != "lobby"
            if phase == "writing":
                self.write_all()
            elif phase == "guessing":
                self.play_board(next(scores, 6))
            else:
                self.next()
        return self.view()

    def play_game(self, points=()):
        return self.start().finish(points)


def _is_writing(player):
    return player["status"] == "writing"


def _is_in_play(player):
    return player["status"] in ("playing", "writing")


class Table(Play):
    """A room on a server. Given the code of an existing `room`, it starts with no players."""

    def __init__(self, server, room=None):
        super().__init__()
        self.server, self.room = server, room

    def join(self, name):
        """Take a seat. The first to join a table without a room creates one."""
        path = f"/api/rooms/{self.room}/seats" if self.room else "/api/rooms"
        seated = request(self.server, "POST", path, {"name": name}).json()
        self.room = seated["room"]
        return self.adopt(seated["token"])

    def adopt(self, token):
        """Play the latest seat, which may have been taken elsewhere, such as in a browser."""
        player, door = Player(self.server, self.room, token), self.door()
        view = player.view() if door.get("crowd") else {**door, "you": -1}
        player.id = view["players"][view["you"]]["id"]
        self.players.append(player)
        return player

    def get(self, route, token=None):
        return request(self.server, "GET", f"/api/rooms/{self.room}/{route}", token=token)

    def post(self, route, body, token=None):
        return request(self.server, "POST", f"/api/rooms/{self.room}/{route}", body, token=token)

    def view(self):
        """A watcher's view. Reading it makes nobody count as present."""
        return self.get("watch").json()

    def door(self):
        """What anybody learns, even of a locked room."""
        return self.post("knock", {}).json()

    def watch(self, query="", **hello):
        return Socket(self.server, self.room, query).hello(watch=True, **hello)

    def legends(self):
        return self.get("legends").json()["legends"]


def seat_table(server, players=3, **settings):
    """A lobby of `players`, a number or a list of names, with these `configure` settings."""
    return seat(Table(server), players, **settings)


def seat(table, players, **settings):
    if isinstance(players, int):
        players = [*NAMES, *(f"Guest {n}" for n in range(7, players + 1))][:players]
    for name in players:
        table.join(name)
    if settings:
        table.host.send("configure", **settings)
    return table
