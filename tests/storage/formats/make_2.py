"""Makes 2.sql and 2.json. It runs only on release cebfaf2:

    mkdir old && git archive cebfaf2 | tar x -C old && cd old
    PYTHONPATH=src:. python ../tests/storage/formats/make_2.py ../tests/storage/formats

A scene plays through the release's routes, and returns stories. Each story is then told to a new
server on a copy of the finished database, and what that server answers is written down.
"""

# isort: skip_file
import asyncio
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from dumping import dump
from msgspec import to_builtins

from fourleaf import decks
from fourleaf.live.timings import Timings
from fourleaf.rooms.state import Room
from fourleaf.server.site import Options
from tests.support import client
from tests.support.client import CLUES, Player, Refused, answer_from, spoiled
from tests.support.clock import SkippingClock
from tests.support.push_service import PushService
from tests.support.server import Server
from tests.support.waiting import eventually

NOW = datetime(2026, 12, 16, 18, tzinfo=UTC).timestamp() + 0.25  # a Wednesday
TODAY, DAY = "2026-12-16", 86400
NOTES = ["It's a long story", "", "Zoë's <b>idea</b>", "ask Mum"]
WORDS = [word for word in decks.builtin("en") if word.isalpha() and word.islower()][100:180]
UNSTORED = ("can", "rulings", "message", "details")  # worked out afresh for each reply
COUNTERS = ("record_rev", "pin_rev")  # after a change, only their rise is promised


class StoppedClock(SkippingClock):
    def now(self):
        return NOW + self._ahead

    def elapsed(self):
        return self._ahead


class Stage:
    """The server of the moment, and the steps of the story that is being told to it."""

    steps = None
    keys = ()  # the part of a reply to write down: None for all of it

    @contextmanager
    def serving(self, database, after=0):
        self.clock, self.database = StoppedClock(), database
        self.clock.skip(after)
        options = Options(
            clock=self.clock,
            rate_limits=False,
            push_services=service.alone(),
            timings=Timings(first_sweep=0),
        )
        self.server = Server(database, options)
        self.port = self.server.port
        yield
        self.settle()
        self.server.stop()

    def settle(self):
        async def idle():
            await asyncio.sleep(0.3)
            while tasks := self.server.site.notifier.tasks:
                await asyncio.wait(tasks)

        self.server.run(idle())

    def wait(self, seconds):
        if self.steps is not None:
            self.steps.append({"wait": seconds})
        self.settle()
        self.clock.skip(seconds)
        self.clock.ring()
        self.settle()

    def room(self, code):
        return self.server.run(self.server.site.hub.open(code)).room


stage, send = Stage(), client.request


def without(value, keys):
    if isinstance(value, dict):
        return {key: without(part, keys) for key, part in value.items() if key not in keys}
    return [without(part, keys) for part in value] if isinstance(value, list) else value


def request(server, method, path, body=None, *, token=None, headers=None):
    reply = send(server, method, path, body, token=token, headers=headers)
    if stage.steps is None or (method == "GET" and stage.keys == ()):
        return reply
    if "json" not in reply.headers["Content-Type"]:
        answer = reply.body.decode()
    else:
        changed = any(step.get("send", "GET")[:3] != "GET" for step in stage.steps)
        answer = without(json.loads(reply.body), UNSTORED + COUNTERS * changed)
        if stage.keys is not None and reply.status < 400:
            answer = {key: answer.get(key) for key in stage.keys}
    sent = {"send": f"{method} {path}", "token": token, "headers": headers, "body": body}
    stage.steps.append({k: v for k, v in sent.items() if v} | {"gives": [reply.status, answer]})
    return reply


client.request = request


def call(method, path, body=None, token=None, **more):
    return request(stage, method, f"/api/{path}", body, token=token, **more).json()


def note(action, *arguments, only=None, **fields):
    """Does it, and writes down the reply or the refusal. `only` names the keys that matter."""
    stage.keys = only and only.split()
    try:
        with suppress(Refused):
            return action(*arguments, **fields)
    finally:
        stage.keys = ()


def read(path, token=None, **more):
    note(lambda: request(stage, "GET", f"/api/{path}", token=token, **more), only=None)


