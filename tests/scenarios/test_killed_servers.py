"""SIGKILL, on real processes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import pytest
from websockets import ConnectionClosed

from tests.support.client import PATIENCE, seat_table


def test_a_server_killed_between_writing_and_guessing_deals_no_word_twice(launch, tmp_path):
    server = launch(tmp_path / "game.db")
    table = seat_table(server, 6).start()
    for player in table.players[:5]:
        table.write(player)
    for hand_in_the_last in (lambda: None, table.write_all):
        hand_in_the_last()
        before = [player.view() for player in table]
        server.kill()
        server.start()
        assert [player.view() for player in table] == before
    assert table.finish()["total"] == 36
    boards = table.get("legends/1").json()["boards"]
    words = [word for board in boards for card in board["cards"] for word in card]
    words += [
        word for player in table.start() for card in player.view()["own"]["cards"] for word in card
    ]
    assert len(words) == len(set(words)) == 6 * 20 + 6 * 16


class Sender:
    """Sends numbered commands, each of which would show if it were lost or applied twice."""

    def __init__(self, player, command, count):
        self.player, self.command, self.count = player, command, count
        self.start, self.acknowledged = count(player.view()), 0

    def applied(self):
        return self.count(self.player.view()) - self.start

    def send(self, channel):
        kind, fields = self.command(self.acknowledged)
        channel.send(kind, id=self.acknowledged, **fields)
        self.acknowledged += 1

    def keep_sending(self, socket, progress):
        with socket, suppress(ConnectionClosed):
            while True:
                self.send(socket)
                progress.release()


def senders(server):
    score = {"date": "2024-05-06", "players": ["A", "B"], "decoys": 1, "total": 12}
    yield Sender(seat_table(server).host, lambda n: ("add_score", score), lambda v: v["record_rev"])
    for _ in range(2):
        _, bob, cy = seat_table(server).start().write_all()
        yield Sender(
            bob,
            lambda n: ("place", {"card": n % 5, "slot": n % 4, "turn": n % 3}),
            lambda view: view["table"]["rev"],
        )
        yield Sender(
            cy,
            lambda n: ("chat", {"text": str(n)}),
            lambda view: view["chat"][-1]["number"] if view["chat"] else 0,
        )


def test_a_loaded_server_killed_at_20_random_moments_loses_nothing_acknowledged(launch, tmp_path):
    server, rng = launch(tmp_path / "loaded.db", "--no-rate-limits"), Random(6)
    load = list(senders(server))
    for _ in range(20):
        progress = threading.Semaphore(0)
        with ThreadPoolExecutor(len(load)) as pool:
            try:
                sockets = [(sender, sender.player.socket()) for sender in load]
                running = [pool.submit(s.keep_sending, socket, progress) for s, socket in sockets]
                for _ in range(rng.randrange(1, 150)):
                    assert progress.acquire(timeout=PATIENCE)
            finally:
                server.kill()
        server.start()
        for sender, ended in zip(load, running, strict=True):
            ended.result()
            assert sender.applied() - sender.acknowledged in (0, 1)
            sender.send(sender.player)  # the one whose reply never came
            assert sender.applied() == sender.acknowledged
    scores = load[0]
    assert len(scores.player._call("GET", "legends")["legends"]) == scores.acknowledged


@pytest.mark.waits
def test_timers_and_bots_carry_on_after_a_kill(launch, tmp_path):
    server = launch(tmp_path / "game.db")
    timed, solo = seat_table(server, guessing_seconds=1), seat_table(server, 1)
    for _ in range(2):
        solo.host.send("add_bot")
    solo.start().write(solo.players[0])
    timed.start().write_all()
    server.kill()
    server.start()
    with timed.watch() as clock_face, solo.watch() as bots:
        assert clock_face.until(lambda view: view["phase"] == "reveal")["points"] == [0]
        bots.until(lambda view: "table" in view and any(view["table"]["slots"]))
