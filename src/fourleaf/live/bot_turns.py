"""What a room's bots do next. It depends on the room alone, so they carry on after a restart."""

import asyncio
import logging
from typing import NamedTuple, Protocol

from fourleaf.rooms import bot_boards, commands, roles, seats, words
from fourleaf.rooms.decide import decide
from fourleaf.rooms.state import Change, Decision, Room
from fourleaf.rooms.views.public import guessing_table
from fourleaf.rooms.views.types import Table
from fourleaf.rules import Card, Guessing, Refusal, pairs, turned
from fourleaf.storage.contract import Unavailable
from fourleaf.work import bots as thinking
from fourleaf.work.queue import Requester

_RETRY_SECONDS = 1.0
_log = logging.getLogger("fourleaf")


class BotTurn(NamedTuple):
    """A bot's seat, and all that it may look at: its own cards, or the table."""

    seat: int
    sees: tuple[Card, ...] | Table


def next_turn(room: Room) -> BotTurn | None:
    game, bots = room.running, room.bot_seats
    if game is None or not bots:
        return None
    for seat in sorted(bots):
        if board := game.unwritten(seat):
            return BotTurn(seat, board.lying)
    if isinstance(game.phase, Guessing) and bots.issuperset(game.guessers):
        return BotTurn(game.guessers[0], guessing_table(game, game.phase, frozenset()))
    return None


class Stage(Protocol):
    """The live room in which the bots play."""

    room: Room

    @property
    def watched(self) -> bool: ...

    async def change(self, decision: Decision) -> None: ...


async def take_turns(live: Stage, pace: float) -> None:
    """Returns when no bot has anything to do."""
    while turn := next_turn(live.room):
        try:
            await _take(turn, live, pace)
        except Unavailable:
            await asyncio.sleep(_RETRY_SECONDS)


async def _take(turn: BotTurn, live: Stage, pace: float) -> None:
    try:
        decision = await _decision_for(turn, words.language(live.room), pace, live.watched)
        await live.change(_if_still(turn, decision))
    except Unavailable:
        raise
    except Exception as error:
        why = "ran out of memory" if thinking.is_out_of_memory(error) else "could not play"
        _log.exception("a bot %s, and sits out the game", why)
        await live.change(_if_still(turn, lambda room, at: seats.leave_game(room, turn.seat, at)))


def _if_still(turn: BotTurn, decision: Decision) -> Decision:
    """The room may have moved on while the bot thought, or another server's bot got there first."""
    return lambda room, moment: decision(room, moment) if next_turn(room) == turn else Change(room)


async def _decision_for(turn: BotTurn, lang: str, pace: float, watched: bool) -> Decision:
    seat = turn.seat
    if isinstance(turn.sees, Table):
        move = await _next_move(turn.sees, lang, pace, watched)
        return lambda room, at: decide(room, seat, move, at)
    written = await thinking.clues_for(turn.sees, lang, watched)
    write = commands.Write(written.clues, keep=True, notes=written.why)
    return lambda room, at: decide(
        bot_boards.rearranged(room, seat, written.lying), seat, write, at
    )


async def _next_move(table: Table, lang: str, pace: float, watched: bool) -> commands.Command:
    layout = await thinking.layout_for(table, lang, watched)
    for slot, (laid, planned) in enumerate(zip(table.slots, layout, strict=True)):
        if laid is None or (laid.card, laid.turn) != (planned.card, planned.turn):
            # Longer as an attempt begins, and before the check: time for a person to take it in.
            await asyncio.sleep(pace * (2 if table.rev == table.round else 1))
            return commands.Place(planned.card, slot, planned.turn)
    await asyncio.sleep(pace * 2)
    return commands.Check(table.rev)


async def opinion(room: Room, seat: int, caller: Requester) -> dict[str, object]:
    """The layout that a guessing bot would try, for a guesser who asks."""
    game = roles.require_guesser(room, seat)
    adviser = next((guesser for guesser in game.guessers if room.players[guesser].bot), None)
    if adviser is None or not isinstance(game.phase, Guessing):
        raise Refusal("no_bot")
    table = guessing_table(game, game.phase, frozenset())
    layout, unknown = await thinking.opinion_on(table, words.language(room), caller)
    lying = [turned(table.cards[placed.card], placed.turn) for placed in layout]
    tied = {"pairs": pairs(lying), "unknown": unknown}
    return {"bot": adviser, "round": table.round, "layout": layout, **tied}