def soon(action, only):
    """For what a timer brings about."""
    note(action, only=only)
    stage.steps[-1]["soon"] = True


class Table(client.Table):
    def __init__(self, names, **settings):
        super().__init__(stage)
        self.path = f"rooms/{client.seat(self, names, **settings).room}"

    def write(self, player, clues=None, **fields):
        view = player.view()
        self.remember(view["own"]["cards"])
        return player.send("write", clues=CLUES[view["you"]], keep=True, **fields)

    def answer(self):
        return to_builtins(stage.room(self.room).game.phase.board.answer)

    def wait_for_bots(self):
        eventually(lambda: self.view()["players"][-1]["status"] == "playing")
        return self

    def snapshot(self):
        """Changes nothing, until the room is stored as a snapshot with no patches."""
        host, room = self.host, partial(stage.room, self.room)
        while room().version % 64:
            host.send("configure", locked=room().settings.locked)

    def claim(self, player):
        claimed = call("POST", f"{self.path}/claims", {"player": player.id})
        return Player(stage, self.room, claimed["token"], player.id), claimed["number"]

    def upload(self, player, words, use, lang="en"):
        text = "\n".join(words).encode()
        call("PUT", f"{self.path}/words?use={use}&language={lang}", text, player.token)

    def owner_link(self):
        command = [sys.executable, "-m", "fourleaf", "owner-link", "--db", stage.database]
        link = subprocess.check_output([*command, self.room], text=True)
        return Player(stage, self.room, link.strip().rpartition("=")[2])

    def deal_pin(self, writer):
        return "puzzles/" + call("POST", f"{self.path}/pins", token=writer.token)["puzzle"]

    def share(self, player, solver, day, lang="en"):
        asked = {"solver": solver, "lang": lang}
        return call("PUT", f"{self.path}/dailies/{day}", asked, player.token)

    def subscribe(self, player, name, **fields):
        phones[name] = service.phone(call("GET", "push")["key"])
        call("PUT", f"{self.path}/subscription", phones[name].subscription | fields, player.token)

    def read_views(self, *players):
        for player in players:
            player.view()  # so that everybody is here
        for player in players:
            note(player.view)

    def read_record(self, token):
        for route in ("legends", "legends.csv", "boards", "highlights"):
            read(f"{self.path}/{route}", token)
        for legend in call("GET", f"{self.path}/legends", token=token)["legends"]:
            read(f"{self.path}/legends/{legend['number']}", token)

    def play_on(self, reader):
        self.finish([3])
        note(reader.view, only="phase players points total maximum ending bots_can_play")
        for route in ("boards", "highlights"):
            read(f"{self.path}/{route}", reader.token)


def hand_in(puzzle, token, name=""):
    written = {"clues": CLUES[0], "notes": NOTES, "keep": True, "name": name}
    lying[puzzle] = call("POST", f"{puzzle}/clues", written, token)["lying"]
    return puzzle


def attempt(puzzle, token, number, right, name=""):
    answer = answer_from(lying[puzzle], call("GET", puzzle, token=token)["cards"])
    made = {"attempt": number, "layout": spoiled(answer, right), "name": name}
    return partial(call, "POST", f"{puzzle}/attempts", made, token)


def try_daily(day, solver, number, turn=0, lang="en"):
    layout = [{"card": card, "turn": turn} for card in range(4)]
    made = {"attempt": number, "layout": layout}
    return call("POST", f"daily/{day}/attempts?lang={lang}", made, solver)


def finish_daily(day, solver, perfect=True, lang="en"):
    """A stranger finds out the answer first."""
    for number in (1, 2):
        if "answer" in (shown := try_daily(day, "stranger", number, lang=lang)):
            break
    for number, right in enumerate([4] if perfect else [1, 3], 1):
        made = {"attempt": number, "layout": spoiled(shown["answer"], right)}
        call("POST", f"daily/{day}/attempts?lang={lang}", made, solver)


def told(name):
    message = phones[name].message()
    stage.steps.append({"phone": name, "gets": without(message, ["body"])})
    stage.steps[-1]["mentions"] = re.findall(r"\b(?:\d+|Bob|Cy|Hal)\b", message["body"])


