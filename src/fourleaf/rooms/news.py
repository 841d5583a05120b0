"""The latest events, kept so that a page that was not connected is told all the same."""

from collections.abc import Iterable
from typing import get_args

from fourleaf.rooms.state import Caller, Event, Room, Told

_FOR_ALL = 6  # how many are kept. Each member also keeps the latest of each private kind
_FRESH = 120  # seconds, after which an event for everybody is no longer news
_TOLD = frozenset(get_args(Told))
_TOLD_IN_A_CROWD = _TOLD - {"joined", "left", "removed", "sat_out"}
_FOR_THE_MEMBER_ALONE = ("handed_on", "seat_used")  # not for somebody who borrows their seat


def latest(room: Room) -> int:
    return next(reversed(room.news), 0)


def filed(room: Room, events: Iterable[Event], now: float) -> Room:
    kinds = _TOLD_IN_A_CROWD if room.is_crowd else _TOLD
    told = [event.but(at=now) for event in events if event.kind in kinds]
    if not told:
        return room
    news = {**room.news, **dict(enumerate(told, latest(room) + 1))}
    public = [number for number, event in news.items() if not event.private]
    private = {(event.kind, event.who): number for number, event in news.items() if event.private}
    kept = {*public[-_FOR_ALL:], *private.values()}
    return room.but(news={number: event for number, event in news.items() if number in kept})


def since(room: Room, number: int | None, viewer: Caller | None, now: float) -> list[Event]:
    """What this viewer has not been told. With no number, only what was kept for them."""

    def is_theirs(event: Event) -> bool:
        if not event.private:
            return number is not None and now - event.at < _FRESH
        may_read = viewer and (viewer.confirmed or event.kind not in _FOR_THE_MEMBER_ALONE)
        return bool(viewer and may_read and event.who == viewer.member.id)

    return [event for at, event in room.news.items() if at > (number or 0) and is_theirs(event)]
