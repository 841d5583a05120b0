"""The stored form of a room: a snapshot, then a patch of changed fields for each command.

Loading merges the patches. It runs no game logic, so no later change to the rules or the
referee can alter a stored game. A field whose name is not known is an error, never skipped.
"""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import compress
from operator import is_not
from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, fields, replace

from fourleaf.rooms import receipts
from fourleaf.rooms.receipts import Receipt
from fourleaf.rooms.state import Members, Pinboard, Playing, RecordIndex, Reveals, Room, Words
from fourleaf.rules import Attempt, Board, Game, Guessing, Refusal, Result, Reveal, Slots, Writing
from fourleaf.storage.contract import Damaged

_LONG = 12  # items
_log = logging.getLogger("fourleaf.damage")


class _Play(Struct, frozen=True, gc=False):
    """A rules.Game, laid flat: its phases are a union that msgspec can't tell apart."""

    players: tuple[int, ...]
    waiting: tuple[Board, ...]
    results: tuple[Result, ...]
    rev: int
    phase: Literal["writing", "hurried", "guessing", "reveal"]
    board: Board | None = None
    round: int = 0
    slots: Slots = ()
    turns: tuple[int, ...] = ()
    first: Attempt | None = None
    agreed: frozenset[int] = frozenset()
    limit: int = 0


def _flat(game: Game) -> _Play:
    common, p = (game.players, game.waiting, game.results, game.rev), game.phase
    if isinstance(p, Guessing):
        return _Play(
            *common, "guessing", p.board, p.round, p.slots, p.turns, p.first, p.agreed, game.limit
        )
    if isinstance(p, Writing):
        return _Play(*common, "hurried" if p.hurried else "writing", limit=game.limit)
    return _Play(*common, "reveal", limit=game.limit)


def _game(p: _Play) -> Game:
    phase: Writing | Guessing | Reveal = Writing(p.phase == "hurried")
    if p.phase == "guessing":
        assert p.board
        phase = Guessing(p.board, p.round, p.slots, p.turns, p.first, p.agreed)
    elif p.phase == "reveal":
        phase = Reveal()
    return Game(p.players, p.waiting, p.results, phase, p.rev, p.limit)


# These are patched field by field, and their dicts entry by entry, as is a long tuple of which
# little has changed. All else is replaced whole.
_COMPOSED: dict[Any, dict[str, Any]] = {
    kind: {field.name: field.type for field in fields(kind)}
    for kind in (Room, Members, Words, Playing, Reveals, RecordIndex, Pinboard, _Play)
}
_PATCHED = {*_COMPOSED, Game, dict, tuple}


def snapshot(room: Room) -> bytes:
    return msgspec.json.encode(_difference(None, room))


def patch(before: Room, after: Room, receipt: Receipt | None) -> bytes:
    """`after` is without the receipt, which is far shorter than the list of them that it joins."""
    changed = _difference(before, after)
    return msgspec.json.encode(changed | {"receipt": receipt} if receipt else changed)


def _difference(old: Any, new: Any) -> Any:
    """What has to be stored of `new`. Values are immutable, so the same one has not changed."""
    kind = type(new)
    if kind is Game:
        kind, old, new = _Play, old and _flat(old), _flat(new)
    if kind in _COMPOSED:
        news = astuple(new)
        olds = astuple(old) if old else (None,) * len(news)
        parts = zip(_COMPOSED[kind], olds, news, strict=True)
        wanted = compress(parts, map(is_not, olds, news)) if old else parts
        return {name: _difference(a, b) if type(b) in _PATCHED else b for name, a, b in wanted}
    if kind is dict:
        changed = {key: value for key, value in new.items() if not old or old.get(key) is not value}
        return dict.fromkeys(old.keys() - new.keys()) | changed if old else changed
    if old and _LONG < len(old) <= len(new):
        items = {at: item for at, item in enumerate(new) if at >= len(old) or item is not old[at]}
        return items if 2 * len(items) < len(new) else new
    return new


@contextmanager
def reading() -> Iterator[None]:
    """Refuses with `room_damaged` if what is stored is not in this format."""
    wrong = (ValueError, TypeError, LookupError, AttributeError, AssertionError)
    try:
        yield
    except (Damaged, msgspec.MsgspecError, *wrong) as error:
        _log.warning("a stored room is damaged: `fourleaf backup` says which")
        raise Refusal("room_damaged") from error


@reading()
def restore(room: Room | None, entries: Iterable[bytes]) -> Room:
    """`room` after these snapshots and patches, in order."""
    for entry in entries:
        stored = msgspec.json.decode(entry)
        receipt = stored.pop("receipt", None)
        room = _merged(Room, None if "code" in stored else room, stored)
        if room and receipt:
            room = room.but(receipts=receipts.filed(room.receipts, tuple(receipt)))
    assert room
    return room


def _merged(kind: Any, old: Any, stored: Any) -> Any:
    if kind is Game:
        return _game(_merged(_Play, old and _flat(old), stored))
    if get_origin(kind) is dict:
        keys, values = get_args(kind)
        merged = (old or {}) | msgspec.convert(stored, dict[keys, values | None], str_keys=True)  # type: ignore[valid-type]
        return {key: value for key, value in merged.items() if value is not None}
    if get_origin(kind) is tuple and isinstance(stored, dict):
        items = msgspec.convert(stored, dict[int, get_args(kind)[0]], str_keys=True)  # type: ignore[misc]
        merged = dict(enumerate(old)) | items
        return tuple(merged[at] for at in range(len(merged)))
    if kind == Playing | None:
        return None if stored is None else _merged(Playing, old, stored)
    if kind not in _COMPOSED:
        return msgspec.convert(stored, kind, str_keys=True)
    types = _COMPOSED[kind]
    parts = {
        name: _merged(types[name], old and getattr(old, name), part)
        for name, part in stored.items()
    }
    return kind(**parts) if old is None else replace(old, **parts)
