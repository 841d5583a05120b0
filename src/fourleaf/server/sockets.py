"""The WebSocket route: a hello, then commands."""

import asyncio

from aiohttp import WSMsgType, web
from msgspec import Struct
from msgspec.json import Decoder

from fourleaf.rooms import codes
from fourleaf.rooms.commands import Command, CommandId, Point
from fourleaf.rooms.live import LiveRoom
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.connection import Connection
from fourleaf.server.site import SITE

routes = web.RouteTableDef()


class _Hello(Struct, tag="hello"):
    token: str | None = None
    watch: bool = False


class _Ping(Struct, tag="ping"):
    """Browsers can't send a ping frame, and they need to notice a dead connection too."""


class _AnyCommand(Struct):
    id: CommandId | None = None


_hello, _any_command = Decoder(_Hello), Decoder(_AnyCommand)
_message: Decoder[Command | _Ping] = Decoder(Command | _Ping)
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


@routes.get("/api/rooms/{room}/ws")
async def serve_socket(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    # Compression would multiply each socket's memory several times over.
    socket = web.WebSocketResponse(
        compress=False,
        heartbeat=site.options.heartbeat_seconds,
        max_msg_size=wire.MAX_MESSAGE + 1,
        timeout=1,
    )
    if request.transport is None or not socket.can_prepare(request):
        raise Refusal("malformed", why="this route takes a WebSocket")
    connection = Connection(socket, request.transport, site.assets.build)
    await socket.prepare(request)
    try:
        async with asyncio.timeout(site.options.hello_seconds):
            connection.key = await _hear_hello(socket)
        live = await site.room(request)
        live.attach(connection)
    except TimeoutError:
        connection.refuse(Refusal("no_hello"))
    except Exception as error:
        connection.refuse(wire.refusal_for(error))
    else:
        try:
            while (message := await socket.receive()).type in _DATA:
                await _hear(live, connection, _as_bytes(message.data))
        finally:
            live.detach(connection)
    await socket.close()
    return socket


def _as_bytes(data: str | bytes) -> bytes:
    return data.encode() if isinstance(data, str) else data


async def _hear_hello(socket: web.WebSocketResponse) -> str | None:
    message = await socket.receive()
    if message.type not in _DATA:
        raise Refusal("no_hello")
    hello = wire.decode(_as_bytes(message.data), _hello)
    if hello.token is None and not hello.watch:
        raise Refusal("bad_token")
    return None if hello.token is None else codes.key_of(hello.token)


async def _hear(live: LiveRoom, connection: Connection, data: bytes) -> None:
    try:
        command = wire.decode(data, _message)
        if isinstance(command, _Ping):
            return connection.send(b'{"type":"pong"}')
        if connection.key is None:
            raise Refusal("bad_token")
        connection.hold()
        await live.submit(connection.key, command)
    except Exception as error:
        if view := connection.release():
            connection.show(view)
        return connection.refuse(wire.refusal_for(error), _id_of(data))
    view = connection.release()
    if view or command.id is not None or not isinstance(command, Point):
        connection.acknowledge(view or live.view(connection.key), command.id)
    return None


def _id_of(data: bytes) -> CommandId | None:
    try:
        return wire.decode(data, _any_command).id
    except Refusal:
        return None
