"""From format 2, and so from format 1, whose rooms have the same shape with fewer fields.

It works on plain JSON, and imports nothing of today's rooms: those may change, and this may not.
"""

import asyncio
from typing import Any

import msgspec
from msgspec.json import decode, encode

from fourleaf.storage.contract import Transaction
from fourleaf.storage.upgrades.format_2_rooms import Json, converted, replayed

_DAY = 24 * 3600
_DOCUMENTS = f"""
    INSERT INTO documents SELECT folder, name, version, at, body, CASE
        WHEN keep THEN NULL WHEN folder = 'keyrings' THEN {400 * _DAY} ELSE {30 * _DAY}
    END FROM old_documents WHERE length(body) > 0
"""
_BODIES = "SELECT name, body FROM documents WHERE folder = $1"
_NEW_BODY = "UPDATE documents SET body = $3 WHERE folder = $1 AND name = $2"
_UNREADABLE = (msgspec.MsgspecError, LookupError, TypeError, ValueError, AttributeError)


async def upgrade(db: Transaction) -> None:
    """Fills the new tables from `old_rooms`, `old_moves` and `old_documents`."""
    await db.change(_DOCUMENTS)
    sql = "SELECT folder, name, at, body FROM documents WHERE folder LIKE 'short-codes/%'"
    for folder, name, at, body in await db.fetch(sql):
        await db.change(_NEW_BODY, folder, name, encode({"of": body.decode(), "shown": at}))
    for (code,) in await db.fetch("SELECT code FROM old_rooms"):
        await _upgrade_room(db, code)
        await asyncio.sleep(0)


async def _upgrade_room(db: Transaction, code: str) -> None:
    [(version, snapshot)] = await db.fetch(
        "SELECT version, snapshot FROM old_rooms WHERE code = $1", code
    )
    moves = await db.fetch("SELECT version, patch FROM old_moves WHERE code = $1 ORDER BY 1", code)
    try:
        old = replayed([snapshot, *(patch for _, patch in moves)])
        legends = await _upgrade_legends(db, code, old.get("last_legend"))
        body = encode(converted(old, await _names_in_documents(db, code), *legends))
        await _upgrade_subscriptions(db, f"rooms/{code}/subscriptions")
        version, moves = old.get("version", version), []
    except _UNREADABLE:
        body = snapshot  # a damaged room stays damaged, and keeps no other from opening
    await db.change(f"INSERT INTO rooms VALUES ($1, $2, {30 * _DAY}, $3)", code, version, body)
    for number, patch in moves:
        await db.change("INSERT INTO moves VALUES ($1, $2, $3)", code, number, patch)


async def _upgrade_legends(
    db: Transaction, code: str, last: int | None
) -> tuple[Json | None, list[Json]]:
    """Gives each game's entry its boards' writers. Returns the last game's entry and boards."""
    found: tuple[Json | None, list[Json]] = None, []
    sql = "SELECT number, legend, recap FROM legends WHERE code = $1 AND recap IS NOT NULL"
    for number, body, recap in await db.fetch(sql, code):
        boards = decode(recap)["boards"]
        legend = decode(body) | {"writers": [board["writer"] for board in boards]}
        sql = "UPDATE legends SET legend = $3 WHERE code = $1 AND number = $2"
        await db.change(sql, code, number, encode(legend))
        found = (legend, boards) if number == last else found
    return found


async def _names_in_documents(db: Transaction, code: str) -> dict[int, str]:
    """Those whom only pins and dailies may still remember, by id."""
    names: dict[int, str] = {}
    for _, body in await db.fetch(f"{_BODIES} ORDER BY at", f"rooms/{code}/dailies"):
        names |= {int(id_): result["name"] for id_, result in decode(body).items()}
    for _, body in await db.fetch(f"{_BODIES} ORDER BY at", f"rooms/{code}/pins"):
        pin: Any = decode(body)
        names[pin["writer"]] = pin["puzzle"]["writer"] or names.get(pin["writer"], "")
        names |= {int(id_): tried["play"]["name"] for id_, tried in pin.get("tries", {}).items()}
    return names


async def _upgrade_subscriptions(db: Transaction, folder: str) -> None:
    for name, body in await db.fetch(_BODIES, folder):
        listed = [{"keys": [one.pop("key")], **one} for one in decode(body)]
        await db.change(_NEW_BODY, folder, name, encode(listed))
