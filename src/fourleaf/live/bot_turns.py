"""What a room's bots do next. It depends on the room alone, so they carry on after a restart."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

from fourleaf.rooms import words
from fourleaf.rooms.command import Command
from fourleaf.rooms.game.dealing import SitOut
from fourleaf.rooms.game.guessing import Check, Place
from fourleaf.rooms.game.writing import WriteAsBot
from fourleaf.rooms.members.identity import as_member
from fourleaf.rooms.state import Caller, Room
from fourleaf.rooms.views.public import guessing_table
from fourleaf.rooms.views.types import Table
from fourleaf.rules import Card, Guessing
from fourleaf.storage.contract import Unavailable
from fourleaf.work import bots as thinking

_RETRY_SECONDS = 1.0
_log = logging.getLogger("fourleaf")


class BotTurn(NamedTuple):
    """A bot's seat, and all that it may look at: its own cards, or the table."""

    seat: int
    sees: tuple[Card, ...] | Table


def next_turn(room: Room) -> BotTurn | None:
    if room.game is None or not (bots := room.bot_seats):
        return None
    game = room.game.play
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

    async def run(self, command: Command, who: Callable[[Room], Caller]) -> None: ...


async def take_turns(live: Stage, pace: float) -> None:
    """Returns when no bot has anything to do."""
    while turn := next_turn(live.room):
        try:
            await _take(turn, live, pace)
        except Unavailable:
            await asyncio.sleep(_RETRY_SECONDS)


class _Overtaken(Exception):
    """The room moved on while the bot thought, or another server's bot got there first."""


async def _take(turn: BotTurn, live: Stage, pace: float) -> None:
    def bot(room: Room) -> Caller:
        if next_turn(room) != turn:
            raise _Overtaken
        return as_member(room, turn.seat)

    lang = words.language(live.room)
    with suppress(_Overtaken):
        try:
            if isinstance(turn.sees, Table):
                await live.run(await _next_move(turn.sees, lang, pace, live.watched), bot)
            else:
                written = await thinking.clues_for(turn.sees, lang, live.watched)
                await live.run(WriteAsBot(*written), bot)
        except (Unavailable, _Overtaken):
            raise
        except Exception as error:
            why = "ran out of memory" if thinking.is_out_of_memory(error) else "could not play"
            _log.exception("a bot %s, and sits out the game", why)
            await live.run(SitOut(), bot)


async def _next_move(table: Table, lang: str, pace: float, watched: bool) -> Command:
    layout = await thinking.layout_for(table, lang, watched)
    for slot, (laid, planned) in enumerate(zip(table.slots, layout, strict=True)):
        if laid is None or (laid.card, laid.turn) != (planned.card, planned.turn):
            # Longer as an attempt begins, and before the check: time for a person to take it in.
            await asyncio.sleep(pace * (2 if table.rev == table.round else 1))
            return Place(slot, planned.turn, card=planned.card)
    await asyncio.sleep(pace * 2)
    return Check(table.rev)
