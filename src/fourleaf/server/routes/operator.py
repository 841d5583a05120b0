"""What whoever runs the server can do from their browser: invite, get in, and take a backup."""

import asyncio
import os
import sys
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Literal

from aiohttp import web
from msgspec import Struct

from fourleaf.live import operator
from fourleaf.people import tokens
from fourleaf.rooms.members import seats
from fourleaf.rooms.members.tokens import LetOwnerIn
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.call import Call, Done, route
from fourleaf.server.routes.rooms import Seated
from fourleaf.tunnel.keeper import State, Step, Trouble

MOST_LISTED = 50
System = Literal["windows", "mac", "linux"]
_SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "mac"}


class Proved(Struct):
    secret: str


@route("POST /api/operator")
async def prove(call: Call) -> Proved:
    return Proved(call.site.operator.redeem(call.token, call.now))


class Sharing(Struct):
    rev: int
    state: State
    step: Step | None
    trouble: Trouble | None
    system: System


class _After(Struct):
    after: int | None = None


@route("GET /api/operator/sharing")
async def sharing(call: Call) -> Sharing:
    """With `after`, it answers once `rev` is another, or after a while."""
    call.site.operator.require(call.token)
    tunnel, after = call.site.tunnel, call.query(_After).after
    await tunnel.wait_until(lambda: tunnel.rev != after)
    now, system = tunnel.progress, _SYSTEMS.get(sys.platform, "linux")
    return Sharing(tunnel.rev, now.state, now.step, now.trouble, system)


class Switch(Struct):
    on: bool


@route("PUT /api/operator/sharing")
async def switch_sharing(call: Call, asked: Switch) -> Done:
    call.site.operator.require(call.token)
    await (call.site.tunnel.start() if asked.on else call.site.tunnel.stop())
    return Done()


class RoomRow(Struct):
    room: str
    title: str
    names: list[str]
    updated: float


class RoomRows(Struct):
    rooms: list[RoomRow]


@route("GET /api/operator/rooms")
async def rooms(call: Call) -> RoomRows:
    """The latest first, without those in which nothing was ever done."""
    call.site.operator.require(call.token)
    rows = [
        RoomRow(room.code, room.settings.title, [p.name for p in seats.seated(room)], room.updated)
        async for _, room in operator.each_room(call.store)
        if not isinstance(room, Refusal) and (not room.is_empty or room.members.lock)
    ]
    return RoomRows(sorted(rows, key=lambda row: -row.updated)[:MOST_LISTED])


@route("POST /api/operator/rooms/{room}", status=201)
async def enter(call: Call) -> Seated:
    call.site.operator.require(call.token)
    live, token = await call.room(), tokens.new_token()
    await live.run(LetOwnerIn(tokens.key_of(token)))
    return Seated(live.room.code, token)


@route("GET /api/operator/backup")
async def backup(call: Call) -> web.Response:
    """Made by `fourleaf backup`, in a process of its own, so that no game waits for it."""
    call.site.operator.require(call.token)
    with TemporaryDirectory() as folder:
        target = Path(folder) / "fourleaf.db"
        environment = {**os.environ, "FOURLEAF_DB": call.site.options.database}
        command = sys.executable, "-m", "fourleaf", "backup", target
        copying = await asyncio.create_subprocess_exec(*command, env=environment, stdout=DEVNULL)
        if await copying.wait():
            raise Refusal("internal")  # it has said why, in the server's own window
        data = await asyncio.to_thread(target.read_bytes)
    return wire.download(data, "application/vnd.sqlite3", "fourleaf-backup.db")