def club():
    """Nine days of a group: two games, the box, the pinboard, dailies, leavers and a new name."""
    table, day = Table(["Ann", "Bob", "Cy", "Di"], title="Sunday <lot> & Zoë"), "2026-12-07"
    ann, bob, cy, di = table
    table.start()
    for player in table:
        table.write(player, notes=NOTES)
    table.play_board()
    for player, side in ((bob, 0), (cy, 0), (di, 2)):
        player.send("applaud", side=side, rev=table.rev)
    table.finish([3, 0, 4])
    ann.send("applaud", side=3, board=3)
    for player, total in ((bob, 12), (ann, 7), (ann, 9)):
        player.send("add_score", date="2024-05-06", players=["Ann", "Zoë"], decoys=2, total=total)
    typed, struck, _ = (legend["number"] for legend in table.legends()[1:])
    ann.send("remove_score", number=struck)

    by_di = hand_in(table.deal_pin(di), di.token)
    eve, fay = table.join("Eve"), table.join("Fay")
    stage.wait(1)  # pins of the same instant have no order
    by_eve = hand_in(table.deal_pin(eve), eve.token)
    attempt(by_di, eve.token, 1, 4)()
    call("POST", f"{by_di}/applause", {"side": 2}, eve.token)
    call("POST", f"{by_di}/lines", {"text": "Got it in one 🍀"}, eve.token)
    call("POST", f"{by_di}/lines", {"text": "Too easy?"}, di.token)
    for pin, player, number, right in ((by_di, bob, 1, 1), (by_di, bob, 2, 3), (by_di, cy, 1, 2)):
        attempt(pin, player.token, number, right)()
    attempt(by_eve, ann.token, 1, 4)()
    for player, solver, lang in ((eve, "eve", "en"), (fay, "fay", "fr"), (ann, "ann", "en")):
        finish_daily(day, solver, player is eve, lang)
        table.share(player, solver, day, lang)
    di.send("chat", text="Off to sea. Bye!")
    di.send("leave")
    eve.send("leave")
    ann.send("remove", player=fay.id)

    stage.wait(9 * DAY - 900)
    rob = table.join("Robbie")
    for player in (ann, bob, cy):
        player.view()
    table.play_game([6, 2, 6, 6])
    bob.send("applaud", side=1, board=3)
    table.subscribe(ann, "Ann's phone", lang="fr")
    table.subscribe(cy, "Cy's phone", hidden=True)
    by_rob = hand_in(table.deal_pin(rob), rob.token)
    stage.wait(600)
    for phone in phones.values():
        phone.message()
    stage.wait(300)
    for player in (ann, bob, cy):
        player.view()
    attempt(by_rob, ann.token, 1, 4)()
    call("POST", f"{by_rob}/applause", {"side": 0}, ann.token)
    call("POST", f"{by_rob}/lines", {"text": "Well done"}, rob.token)
    finish_daily(TODAY, "rob")
    finish_daily(TODAY, "bob", perfect=False)
    table.share(rob, "rob", TODAY)
    rob.send("chat", text="Call me Rob", id=7)
    rob.send("rename", name="Rob")
    hal = table.join("Hal")
    for _ in range(2):  # their news is still waiting at the end
        stage.wait(1)
        by_hal = hand_in(table.deal_pin(hal), hal.token)
    ann.send("to_lobby")
    ann.send("reorder", players=[ann.id, rob.id, bob.id, cy.id, hal.id])
    table.snapshot()
    draft = table.deal_pin(bob)
    bob.send("chat", text="again", id="kept")
    cy.send("react", emoji="🎉")
    seated, pins = (ann, bob, cy, rob, hal), (by_di, by_eve, by_rob, by_hal, draft)

    def the_record():
        table.read_views(*seated)
        note(table.view)
        table.read_record(ann.token)
        read(f"{table.path}/highlights")
        note(bob.send, "chat", text="again", id="kept", only="chat")
        note(rob.send, "chat", text="Call me Rob", id=7, only="chat")
        note(bob.send, "add_score", date=TODAY, players=["A", "B"], decoys=1, total=3, only="game")
        note(bob.send, "applaud", side=1, board=3, only="cheered")
        note(rob.send, "applaud", side=1, board=3)
        note(cy.send, "applaud", side=1, board=3, only="cheered")
        note(cy.send, "remove_score", number=typed)
        note(bob.send, "remove_score", number=typed, only="game")
        note(ann.send, "remove_score", number=table.legends()[1]["number"], only="legends")
        table.read_record(ann.token)
        call("POST", f"{table.path}/seats", {"name": "Ivy", "token": "1" * 32})
        note(ann.view, only="players ending")
        note(ann.send, "start", only="phase game")
        read(f"{table.path}/highlights", ann.token)

    def the_pinboard():
        for player in seated:
            read(f"{table.path}/pins", player.token)
        for pin in pins:
            for player in (ann, bob, cy, rob):
                read(pin, player.token)
        note(table.share, ann, "ann", day)
        note(table.share, bob, "bob", TODAY)
        note(attempt(by_di, cy.token, 2, 4))
        note(call, "POST", f"{by_rob}/applause", {"side": 0}, ann.token, only="applause")
        note(attempt(by_rob, cy.token, 1, 4))
        note(call, "POST", f"{draft}/clues", {"clues": CLUES[1], "keep": True}, bob.token)
        read(f"{table.path}/legends", ann.token)

    def the_subscriptions():
        read("push")
        table.read_views(ann)
        stage.wait(600)
        told("Ann's phone")
        told("Cy's phone")
        stage.wait(30)
        for player in seated:
            player.view()
        ann.send("start")
        for player in seated[::-1]:
            table.write(player)
        stage.wait(2)
        told("Cy's phone")  # where the page is hidden

    def after_three_months():
        read(f"{table.path}/legends", ann.token)
        read(f"{table.path}/pins", ann.token)
        for pin in (by_di, by_rob):
            read(pin, bob.token)
        note(ann.view, only="you owner settings chat")
        stage.wait(30)  # the news that was waiting is too old to send
        bob.send("call")
        stage.wait(30)
        told("Ann's phone")

    return [the_record, the_pinboard, the_subscriptions, after_three_months]


