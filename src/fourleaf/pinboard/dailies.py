"""The daily results that a room's players choose to show each other."""

from datetime import date

from msgspec import Struct

from fourleaf.storage.documents import MONTH, Folder
from fourleaf.storage.store import Store, room_folder


class DailyResult(Struct, frozen=True):
    name: str
    points: int
    lang: str


async def share(
    store: Store, room: str, day: date, player: int, result: DailyResult | None
) -> list[DailyResult]:
    """Shows this player's result, or with None takes it back. Gives everybody's, in no ranking."""

    def shared(before: dict[int, DailyResult] | None) -> dict[int, DailyResult] | None:
        after = {id_: shown for id_, shown in {**(before or {}), player: result}.items() if shown}
        return before if after == before else after or None

    folder = Folder(store, room_folder(room, "dailies"), dict[int, DailyResult], MONTH)
    return [shown for _, shown in sorted((await folder.update(str(day), shared) or {}).items())]
