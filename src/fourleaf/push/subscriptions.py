"""A room's subscriptions, and the news that waits for each.

They are one document, so of two servers that would send the same news, only one can take it out.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.push.news import PACES, Event, News, gathered
from fourleaf.rooms.state import Room
from fourleaf.rules import Refusal
from fourleaf.storage import room_format
from fourleaf.storage.documents import Folder
from fourleaf.storage.store import Store, room_folder

MAX_DEVICES = 5  # for each player
_NAME = "all"


class Device(Struct, frozen=True):
    """What a browser has said of itself."""

    endpoint: str
    p256dh: str
    auth: str
    lang: str
    contact: str  # the site at which it subscribed, for a push service that has a complaint
    hidden: bool  # whether the room's page is out of sight there


class Subscription(Struct, frozen=True):
    key: str  # of the token that asked. When that ends, so does this
    device: Device
    waiting: tuple[News, ...] = ()
    sent: float = 0.0

    @property
    def due(self) -> float | None:
        paces = ((news, PACES[news.kind]) for news in self.waiting)
        times = (max(news.at + pace.gather, self.sent + pace.gap) for news, pace in paces)
        return min(times, default=None)

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now

    def player_in(self, room: Room) -> int | None:
        if (seat := room.seat_for(self.key)) is not None:
            return room.players[seat].id
        return room.host if room.is_owner(self.key) else None


Subscriptions = dict[str, Subscription]  # by endpoint


class Changed(NamedTuple):
    room: Room  # as it is now
    before: Subscriptions
    after: Subscriptions


async def change(
    store: Store, room: Room, changed: Callable[[Subscriptions], Subscriptions]
) -> Changed:
    """It also drops those whose seats have ended."""
    folder = Folder(store, room_folder(room.code, "subscriptions"), list[Subscription])
    known = {one.key for one in await folder.read(_NAME) or ()}
    # Read second, so that it knows of every seat that they name, whichever server gave it.
    if (entries := await store.load(room.code, room.version)) is None:
        raise Refusal("no_such_room")
    room = room_format.restore(room, entries) if entries else room
    done = Changed(room, {}, {})

    def update(kept: list[Subscription] | None) -> list[Subscription] | None:
        nonlocal done
        lasting = (s for s in kept or () if s.key not in known or s.player_in(room) is not None)
        before = {one.device.endpoint: one for one in lasting}
        done = Changed(room, before, changed(before))
        return kept if (listed := list(done.after.values())) == (kept or []) else listed

    await folder.update(_NAME, update)
    return done


def with_device(all_: Subscriptions, room: Room, key: str, device: Device) -> Subscriptions:
    """A device has one subscription to a room, however many seats share it."""
    new = replace(all_.get(device.endpoint) or Subscription(key, device), key=key, device=device)
    if not device.hidden:  # they can see the game for themselves
        new = replace(new, waiting=tuple(news for news in new.waiting if news.kind != "guessing"))
    after, player = {**all_, device.endpoint: new}, new.player_in(room)
    if sum(one.player_in(room) == player for one in after.values()) > MAX_DEVICES:
        raise Refusal("too_many_subscriptions", limit=MAX_DEVICES)
    return after


def without(all_: Subscriptions, endpoint: str) -> Subscriptions:
    return {other: one for other, one in all_.items() if other != endpoint}


def with_event(all_: Subscriptions, room: Room, event: Event) -> Subscriptions:
    def told(one: Subscription) -> Subscription:
        player = one.player_in(room)
        if player in event.players or (one.device.hidden and player in event.if_hidden):
            return replace(one, waiting=gathered(one.waiting, event.news))
        return one

    return {endpoint: told(one) for endpoint, one in all_.items()}


def with_due_sent(all_: Subscriptions, now: float) -> Subscriptions:
    return {
        endpoint: replace(one, waiting=(), sent=now) if one.is_due(now) else one
        for endpoint, one in all_.items()
    }