def writing(stored):
    """Timers, a shared device, drafts and notes."""
    settings = {"writing_seconds": 50, "guessing_seconds": 90, "strictness": "strict"}
    table = Table(
        ["Ann", "Bob", "Cy", "Di"], decoys=2, deck="en-kids", own_language="de", **settings
    )
    ann, bob, cy, di = table
    for player in (ann, bob):
        player.send("use_device", device="0123456789abcdef")
    table.start(first=3)
    for player in (ann, bob):
        player.send("pick_up")
    cy.send("draft", clues=CLUES[2])
    cy.send("note", notes=NOTES)
    bob.send("draft", clues=["whe", "", "thus", ""])
    table.write(di, notes=NOTES[::-1])
    stage.wait(40)
    ann.send("draft", clues=CLUES[0])
    stored(table)

    def plays_on():
        table.read_views(*table)
        read(f"{table.path}/pins", ann.token)
        note(ann.send, "pick_up", only="seconds_left")
        stage.wait(11)  # Cy's drafts are handed in, but not Ann's, who is still typing
        soon(di.view, "phase players table seconds_left")
        for player in (ann, bob):
            table.write(player)
        table.play_on(ann)

    return [plays_on]


def two_players(stored):
    """Two boards each. Ann's are scored, and she has nudged Bob for his second."""
    table = Table(["Ann", "Bob"], deck="fr", strictness="relaxed")
    ann, bob = table
    table.upload(ann, decks.builtin("fr")[:100], "alone", "fr")
    draft = table.deal_pin(ann)
    table.start()
    for player in (ann, ann, bob):
        table.write(player)
    ann.send("begin")
    for points in (6, 6):
        table.play_board(points)
        table.next()
    table.snapshot()
    table.play_board(1)
    table.next()
    bob.send("draft", clues=["chat", "", "", ""])
    ann.send("nudge")
    stored(table)

    def plays_on():
        table.read_views(ann, bob)
        read(f"{table.path}/boards", ann.token)
        table.play_on(ann)
        unknown = {"clues": ["xqzzt", "xqzzu", "xqzzv", "xqzzw"]}  # to all but a relaxed referee
        note(call, "POST", f"{draft}/clues", unknown, ann.token)

    return [plays_on]


