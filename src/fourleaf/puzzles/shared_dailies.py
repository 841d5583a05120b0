"""The daily results that a room's players choose to show each other."""

from contextlib import suppress
from datetime import date

from msgspec import Struct
from msgspec.json import decode, encode

from fourleaf.storage.contract import Conflict, Document, Store, room_folder


class DailyResult(Struct, frozen=True):
    name: str
    points: int
    lang: str


async def share(
    store: Store, now: float, room: str, day: date, player: int, result: DailyResult | None
) -> list[DailyResult]:
    """Shows this player's result, or with None takes it back. Gives everybody's, in no ranking."""
    folder = room_folder(room, "dailies")
    while True:
        stored = await store.document(folder, str(day))
        before = decode(stored.body, type=dict[int, DailyResult]) if stored else {}
        after = {id_: shown for id_, shown in {**before, player: result}.items() if shown}
        with suppress(Conflict):
            if after != before:
                version = stored.version + 1 if stored else 0
                await store.put(Document(folder, str(day), version, now, encode(after)))
            return [after[id_] for id_ in sorted(after)]
