"""The stored form of a room: a snapshot, then a patch of changed fields for each command.

Loading merges the patches. It runs no game logic, so no later change to the rules or the
referee can alter a stored game. The names of these fields are the storage format.
"""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import compress
from operator import is_not
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from fourleaf.rooms import receipts
from fourleaf.rooms.receipts import Receipt
from fourleaf.rooms.state import Room
from fourleaf.rules import (
    Attempt,
    Board,
    Game,
    Guessing,
    Over,
    Refusal,
    Result,
    Reveal,
    Slots,
    Writing,
)
from fourleaf.storage.contract import Damaged

_log = logging.getLogger("fourleaf.damage")


class _Boards(Struct):
    """The part of a game that a card move leaves alone."""

    players: tuple[int, ...]
    waiting: tuple[Board, ...]
    results: tuple[Result, ...]
    on_table: Board | None


class _Writing(Struct, tag="writing"):
    rev: int
    hurried: bool


class _Guessing(Struct, tag="guessing"):
    rev: int
    round: int
    slots: Slots
    turns: tuple[int, ...]
    first: Attempt | None
    agreed: frozenset[int]


class _Reveal(Struct, tag="reveal"):
    rev: int


class _Over(Struct, tag="over"):
    rev: int


_Phase = _Writing | _Guessing | _Reveal | _Over
_FIELDS = Room.__struct_fields__
# Room's own annotation for `game` is a union that msgspec can't tell apart.
_TYPES = {field.name: field.type for field in msgspec.structs.fields(Room) if field.name != "game"}


def snapshot(room: Room) -> bytes:
    return _encode(dict(zip(_FIELDS, astuple(room), strict=True)), None)


def patch(before: Room, after: Room, receipt: Receipt | None) -> bytes:
    old, new = astuple(before), astuple(after)
    changed = dict(compress(zip(_FIELDS, new, strict=False), map(is_not, old, new)))
    if receipt:
        del changed["receipts"]
        changed["receipt"] = receipt
    return _encode(changed, before.game)


def _encode(fields: dict[str, Any], before: Game | None) -> bytes:
    if game := fields.get("game"):
        boards = _boards(game)
        if before and boards == _boards(before):
            del fields["game"]
        else:
            fields["game"] = boards
        fields["phase"] = _phase(game)
    return msgspec.json.encode(fields)


def _boards(game: Game) -> _Boards:
    on_table = game.phase.board if isinstance(game.phase, Guessing) else None
    return _Boards(game.players, game.waiting, game.results, on_table)


def _phase(game: Game) -> _Phase:
    match game.phase:
        case Guessing() as p:
            return _Guessing(game.rev, p.round, p.slots, p.turns, p.first, p.agreed)
        case Writing(hurried):
            return _Writing(game.rev, hurried)
        case Reveal():
            return _Reveal(game.rev)
        case Over():
            return _Over(game.rev)


@contextmanager
def reading() -> Iterator[None]:
    """Refuses with `room_damaged` if what is stored is not in this format."""
    try:
        yield
    except (
        Damaged,
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        AssertionError,
        msgspec.MsgspecError,
    ) as error:
        _log.warning("a stored room is damaged: `fourleaf backup` says which")
        raise Refusal("room_damaged") from error


@reading()
def restore(room: Room, entries: Iterable[bytes]) -> Room:
    """`room` after these snapshots and patches, in order."""
    for entry in entries:
        fields = msgspec.json.decode(entry)
        changed = {
            k: msgspec.convert(v, _TYPES[k], str_keys=True)
            for k, v in fields.items()
            if k in _TYPES
        }
        if "phase" in fields:
            changed["game"] = _game(fields, room.game)
        elif "game" in fields:
            changed["game"] = None
        if "receipt" in fields:
            changed["receipts"] = receipts.filed(room.receipts, tuple(fields["receipt"]))
        room = replace(room, **changed)
    return room


def _game(fields: dict[str, Any], before: Game | None) -> Game:
    unchanged = before is not None and "game" not in fields
    boards = _boards(before) if before and unchanged else msgspec.convert(fields["game"], _Boards)
    stored: _Phase = msgspec.convert(fields["phase"], _Phase)
    phase: Writing | Guessing | Reveal | Over
    match stored:
        case _Guessing() as p:
            assert boards.on_table
            phase = Guessing(boards.on_table, p.round, p.slots, p.turns, p.first, p.agreed)
        case _Writing():
            phase = Writing(stored.hurried)
        case _Reveal():
            phase = Reveal()
        case _Over():
            phase = Over()
    return Game(boards.players, boards.waiting, boards.results, phase, stored.rev)
