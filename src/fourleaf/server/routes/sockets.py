"""The WebSocket route: a hello, then commands."""

import asyncio

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder, encode

from fourleaf.live.room import LiveRoom
from fourleaf.people import tokens
from fourleaf.rooms.command import CommandId, Sent
from fourleaf.rooms.decide import AnySent
from fourleaf.rooms.game.guessing import Point
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.call import Call, route
from fourleaf.server.connection import Connection
from fourleaf.server.routes.rooms import ViewQuery
from fourleaf.server.site import Site

_FLOOD = 100  # messages in a row over the rate limit, after which the socket is closed
_TURN = 32  # messages after which a socket with more waiting lets the others have a go


class _Hello(Struct, tag="hello"):
    token: str | None = None
    watch: bool = False


class _Ping(Struct, tag="ping"):
    """Browsers can't send a ping frame, and they need to notice a dead connection too."""


class _AnyCommand(Struct):
    id: CommandId | None = None


_hello, _any_command = Decoder(_Hello), Decoder(_AnyCommand)
_message: Decoder[Sent | _Ping] = Decoder(AnySent | _Ping)


@route("GET /api/rooms/{room}/ws")
async def serve_socket(call: Call) -> web.StreamResponse:
    site, request, address, asked = call.site, call.request, call.address, call.query(ViewQuery)
    # Compression would multiply each socket's memory several times over.
    limit = wire.MAX_MESSAGE + 1
    socket = web.WebSocketResponse(compress=False, autoping=False, max_msg_size=limit, timeout=1)
    if request.transport is None or not socket.can_prepare(request):
        raise Refusal("malformed", why="this route takes a WebSocket")
    connection = Connection(socket, request.transport, site.assets.build, told=asked.told)
    connection.wants_record, connection.is_page = asked.legends != "0", asked.news is not None
    with site.limits.socket_from(address):
        await socket.prepare(request)
        try:
            await _hear_hello(site, connection)
            connection.keep_alive(site.options.heartbeat_seconds)
            call.key = connection.key
            live = await call.room()
            if connection.key and not connection.is_watching:
                await live.arrive(connection.key)
            live.attach(connection)
        except Exception as error:
            connection.refuse(site.refusal_for(error))
        else:
            try:
                await site.hub.attend(live)
                await _converse(site, live, connection, address)
            finally:
                live.detach(connection)
            await site.hub.attend(live)
        await socket.close(drain=False)
        connection.let_go()
    return socket


async def _hear_hello(site: Site, connection: Connection) -> None:
    site.arriving.add(connection)
    try:
        async with asyncio.timeout(site.options.hello_seconds):
            data = await connection.receive()
    except TimeoutError:
        raise Refusal("no_hello") from None
    finally:
        site.arriving.discard(connection)
    if data is None:
        raise Refusal("no_hello")
    hello = wire.decode(data, _hello)
    if hello.token is None and not hello.watch:
        raise Refusal("bad_token")
    connection.key = None if hello.token is None else tokens.key_of(hello.token)
    connection.is_watching = hello.watch


async def _converse(site: Site, live: LiveRoom, connection: Connection, address: str) -> None:
    heard = flood = 0
    while flood < _FLOOD and (data := await connection.receive()) is not None:
        try:
            site.limits.commands.spend(connection.key or id(connection))
            await _obey(site, live, connection, data, address)
            flood = 0
        except Exception as error:
            if missed := connection.release():
                connection.show(missed)
            refusal = site.refusal_for(error)
            connection.refuse(refusal, _id_of(data))
            flood += refusal.code == "slow_down"
        if not (heard := heard + 1) % _TURN:
            await asyncio.sleep(0)


async def _obey(
    site: Site, live: LiveRoom, connection: Connection, data: bytes, address: str
) -> None:
    command = wire.decode(data, _message)
    if isinstance(command, _Ping):
        connection.send(b'{"type":"pong"}')
        return
    if connection.key is None or connection.is_watching:
        raise Refusal("bad_token")
    connection.hold()
    await site.submit(live, connection.key, command, address)
    missed = connection.release()
    if missed or command.id is not None or not isinstance(command, Point):
        ack = b"" if command.id is None else b',"ack":' + encode(command.id)
        # A crowd's views come in rounds, so one that was held back may be from before the command.
        connection.show(missed if missed and not live.room.is_crowd else live.views(), ack)


def _id_of(data: bytes) -> CommandId | None:
    try:
        return wire.decode(data, _any_command).id
    except Refusal:
        return None
