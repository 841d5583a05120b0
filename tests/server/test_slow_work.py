"""Slow work is done elsewhere, once, in a fair order, and only for somebody who still wants it."""

import asyncio
import json
import os
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property, partial
from itertools import product

import pytest
from websockets.sync.client import connect

from fourleaf.bots import internal
from fourleaf.lexicon import words
from fourleaf.rooms import words as room_words
from fourleaf.rules import Refusal
from fourleaf.work import bots as thinking
from fourleaf.work import files, lexicons
from fourleaf.work.process import WorkerProcess
from fourleaf.work.queue import Requester, WorkQueue
from tests.rooms.test_bots_at_the_table import with_bots
from tests.rooms.test_own_words import RUSSIAN, upload
from tests.support.client import CLUES, refused, request, seat_table
from tests.support.waiting import eventually

SOLVED = {
    "cards": [[f"{card}{edge}" for edge in "abcd"] for card in range(5)],
    "answer": [{"card": card, "turn": 0} for card in range(4)],
}


def served(jobs, limit=None):
    """The order in which (name, caller, rank) jobs are done, when all wait behind a first."""
    queue, order, started, release = WorkQueue(limit), [], threading.Event(), threading.Event()

    async def run():
        first = asyncio.create_task(queue.do(lambda: (started.set(), release.wait())))
        await asyncio.to_thread(started.wait)
        waiting = [
            asyncio.create_task(queue.do(partial(order.append, name), caller, rank))
            for name, caller, rank in jobs
        ]
        await asyncio.sleep(0)
        release.set()
        await asyncio.gather(first, *waiting, return_exceptions=True)

    asyncio.run(run())
    return order


def test_callers_take_turns_within_a_rank_and_the_greediest_is_turned_away():
    greedy = [(f"greedy {n}", Requester("greedy"), 1) for n in range(5)]
    others = [("polite", Requester("polite"), 1), ("urgent", Requester("game"), 0)]
    gone = [("gone", Requester("gone", lambda: True), 0)]
    assert served(greedy + others + gone, limit=5) == ["urgent", "greedy 0", "polite", "greedy 1"]


def test_a_worker_process_passes_on_a_refusal_and_is_replaced_when_it_hangs():
    worker = WorkerProcess()
    first = worker.call(os.getpid)
    with pytest.raises(Refusal) as caught:
        worker.call(partial(files.make_kit, ["one"]))
    assert caught.value.details == {"need": 20, "have": 1}
    worker._patience = 0.05
    with pytest.raises(Refusal, match="too_much_work"):
        worker.call(signal.pause)
    worker._patience = 30
    assert len({os.getpid(), first, worker.call(os.getpid)}) == 3
    worker.stop()


@pytest.fixture
def no_kits_held():
    files._kit.cache_clear()
    yield
    files._kit.cache_clear()


def test_a_kit_is_made_again_only_if_something_in_it_has_changed(server, no_kits_held):
    table = seat_table(server)
    first = table.get("kit.pdf").body
    assert table.get("kit.pdf").body == first  # a new one would be shuffled anew
    others = {table.get(f"kit.pdf?{query}").body for query in ("paper=letter", "lang=fr")}
    upload(table, RUSSIAN)
    assert len({first, *others, table.get("kit.pdf").body}) == 4


def test_abandoned_kits_are_never_built(server, monkeypatch, no_kits_held):
    table, built, release = seat_table(server), [], threading.Event()
    monkeypatch.setattr(files._process, "call", lambda work: built.append(release.wait(20)) or b"")
    ask = f"GET /api/rooms/{table.room}/kit.pdf?lang=%s&paper=%s HTTP/1.1\r\nHost: x\r\n\r\n"
    kinds = product(("en", "fr", "es", "de"), ("a4", "letter"))
    callers = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(8)]
    for caller, kind in zip(callers, kinds, strict=True):
        caller.sendall((ask % kind).encode())
    eventually(lambda: len(files._queue._jobs) == 7)
    for caller in callers:
        caller.close()
    eventually(lambda: all(job.caller.has_gone() for job in list(files._queue._jobs)))
    release.set()
    table.host.send("configure", deck="fr")
    assert table.get("kit.pdf").status == 200 and len(built) == 2


