"""One browser's socket, as a room sees it."""

import asyncio
import struct
import time
from dataclasses import dataclass

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from fourleaf.rooms.command import CommandId
from fourleaf.rooms.views.encoded import Views
from fourleaf.rules import Refusal
from fourleaf.server import wire

MAX_BACKLOG = 1024 * 1024
_CONTROL_FRAMES = 100  # pings and pongs in a row within a second; no rate limit sees them
_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A


@dataclass(slots=True, eq=False)
class Connection:
    """Writes frames straight to the transport, so that a broadcast never waits for anybody."""

    _socket: web.WebSocketResponse
    _transport: asyncio.Transport
    _build: str  # goes with the first view only
    wants_record: bool = True
    is_page: bool = False  # a page is sent news, and while cards move only what has changed
    told: int | None = None  # the number of the last news that it has had
    key: str | None = None
    is_watching: bool = False
    _views: Views | None = None  # those that it was last shown
    _moving: bytes = b""  # the part of its view that changes with the cards
    _whole: int = 0  # a digest of the rest
    _stamp: object = None
    _holding: bool = False
    _missed: Views | None = None
    _heard: float = 0.0
    _pulse: asyncio.TimerHandle | None = None

    async def receive(self) -> bytes | None:
        """The next message, or None once the socket has closed."""
        frames, since = 0, self._heard
        while frames < _CONTROL_FRAMES:
            kind, data, _ = await self._socket.receive()
            self._heard = time.monotonic()
            if kind is WSMsgType.TEXT:
                return str.encode(data)
            if kind is WSMsgType.BINARY:
                return bytes(data)
            if kind is WSMsgType.PING:
                self.send(data, _PONG)
            elif kind is not WSMsgType.PONG:
                return None
            frames, since = (frames + 1, since) if self._heard - since < 1 else (0, self._heard)
        return None

    def keep_alive(self, seconds: float) -> None:
        """Ping after so many quiet seconds, and give up after half as many again.

        aiohttp's own heartbeat does the same, but leaves each closed socket in a cycle.
        """
        if self._transport.is_closing():
            return
        later = asyncio.get_running_loop().call_later
        if (left := self._heard + seconds - time.monotonic()) > 0:
            self._pulse = later(left, self.keep_alive, seconds)
        else:
            self.send(b"", _PING)
            self._pulse = later(seconds / 2, self._expect_answer, seconds, self._heard)

    def _expect_answer(self, seconds: float, heard_before: float) -> None:
        if self._heard == heard_before:
            self._transport.abort()
        else:
            self.keep_alive(seconds)

    def show(self, views: Views, ack: bytes | None = None) -> None:
        """With `ack`, it is the answer to this socket's own command, and is always sent."""
        if self._holding:
            self._missed = views
            return
        key, moving = None if self.is_watching else self.key, views.moving
        is_new = has_news = self.is_page and self.told != views.told
        if views is not self._views:  # or else only `moving` can have changed
            before, self._stamp = self._stamp, views.stamp(key)
            if before and before == self._stamp and not has_news and ack is None:
                return
            whole, self._whole = self._whole, hash((views.own(key), views.fixed))
            self._views, is_new = views, has_news or whole != self._whole
        # A view that has not changed is not sent: even its timing would say that others type.
        if moving == self._moving and not is_new and ack is None:
            return
        self._moving = moving
        if self.is_page and moving and not is_new:
            self.send(b'{"type":"moved","view":{"table":{%b%b}' % (moving, ack or b""))
        else:
            view = views.whole(key, with_record=self.wants_record)
            if has_news:
                view, self.told = views.with_news(view, key, self.told), views.told
            build = b',"build":"%b"' % self._build.encode() if self._build else b""
            self.send(b'{"type":"view","view":%b%b%b}' % (view, build, ack or b""))
            self._build = ""

    def hold(self) -> None:
        """Keep views back during this socket's own command, so that its answer is one message."""
        self._holding = True

    def release(self) -> Views | None:
        missed, self._missed, self._holding = self._missed, None, False
        return missed

    def point(self, seat: int, card: int | None) -> None:
        self.send(msgspec.json.encode({"type": "point", "seat": seat, "card": card}))

    def refuse(self, refusal: Refusal, command_id: CommandId | None = None) -> None:
        ack = {} if command_id is None else {"ack": command_id}
        self.send(msgspec.json.encode({"type": "error", **wire.explain(refusal), **ack}))

    def dismiss(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self._close(WSCloseCode.POLICY_VIOLATION)

    def hang_up(self) -> None:
        self._close(WSCloseCode.GOING_AWAY)

    def _close(self, code: int) -> None:
        self.send(code.to_bytes(2), _CLOSE)
        self.let_go()

    def let_go(self) -> None:
        """Closing waits for what is unsent, which a peer that has stopped reading never takes."""
        if error := self._socket.exception():  # its frames would hold the socket in a cycle
            error.__traceback__ = error.__context__ = None
        if self._pulse:
            self._pulse.cancel()
        if not self._transport.is_closing():
            unsent = self._transport.get_write_buffer_size()
            (self._transport.abort if unsent else self._transport.close)()

    def send(self, data: bytes, opcode: int = _TEXT) -> None:
        transport, size = self._transport, len(data)
        if transport.is_closing() or self._socket.closed:
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG:
            transport.abort()  # it has stopped reading; it gets the latest view if it comes back
        elif size < 126:
            transport.write(struct.pack("!BB", opcode, size) + data)
        elif size < 65536:
            transport.write(struct.pack("!BBH", opcode, 126, size) + data)
        else:
            transport.write(struct.pack("!BBQ", opcode, 127, size) + data)