def guessing(stored):
    """A bot, a lock and a second attempt. The Spectator left between two late arrivals."""
    table = Table(["Ann", "Bob", "Cy", "Di"], guessing_seconds=300)
    ann, bob, cy, di = table
    ann.send("add_bot")
    table.start().wait_for_bots()
    for player in table:
        table.write(player, notes=NOTES)
    table.snapshot()
    table.play_board()
    cy.send("applaud", side=1, rev=table.rev)
    table.next()
    eve = table.join("Eve")
    bob.send("leave")
    fay = table.join("Fay")
    table.attempt(2)
    table.lay(spoiled(table.answer(), 3))
    spare = min(set(range(5)) - {laid["card"] for laid in table.view()["table"]["slots"]})
    ann.send("turn", card=spare, turn=3)
    ann.send("agree", rev=table.rev)
    cy.send("look_back", looking=True)
    ann.send("configure", locked=True)
    stage.wait(40)
    stored(table)

    def plays_on():
        table.read_views(ann, cy, di, eve, fay)
        read(f"{table.path}/boards", ann.token)
        note(eve.send, "chat", text="Hello", only="chat")
        note(fay.send, "chat", text="I might be Bob")
        note(call, "POST", f"{table.path}/seats", {"name": "Gus"})
        note(di.send, "agree", rev=table.rev, only="phase table")
        table.play_on(ann)

    def has_a_stand_in():
        note(ann.view, only="host owner")
        stage.wait(70)
        note(eve.view, only="host")  # who came late, and so is none
        note(di.view, only="host owner")

    return [plays_on, has_a_stand_in]


def paused(stored):
    """A second game. The attempt's clock stands still, as both guessers are looking back."""
    table = Table(["Ann", "Bob", "Cy"], guessing_seconds=120)
    ann, bob, cy = table
    table.play_game([2])
    pin = hand_in(table.deal_pin(cy), cy.token)
    attempt(pin, bob.token, 1, 4)()
    table.start().write_all()
    stage.wait(25)
    for player in (bob, cy):
        player.send("look_back", looking=True)
    stored(table)

    def plays_on():
        table.read_views(ann, bob)
        for route in ("highlights", "pins"):
            read(f"{table.path}/{route}", bob.token)
        note(bob.send, "look_back", looking=False, only="seconds_left seconds_paused")
        table.play_board()
        read(f"{table.path}/highlights", bob.token)
        table.play_on(ann)

    def has_a_stand_in():
        note(ann.view, only="host")
        stage.wait(70)
        note(bob.view, only="host")

    def after_three_months():
        read(f"{table.path}/legends", ann.token)

    return [plays_on, has_a_stand_in, after_three_months]


def reveal(stored):
    """The room's own words are mixed in, and one player sits out."""
    table = Table(["Ann", "Bob", "Cy", "Di"])
    ann, bob, _, di = table
    table.upload(ann, ["Zoë", "crème brûlée", "Straße", "ice cream", *WORDS[:8]], "mixed")
    table.start()
    di.send("sit_out")
    table.write(ann, notes=NOTES)
    table.write_all().play_board(4)
    bob.send("applaud", side=2, rev=table.rev)
    bob.send("chat", text="So close")
    stored(table)

    def plays_on():
        table.read_views(*table)
        read(f"{table.path}/words", ann.token)
        read(f"{table.path}/words.txt", ann.token)
        note(ann.send, "applaud", side=0, board=0)
        table.play_on(ann)

    return [plays_on]


