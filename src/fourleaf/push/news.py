"""What is worth telling, to whom, how soon, and in what words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.languages import say
from fourleaf.pinboard.pins import Pin
from fourleaf.rooms.pinboard import CALL_LASTS
from fourleaf.rooms.state import Caller, Event, Room

Kind = Literal["guessing", "called", "pinned", "solved"]


class Pace(NamedTuple):
    """In seconds."""

    gather: float  # it waits this long for more
    gap: float  # and until this long after the device's last message
    lasts: float  # after this it is no longer worth telling


_MAX_WAITING = 50  # for one device
_WEEK = 7 * 86400
PACES: dict[Kind, Pace] = {
    "guessing": Pace(1, 20, 5 * 60),
    "called": Pace(1, 20, CALL_LASTS),
    "pinned": Pace(30, 10 * 60, _WEEK),
    "solved": Pace(30, 10 * 60, _WEEK),
}


class News(Struct, frozen=True):
    """One event, or a burst of one kind. It has no room for a clue, a score or a token."""

    kind: Kind
    at: float
    name: str = ""
    puzzle: str | None = None  # if it is all about one board
    count: int = 1

    @property
    def is_live(self) -> bool:
        return self.kind in ("guessing", "called")

    def seconds_left(self, now: float) -> float:
        return self.at + PACES[self.kind].lasts - now


class Addressed(NamedTuple):
    """News, and whom it is for."""

    news: News
    players: frozenset[int]  # the ids of those to tell
    if_hidden: frozenset[int] = frozenset()  # and of those to tell only where their page is hidden


def addressed(
    event: Event, room: Room, away: frozenset[int], by: Caller | None
) -> Addressed | None:
    """None if the event is not worth a notification. `away` has seats."""
    name = "" if event.by is None else room.members.by_id[event.by].name
    if event.kind == "solved" and event.who is not None:
        return Addressed(News("solved", room.updated, name, event.puzzle), frozenset([event.who]))
    if event.kind == "pinned" or event.kind == "called":
        others = frozenset(room.members.by_id) - {event.by}
        return Addressed(News(event.kind, room.updated, name, event.puzzle), others)
    if event.kind == "guessing" and room.game and not room.reveals.boards:
        movers = room.on_one_device(by.seat) if by and by.seat is not None else set()
        ids = {
            id_: seat in away for seat, id_ in enumerate(room.members.seats) if seat not in movers
        }
        absent = frozenset(id_ for id_ in ids if ids[id_])
        return Addressed(News("guessing", room.updated), absent, frozenset(ids) - absent)
    return None


def gathered(waiting: Sequence[News], news: News) -> tuple[News, ...]:
    """At most one of each kind for each board. A live game's news replaces its last."""
    kept = {(old.kind, old.puzzle): old for old in waiting if not (old.is_live and news.is_live)}
    if old := kept.get((news.kind, news.puzzle)):
        news = replace(old, count=old.count + news.count)
    kept[news.kind, news.puzzle] = news
    return tuple(kept.values())[-_MAX_WAITING:]


def still_holds(news: News, pin: Pin | None, readers: set[int]) -> bool:
    """Not once its board is taken down, or all who would read of a new board have solved it."""
    return pin is not None and not (news.kind == "pinned" and all(map(pin.is_open_to, readers)))


class Message(Struct, frozen=True):
    """What the service worker shows."""

    title: str
    body: str
    lang: str
    path: str  # from the game's own root
    tag: str  # on the device, a message takes the place of an earlier one with its tag


def message(room: Room, waiting: Sequence[News], lang: str) -> Message:
    """A line for each kind, the most pressing first."""
    lines = []
    for kind in PACES:
        if alike := [news for news in waiting if news.kind == kind]:
            count = sum(news.count for news in alike)
            key = f"push.{kind}{'_many' if count > 1 else ''}"
            lines.append(say(key, {"name": alike[0].name, "count": count}, lang))
    puzzle = waiting[0].puzzle if len(waiting) == 1 else None
    path = f"/r/{room.code}/pins/{puzzle}" if puzzle else f"/r/{room.code}"
    tag = f"{room.code} {'game' if all(news.is_live for news in waiting) else 'pinboard'}"
    return Message(room.settings.title or "Fourleaf", "\n".join(lines), lang, path, tag)
