"""Every command, as the page sends it, does one thing or nothing when it comes twice or late."""

import re
from contextlib import suppress
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random

import fourleaf
from fourleaf.rooms.decide import TABLE
from tests.rooms.test_getting_on import fork, press_anything
from tests.rooms.test_random_evenings import fields_for
from tests.support.client import Refused
from tests.support.crowds import Crowd
from tests.support.local import LocalTable, command, local_table

WEB = Path(fourleaf.__file__).parent / "web"
SCRIPTS = "".join(path.read_text("utf-8") for path in sorted(WEB.rglob("*.js")))
SENT = sorted(TABLE.keys() & set(re.findall(r'type: "(\w+)"', SCRIPTS)))
TIMELESS = re.findall(r'"(\w+)"', re.search(r"TIMELESS = \[(.*?)\]", SCRIPTS, re.S)[1])
ON_THE_TABLE = ("place", "turn", "take_back", "agree", "check", "next")


def as_the_page_sends(table, view, rng):
    """Every command's fields, with those that name the thing and the moment that it means."""
    fields, shown = fields_for(table, view, rng), view.get("table", {})
    seen = [
        laid and {"card": laid["card"], "turn": laid["turn"]} for laid in shown.get("slots", ())
    ]
    moved = {
        "round": shown.get("round"),
        "seen": seen or None,
        "agreed": len(shown.get("agreed", ())),
    }
    board = {"board": view.get("own", view.get("spectating", {})).get("board", 0)}
    named = dict.fromkeys(["place", "turn", "take_back"], moved)
    named |= dict.fromkeys(["draft", "write", "rewrite", "note", "swap"], board)
    named |= {
        "write": {**board, "keep": True},
        "check": {"round": shown.get("round"), "layout": seen if seen and all(seen) else None},
        "add_bot": {"players": len(view["players"])},
        "add_score": {"record_rev": view["record_rev"]},
        "react": {"after": view["chat"][-1]["number"] if view["chat"] else 0},
    }
    game = {kind: None if kind in TIMELESS else view["game"] for kind in SENT}
    return {kind: fields[kind] | named.get(kind, {}) | {"game": game[kind]} for kind in SENT}


@cache
def evenings():
    """A game and the start of the next. A step has the table, a seat, and its commands."""
    all_ = []
    for seed, (players, seconds) in enumerate([(2, 0), (3, 60), (4, 0)]):
        rng, steps = Random(seed), []
        table = local_table(players, seed=seed, writing_seconds=seconds, swap=True)
        for player in table.players[1:] if seconds else ():
            player.send("use_device", device="a" * 8)
        table.host.send("add_score", **fields_for(table, table.view(), rng)["add_score"])
        while table.room.games < 2 or table.room.game.play.writers:
            table.away = {table.players[-1]} if rng.random() < 0.2 or not steps else set()
            if table.away:
                table.claim(table.players[-1], "lost")
            numbers = range(players - len(table.away))
            for n in [rng.choice(numbers)] if table.room.game else numbers:
                steps.append(
                    (fork(table), n, as_the_page_sends(table, table.players[n].view(), rng))
                )
            table.away = set()
            if rng.random() < 0.3:
                with suppress(Refused):
                    rng.choice(table.players).send("nudge")
            assert press_anything(table, rng.sample(table.players, players))
        all_.append(steps)
    return all_


def steps_of_a_crowd():
    """Its presenter's and a solver's commands, while a board is on."""
    table, rng = Crowd(LocalTable(), 4).start().write().table, Random(0)
    return [(table, n, as_the_page_sends(table, table.players[n].view(), rng)) for n in [0, 2] * 5]


def contents(table):
    """The room and its record, without the counters that only tell a page to look again."""
    room = table.room
    return room.but(version=0, updated=0, record=room.record.but(rev=0)), table.legends


def effect(table, n, kind, fields):
    """Sends it with a new id. Returns whether it did more than show that its sender is here."""
    key, before, alive = table.players[n].key, contents(fork(table)), fork(table)
    try:
        alive.run(command("here"), key)
        table.run(command(kind, id=table.room.version, **fields), key)
    except Refused:
        return False
    return contents(table) not in (before, contents(alive))


def test_a_command_that_is_sent_twice_does_nothing_the_second_time():
    did, did_again = set(), set()
    for table, n, commands in chain(*evenings(), steps_of_a_crowd()):
        for kind, fields in commands.items():
            if effect(trial := fork(table), n, kind, fields):
                did.add(kind)
                if effect(trial, n, kind, fields):
                    did_again.add(kind)
    assert set(SENT) - did == {"point", "here"}  # neither does more than give a sign
    assert did_again == {"chat"}  # the box empties as it sends, so a second line was typed again


def pairs(differing):
    """Each step's commands, and the table at the next moment that differs from it in this way."""
    for steps in evenings():
        for at, (then, n, commands) in enumerate(steps):
            if now := next((t for t, _, _ in steps[at:] if differing(t) != differing(then)), None):
                yield commands, n, now


def landing(late, kinds):
    late = list(late)
    assert len(late) > 20
    return {k for commands, n, now in late for k in kinds if effect(fork(now), n, k, commands[k])}


def test_a_command_that_comes_in_a_later_game_does_nothing_unless_it_means_the_same_there():
    late = pairs(lambda table: table.room.games)
    assert landing(late, SENT) <= {"chat", "rename", "leave", "use_device", "answer_claim"}


def test_a_move_that_comes_after_its_attempt_or_its_reveal_does_nothing():
    def attempt(table):
        game = table.room.game
        return game and (len(game.play.results), getattr(game.play.phase, "round", None))

    late = (one for one in pairs(attempt) if one[0]["place"]["round"] is not None)
    assert landing(late, ON_THE_TABLE) == set()


def test_clues_that_come_after_their_board_was_handed_in_never_fill_the_other():
    def unwritten(table):
        return table.room.game and [b.clues is None for b in table.room.game.play.waiting]

    for commands, n, now in pairs(unwritten):
        board = now.room.game and now.room.game.play.unwritten(n)
        for kind in ("draft", "write"):
            meant = bool(board) and (commands[kind]["game"], commands[kind]["board"]) == (
                now.room.games,
                board.number,
            )
            assert effect(fork(now), n, kind, commands[kind]) <= meant