def lost_seats(stored):
    """Tokens that took a seat back, a link for the owner, a stand-in's words, and claims."""
    table = Table(["Ann", "Bob", "Cy", "Di"])
    ann, bob, cy, di = table
    stage.wait(100)
    bob_again, _ = table.claim(bob)
    table.upload(bob_again, WORDS, "alone")
    stage.wait(100)
    borrower, _ = table.claim(ann)
    stage.wait(100)
    linked = table.owner_link()
    linked.view()
    (asking, number), (refused, other) = table.claim(cy), table.claim(di)
    for _ in range(3):
        table.deal_pin(bob)
    dealt = set(stage.room(table.room).seen)
    undealt[table.room] = {"token": bob.token, "words": sorted(set(WORDS) - dealt)}
    ann.send("call")
    ann.view()
    stored(table)

    def owners_own():
        note(borrower.view, only="you owner")
        note(call, "DELETE", table.path, token=borrower.token)
        note(asking.view)
        for player in (bob, bob_again):
            note(player.view, only="you owner")
            note(call, "DELETE", table.path, token=player.token)
        table.read_views(ann, linked, bob, cy, di)
        ann.send("answer_claim", number=number, grant=True)
        ann.send("answer_claim", number=other, grant=False)
        note(asking.view, only="you owner")
        note(refused.view)
        call("DELETE", table.path, token=linked.token)
        note(ann.view)

    def a_stand_in_mends_their_own_words():
        stage.wait(70)
        note(cy.view, only="host may_upload")
        note(bob_again.view, only="host may_upload")

    return [owners_own, a_stand_in_mends_their_own_words]


def absent_owner(stored):
    """A stand-in removed the owner, and let everybody back. A bot played the last game."""
    table = Table(["Ann", "Bob", "Cy"])
    ann, bob, cy = table
    ann.send("add_bot")
    table.start().wait_for_bots().finish()
    stage.wait(100)
    table.subscribe(ann, phone := f"Ann's phone in {table.room}")
    hand_in(table.deal_pin(cy), cy.token)
    bob.view()
    bob.send("remove", player=ann.id)
    bob.send("to_lobby")
    bob.send("welcome_back")
    stored(table)

    def owners_own():
        table.read_views(bob, cy)
        table.read_record(bob.token)
        stage.wait(30)
        told(phone)
        note(call, "DELETE", table.path, token=bob.token)
        note(call, "GET", f"{table.path}/pins", token=ann.token, only="you")
        note(ann.view, only="you owner players")
        call("DELETE", table.path, token=ann.token)

    return [owners_own]


def handed_on():
    """Rooms whose owners have changed: by handing on, by leaving, and with nobody left."""
    handed, left, empty, linked = (Table(["Ann", "Bob"]) for _ in range(4))
    left.players[0].send("leave")
    left.snapshot()
    for player in (*empty, *linked):
        player.send("leave")
    owner = linked.owner_link()
    stage.wait(100)
    ann, bob = handed
    bob_again, _ = handed.claim(bob)
    ann.view()
    ann.send("hand_on", player=bob.id)

    def owners_own():
        for player in (ann, bob, bob_again, left.players[1], owner):
            note(player.view, only="you owner")
        call("POST", f"{empty.path}/seats", {"name": "Cy", "token": "2" * 32})
        note(Player(stage, empty.room, "2" * 32).view, only="you owner players")
        note(call, "DELETE", handed.path, token=ann.token)
        call("DELETE", handed.path, token=bob_again.token)

    return [owners_own]


def outside_rooms():
    """Dailies, puzzle links, keyrings and a short code."""
    finish_daily("2026-12-15", "di", perfect=False, lang="de")
    try_daily(TODAY, "di", 1, lang="es")
    blank, draft, link = (call("POST", "puzzles", {"lang": lang}) for lang in ("en", "en", "de"))
    unwritten.append(f"/api/puzzles/{blank['puzzle']}")
    puzzle = hand_in(f"puzzles/{link['puzzle']}", link["token"], "Zoë")
    for name, number, right in (("Bob", 1, 4), ("Cy", 1, 0), ("Cy", 2, 3), ("Di", 1, 2)):
        stage.clock.skip(1)
        attempt(puzzle, name, number, right, name)()
    table = Table(["Ann"])
    digits = call("POST", f"{table.path}/short-code")["code"]
    memory = {"name": "Zoë", "seats": {table.room: [{"token": table.players[0].token}]}}
    kept, forgotten = (call("PUT", "keyring", memory)["secret"] for _ in range(2))
    call("DELETE", "keyring", headers={"Cookie": f"fourleaf={forgotten}"})

    def read_kept():
        for token in (link["token"], "Bob", "Cy", "Di", None):
            read(puzzle, token)
        read("keyring", headers={"Cookie": f"fourleaf={kept}"})
        for secret in (kept, forgotten):
            note(call, "POST", "keyring/open", {"secret": secret})
        read("push")
        read("daily/2026-12-15?lang=de")
        read("daily/2026-12-07?lang=fr")

    def they_open():
        read_kept()
        read("daily/2026-12-15?lang=de", "di")
        read(f"daily/{TODAY}?lang=es", "di")
        for solver in ("rob", "bob", None):
            read(f"daily/{TODAY}", solver)
        note(try_daily, TODAY, "di", 2, lang="es")
        note(attempt(puzzle, "Di", 2, 4, "Di"))
        read(f"puzzles/{draft['puzzle']}", draft["token"])
        written = {"clues": CLUES[1], "keep": True, "name": "Ann"}
        note(call, "POST", f"puzzles/{draft['puzzle']}/clues", written, draft["token"])
        table.players[0].view()
        note(call, "POST", "short-codes", {"code": digits})
        note(call, "POST", f"{table.path}/short-code")

    def after_three_months():
        read_kept()

    return [they_open, after_three_months]


