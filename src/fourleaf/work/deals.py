"""Dealing goes through a room's whole list, which takes milliseconds, so it has a thread."""

from collections.abc import Callable
from typing import TypeVar

from fourleaf.rooms.state import Room
from fourleaf.work.queue import WorkQueue

T = TypeVar("T")

_queue = WorkQueue()


async def in_turn(room: Room, deal: Callable[[], T]) -> T:
    """A room with a shorter list goes first."""
    return await _queue.do(deal, rank=len(room.words.own))