def test_the_coach_thinks_once_about_one_board_and_holds_up_no_game(server, monkeypatch):
    asked, release = [], threading.Event()
    monkeypatch.setattr(
        internal, "coach", lambda *board, lang: asked.append(release.wait(60)) or []
    )
    body = {**SOLVED, "clues": ["once", "only", "for", "all"]}
    with ThreadPoolExecutor(30) as pool:
        replies = [pool.submit(request, server, "POST", "/api/coach", body) for _ in range(30)]
        eventually(lambda: len(thinking._advice._jobs) == 29)
        table = with_bots(server).start()
        eventually(lambda: [p["status"] for p in table.view()["players"]][1:] == ["playing"] * 2)
        release.set()
    assert {reply.result().status for reply in replies} == {200} and len(asked) == 1


@pytest.mark.parametrize("restart", [False, True])
def test_a_lexicon_is_read_off_the_event_loop_before_a_room_needs_it(server, monkeypatch, restart):
    table, readers = seat_table(server, deck="es"), []
    if restart:
        table.start().players[0].send("draft", clues=CLUES[0])
        server.restart()
    monkeypatch.setattr(lexicons, "_unread", {"es"})
    monkeypatch.setattr(lexicons, "lexicon", lambda _: readers.append(threading.current_thread()))
    table.view() if restart else table.start()
    assert len(readers) == 1 and readers[0] is not server._thread


def test_a_ready_lexicon_has_nothing_left_to_read(monkeypatch):
    monkeypatch.setattr(lexicons, "_unread", {"fr"})
    monkeypatch.setattr(words, "_load", cache(words._load.__wrapped__))
    lazy = {name for name, part in vars(words.Lexicon).items() if isinstance(part, cached_property)}
    assert lazy and lazy.isdisjoint(vars(words.lexicon("fr")))
    asyncio.run(lexicons.ready("fr"))
    assert lazy <= vars(words.lexicon("fr")).keys()


def test_a_client_can_go_without_the_record(server):
    table = seat_table(server)
    assert len(table.play_game()["legends"]) == 1
    lean = table.get("watch?legends=0").json()
    assert {**lean, "legends": table.legends()} == table.view() and "legends" not in lean
    with connect(f"ws://127.0.0.1:{server.port}/api/rooms/{table.room}/ws?legends=0") as tv:
        tv.send('{"type": "hello", "watch": true}')
        tv.recv()
        table.host.send("react", emoji="🍀")
        assert json.loads(tv.recv())["view"].keys() == lean.keys()


def test_a_bot_that_runs_out_of_memory_is_reported_as_such(server, monkeypatch, caplog):
    def starve(*_):
        raise ImportError("numpy") from ImportError("failed to map segment from shared object")

    monkeypatch.setattr(thinking, "book", starve)
    monkeypatch.setattr(internal, "coach", lambda *_, lang: bytes(2**60))
    with_bots(server).start()
    eventually(lambda: "a bot ran out of memory" in caplog.text)
    with refused("out_of_memory", 503):
        request(server, "POST", "/api/coach", {**SOLVED, "clues": list("abcd")}).json()


def test_a_room_plays_on_while_another_is_being_dealt(server, monkeypatch):
    dealing, other = seat_table(server, 3), seat_table(server, 3)
    draw_for, begun, release = room_words.draw_for, threading.Event(), threading.Event()

    def slowly(*args):
        begun.set()
        release.wait()
        return draw_for(*args)

    monkeypatch.setattr(room_words, "draw_for", slowly)
    with ThreadPoolExecutor() as pool:
        dealt = pool.submit(dealing.players[0].send, "start")
        try:
            eventually(begun.is_set)
            assert other.players[0].send("chat", text="hello")["chat"]
        finally:
            release.set()
        assert dealt.result()["phase"] == "writing"