# Each with the seconds that it takes, so that all of them end at the same moment.
ONCE = {club: 9 * DAY + 3, handed_on: 100, outside_rooms: 4}
TWICE = {
    writing: 40,
    two_players: 0,
    guessing: 40,
    paused: 25,
    reveal: 0,
    lost_seats: 300,
    absent_owner: 100,
}
# A change to one of these is always stored as a snapshot.
NEVER_IN_A_PATCH = {
    *("code", "words", "words_by", "words_in_english", "words_known", "record_rev"),
    *("last_legend", "box_scores", "scores_by", "ended", "weeks", "ended_before"),
}


def require_every_field(db):
    """Every field of a room is somewhere stored at a value other than its default."""
    defaults = json.loads(json.dumps(to_builtins(Room(""))))
    for query, excused in (
        ("SELECT snapshot FROM rooms", set()),
        ("SELECT patch FROM moves", NEVER_IN_A_PATCH),
    ):
        stored = [json.loads(body) for (body,) in db.execute(query)]
        used = {key for one in stored for key in one if one[key] != defaults.get(key)}
        used |= {"receipts"} if "receipt" in used else set()
        assert set(defaults) - used == excused, (query, set(defaults) - used ^ excused)


def make(target, database):
    scenes = {scene.__name__: (scene, seconds) for scene, seconds in ONCE.items()}
    for scene, seconds in TWICE.items():
        scenes[f"{scene.__name__} in patches"] = partial(scene, lambda table: None), seconds
        scenes[f"{scene.__name__} in a snapshot"] = partial(scene, Table.snapshot), seconds
    stories = {}
    for name, (scene, seconds) in scenes.items():
        with stage.serving(database, -seconds):
            stories |= {f"{name}: {s.__name__}".replace("_", " "): s for s in scene()}
            assert stage.clock.now() == NOW, name
    with closing(sqlite3.connect(database)) as db:
        require_every_field(db)
        (target / "2.sql").write_text(dump(db), "utf-8")

    written = []
    for name, story in stories.items():
        later = name.endswith("three months")
        with stage.serving(shutil.copy(database, f"{database}{len(written)}"), later * 91 * DAY):
            if later:
                eventually(lambda: send(stage, "GET", unwritten[0]).status == 404)
                time.sleep(1)
            for phone in phones.values():
                phone.requests.queue.clear()
            stage.steps = steps = []
            story()
            stage.steps = None
        written.append(f"{line(name)}: [\n" + ",\n".join(map(line, steps)) + "\n]")
    about = {
        "now": NOW,
        "renamed": {"Robbie": "Rob"},
        "undealt": undealt,
        "unwritten": unwritten[0],
        "push_service": service.host,
        "push_key": next(iter(phones.values())).server_key,
        "phones": {
            name: {
                "endpoint": phone.endpoint,
                "key": f"{phone._key.private_numbers().private_value:x}",
                "auth": phone._auth.hex(),
            }
            for name, phone in phones.items()
        },
    }
    lines = [f"{line(key)}: {line(value)}" for key, value in about.items()]
    lines.append('"stories": {\n' + ",\n".join(written) + "\n}")
    (target / "2.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


line = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
phones, lying, undealt, unwritten = {}, {}, {}, []

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, PushService(Path(folder)) as service:
        make(Path(sys.argv[1]), f"{folder}/fourleaf.db")
