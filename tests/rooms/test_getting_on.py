"""Nobody is stuck. Players here do only what their page offers: see web/room/seats/awaited.js."""

from contextlib import suppress
from copy import copy
from itertools import combinations, product
from random import Random

import pytest

from fourleaf.rooms.game import timers, waiting
from fourleaf.storage import room_format
from tests.rooms.test_random_evenings import fields_for
from tests.support.client import CLUES, Refused
from tests.support.local import LocalPlayer, local_table

MOVES_NOTHING = ("nudge", "look_back", "here")
SLIPS = ("rewrite", "take_back", "turn", "place", "agree", "look_back", "nudge", "begin", "here")
RARE_SLIPS = ("sit_out", "leave", "drop", "check")


def offered(view):
    """The commands of the one control by which this page moves the game on. None if it waits."""
    you, players, table = view["you"], view["players"], view.get("table")
    task, awaited = view["awaiting"]["task"], view["awaiting"]["seats"]
    if players[you].get("looking_back"):
        return [("look_back", {"looking": False})]
    if "write" in view["can"]:
        return [("write", {"clues": CLUES[you], "keep": True, "board": view["own"]["board"]})]
    if you in awaited:
        if task == "cards":
            slots = table["slots"]
            spare = set(range(5)) - {laid["card"] for laid in slots if laid}
            return [("place", {"slot": slots.index(None), "card": min(spare), "turn": 0})]
        if task == "start":
            return [("start", {})]
        return [("next" if task == "next" else "agree", {"rev": table["rev"]})]
    match view.get("way_on"):
        case "begin":
            return [("begin", {})]
        case "drop":
            agreed = table["agreed"] if table else ()
            seats = sorted(set(view["waiting_for"]) - {you}, key=lambda seat: seat in agreed)
            return [("drop", {"player": players[seat]["id"]}) for seat in seats]
        case "nudge" if any(players[s]["here"] and not players[s]["nudged"] for s in awaited):
            return [("nudge", {})]
    return [("here", {})] if view["phase"] == "lobby" and "here" in view["can"] else None


def press(table, player, commands):
    """The view must have said that it can be done, and it must do something."""
    for kind, fields in commands:
        before = table.room
        assert kind in player.view()["can"]
        player.send(kind, **fields)
        assert table.room is not before, kind
        assert kind in MOVES_NOTHING or progress(table.room) != progress(before), kind


def progress(room):
    return room.game and room.game.play


def fork(table):
    other = copy(table)
    other.players = [LocalPlayer(other, player.key, player.id) for player in table]
    other.away = {player for player in other if player.id in {gone.id for gone in table.away}}
    other.legends, other.rng = list(table.legends), Random(0)
    return other


def press_anything(table, players):
    """Whether one of them had something to press."""
    for player in players:
        if (commands := offered(player.view())) == [("nudge", {})]:
            if table.room.on_one_device(player.seat) & set(player.view()["awaiting"]["seats"]):
                continue  # their device shows the seat that is awaited
            table.now += waiting.QUIET  # the page offers it only after a silence
            commands = offered(player.view())
        if commands:
            press(table, player, commands)
            return True
    return False


def restart(table):
    table.room = room_format.restore(None, [room_format.snapshot(table.room)])
    table.now, stopped = table.now + 90, table.now
    table.run(timers.StopClock(stopped))


def disturb(table, connected, rng):
    """Somebody does their part, or slips, or something happens to the table."""
    player, chance = rng.choice(connected), rng.random()
    if chance < 0.15:
        table.away = {other for other in table if other is not player and rng.random() < 0.4}
    elif chance < 0.18:
        restart(table)
    elif chance < 0.28:
        table.wait(rng.choice([10, 25, 70]))
    elif chance < 0.3:
        table.sit_again(rng.choice(table.players))
    elif chance < 0.6:
        kind = rng.choice(SLIPS if chance > 0.31 else RARE_SLIPS)
        player.send(kind, **fields_for(table, player.view(), rng)[kind])
    else:
        press_anything(table, [player])


def test_after_every_step_some_connected_players_page_offers_a_way_on():
    met = set()
    for seed in range(16):
        rng, seconds = Random(seed), 60 * (seed % 2)
        table = local_table(2 + seed % 5, writing_seconds=seconds, guessing_seconds=seconds)
        for _ in range(150):
            connected = [p for p in table if p.seat is not None and p not in table.away]
            if not connected or sum(p.seat is not None for p in table) < 2:
                table.away = set()
                for player in table:
                    table.sit_again(player)
                continue
            game = table.room.game
            if playing := [p for p in connected if not game or p.seat in game.play.players]:
                trial = fork(table)
                theirs = [p for p in trial if p.id in {one.id for one in playing}]
                assert press_anything(trial, theirs), (seed, [p.view() for p in playing])
                view = playing[0].view()
                met |= {view["awaiting"]["task"], view.get("way_on")}
            if board := game and getattr(game.play.phase, "board", None):
                writers = (player for player in connected if player.seat == board.writer)
                assert not any("place" in player.view()["can"] for player in writers)
            with suppress(Refused):
                disturb(table, connected, rng)
            table.wait(0)
    assert met >= {"start", "clues", "cards", "agreement", "next", "begin", "drop", "nudge"}


def moments(table):
    """A game in which everybody does their part, at each different kind of moment."""
    seen = set()
    table.start()
    while game := table.room.game:
        view = table.view()
        shown = view.get("table", {})
        board = view["phase"], len(view["points"]) > 2, shown.get("attempt")
        stage = board, view["awaiting"]["task"], len(game.play.writers), *shown.get("agreed", ())
        if (stage := (*stage[:3], len(stage))) not in seen:
            seen.add(stage)
            yield table
        assert press_anything(table, table.players)


@pytest.mark.parametrize("seconds", [0, 60])
def test_four_finish_a_game_whichever_two_go_idle_or_away_at_whichever_moment(seconds):
    start = local_table(4, writing_seconds=seconds, guessing_seconds=seconds)
    finishes = set()  # the states from which a game has been seen to finish
    for moment in moments(start):
        for stopped, closed in product(combinations(range(4), 2), product([0, 1], repeat=2)):
            table, path = fork(moment), []
            table.away = {table.players[s] for s, shut in zip(stopped, closed, strict=True) if shut}
            active = [player for player in table if player.seat not in stopped]
            while game := table.room.game:
                state = stopped, table.moment.away, *table.room.members.nudged, outline(game.play)
                if state in finishes:
                    break
                path.append(state)
                assert len(path) < 150, (stopped, closed, table.view())
                if not press_anything(table, active):
                    assert any(at > table.now for at in table.room.members.nudged.values())
                    table.wait(waiting.TO_ANSWER)
            else:
                assert table.view()["phase"] == "over"
            finishes.update(path)


def outline(play):
    """All of a game that decides who can do what next."""
    phase = play.phase
    table = (
        (phase.board.writer, phase.slots, phase.agreed, bool(phase.first))
        if hasattr(phase, "slots")
        else phase
    )
    boards = tuple((board.writer, bool(board.clues)) for board in play.waiting)
    return play.players, boards, len(play.results), table
