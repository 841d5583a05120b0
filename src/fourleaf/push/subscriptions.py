"""A room's subscriptions, and the news that waits for each.

They are one document, so of two servers that would send the same news, only one can take it out.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from hmac import compare_digest
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.push.news import PACES, Addressed, News, gathered
from fourleaf.rooms.members.identity import belongs, identify
from fourleaf.rooms.state import Room
from fourleaf.rules import Refusal
from fourleaf.storage import room_format
from fourleaf.storage.documents import Folder
from fourleaf.storage.store import Store, room_folder

MAX_DEVICES = 5  # for each player
RETRIES = (30, 120, 600, 3600)  # the least seconds before each further try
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
    keys: tuple[str, ...]  # of the tokens that asked. When the last of them ends, so does this
    device: Device
    waiting: tuple[News, ...] = ()
    sent: float = 0.0
    failures: int = 0  # how often the waiting news has been tried
    not_before: float = 0.0  # after a failure

    @property
    def due(self) -> float | None:
        paces = ((news, PACES[news.kind]) for news in self.waiting)
        times = (
            max(news.at + pace.gather, self.sent + pace.gap, self.not_before)
            for news, pace in paces
        )
        return min(times, default=None)

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now

    def members_in(self, room: Room) -> set[int]:
        callers = (identify(room, key) for key in self.keys)
        return {one.member.id for one in callers if one and belongs(room, one.member)}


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
    known = {one.keys for one in await folder.read(_NAME) or ()}
    # Read second, so that it knows of every seat that they name, whichever server gave it.
    if (entries := await store.load(room.code, room.version)) is None:
        raise Refusal("no_such_room")
    room = room_format.restore(room, entries) if entries else room
    done = Changed(room, {}, {})

    def update(kept: list[Subscription] | None) -> list[Subscription] | None:
        nonlocal done
        lasting = (s for s in kept or () if s.keys not in known or s.members_in(room))
        before = {one.device.endpoint: one for one in lasting}
        done = Changed(room, before, changed(before))
        return kept if (listed := list(done.after.values())) == (kept or []) else listed

    await folder.update(_NAME, update)
    return done


def with_device(all_: Subscriptions, room: Room, key: str, device: Device) -> Subscriptions:
    """A device has one subscription to a room, however many seats share it."""
    old = all_.get(device.endpoint) or Subscription((), device)
    keys = (*(other for other in old.keys if other != key and identify(room, other)), key)
    new = replace(old, keys=tuple(sorted(keys)), device=device)
    if not device.hidden:  # they can see the game for themselves
        new = replace(new, waiting=tuple(news for news in new.waiting if news.kind != "guessing"))
    after, asker = {**all_, device.endpoint: new}, Subscription((key,), device).members_in(room)
    if sum(asker <= one.members_in(room) for one in after.values()) > MAX_DEVICES:
        raise Refusal("too_many_subscriptions", limit=MAX_DEVICES)
    return after


def renewed(all_: Subscriptions, was: str, endpoint: str, p256dh: str, auth: str) -> Subscriptions:
    """Moves the subscription whose `auth` was this, with its waiting news, to a new endpoint."""
    for old, one in all_.items():
        if compare_digest(one.device.auth, was):
            device = replace(one.device, endpoint=endpoint, p256dh=p256dh, auth=auth)
            moved = replace(one, device=device, failures=0, not_before=0.0)
            return {**without(all_, old), endpoint: moved}
    return all_


def without(all_: Subscriptions, endpoint: str) -> Subscriptions:
    return {other: one for other, one in all_.items() if other != endpoint}


def with_news(all_: Subscriptions, room: Room, event: Addressed) -> Subscriptions:
    def told(one: Subscription) -> Subscription:
        members = one.members_in(room)
        if members & event.players or (one.device.hidden and members & event.if_hidden):
            return replace(one, waiting=gathered(one.waiting, event.news))
        return one

    return {endpoint: told(one) for endpoint, one in all_.items()}


def with_due_sent(all_: Subscriptions, now: float) -> Subscriptions:
    return {
        endpoint: replace(one, waiting=(), sent=now, failures=0) if one.is_due(now) else one
        for endpoint, one in all_.items()
    }


def with_unsent(
    all_: Subscriptions, tried: Subscription, unsent: Sequence[News], now: float, asked: float
) -> Subscriptions:
    """Puts back news that the service did not take, unless that was its last try.

    Either way, nothing is sent to that device for the seconds that the service `asked`.
    """
    if (one := all_.get(tried.device.endpoint)) is None:
        return all_
    if tried.failures < len(RETRIES):
        asked = max(asked, RETRIES[tried.failures])
        waiting = reduce(gathered, one.waiting, tuple(unsent))
        one = replace(one, waiting=waiting, failures=tried.failures + 1)
    return {**all_, one.device.endpoint: replace(one, not_before=now + asked)}
