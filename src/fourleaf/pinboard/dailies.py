"""The daily results that a room's members choose to show each other."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.live.room import LiveRoom
from fourleaf.pinboard.pins import keeper, name_of
from fourleaf.rooms.pinboard import AnnouncePin, TouchPin
from fourleaf.rooms.state import Caller
from fourleaf.storage.documents import MONTH, Folder
from fourleaf.storage.store import Store, room_folder


class DailyResult(Struct, frozen=True):
    name: str
    points: int
    lang: str


async def share(
    store: Store, live: LiveRoom, day: date, caller: Caller, result: DailyResult | None
) -> list[DailyResult]:
    """Shows this member's result, or with None takes it back. Gives everybody's, in no ranking."""
    changed = False

    def shared(before: dict[int, DailyResult] | None) -> dict[int, DailyResult] | None:
        nonlocal changed
        after = {**(before or {}), caller.member.id: result}
        kept = {id_: shown for id_, shown in after.items() if shown}
        changed = kept != (before or {})
        return kept or None if changed else before

    folder = Folder(store, room_folder(live.room.code, "dailies"), dict[int, DailyResult], MONTH)
    results = await folder.update(str(day), shared) or {}
    for command in (TouchPin(), AnnouncePin("")) if changed else ():
        await live.run(command, lambda room: keeper(room, caller.key))
    return [replace(shown, name=name_of(live.room, id_)) for id_, shown in sorted(results.items())]
