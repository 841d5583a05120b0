"""A room's four screens, whichever server they talk to, and the account of what reached them."""

import asyncio
from abc import ABC, abstractmethod
from random import Random
from socket import SHUT_RDWR
from time import perf_counter

from aiohttp import ClientWebSocketResponse, WSMsgType

NAMES = ("Ann", "Bob", "Cleo", "Dev")
CLUES = ("whereas", "seldom", "perhaps", "albeit")
CARDS = 5
PATIENCE = 30  # seconds

_rng = Random(0)


class Failed(Exception):
    """A move was refused, lost or not delivered, so the figures would mean nothing."""


class Table(ABC):
    """Seat 0 is the Spectator. Every move raises the revision by one, which identifies it."""

    def __init__(self, sockets: list[ClientWebSocketResponse], rev: int) -> None:
        self.delays: list[float] = []  # from a move being sent to each other screen having it
        self.bytes = 0  # that its screens have been sent
        self._sockets = sockets
        self._first_rev = rev
        self._sent: list[tuple[int, float]] = []  # by whom, and when
        self._seen = [0] * len(sockets)
        self._unanswered: list[list[str]] = [[] for _ in sockets]
        self._settled = asyncio.Event()
        self._settled.set()
        self._readers = [asyncio.create_task(self._read(seat)) for seat in range(len(sockets))]

    @abstractmethod
    def encode(self, seat: int, name: str, card: int, slot: int, turn: int) -> str:
        """The message that places a card."""

    @abstractmethod
    async def hear(self, seat: int, message: str) -> None:
        """Call `saw` for a message that shows the table."""

    async def move(self) -> None:
        # Each card has one mover and a new turn every time, so no order makes a move a no-op.
        lap, card = divmod(len(self._sent), CARDS)
        seat, name = 1 + card % 3, _rng.randbytes(6).hex()
        message = self.encode(seat, name, card, _rng.randrange(4), (lap + 1) % 4)
        self._settled.clear()
        self._unanswered[seat].append(name)
        self._sent.append((seat, perf_counter()))
        await self._sockets[seat].send_str(message)

    def saw(self, seat: int, rev: int, ack: str | None) -> None:
        now, count = perf_counter(), rev - self._first_rev
        if not self._seen[seat] <= count <= len(self._sent):
            raise Failed(f"a screen was shown move {count} of {len(self._sent)}, out of order")
        news = self._sent[self._seen[seat] : count]
        self.delays += [now - at for sender, at in news if sender != seat]
        self._seen[seat] = count
        if ack is not None and ack != self._unanswered[seat].pop(0):
            raise Failed("a move was not acknowledged in its turn")
        if min(self._seen) == len(self._sent) and not any(self._unanswered):
            self._settled.set()

    async def settle(self) -> None:
        """Wait until every move is acknowledged, and on every screen."""
        try:
            async with asyncio.timeout(PATIENCE):
                await self._settled.wait()
        except TimeoutError:
            raise Failed(f"of {len(self._sent)} moves, the screens have {self._seen}") from None
        finally:
            for reader in self._readers:
                if reader.done():
                    reader.result()

    async def _read(self, seat: int) -> None:
        while (message := await self._sockets[seat].receive()).type is WSMsgType.TEXT:
            self.bytes += len(message.data)  # all of it is ASCII
            await self.hear(seat, message.data)
        raise Failed("the server closed a socket")

    async def cut_off(self) -> None:
        """As a phone that loses its network: the sockets end with no goodbye."""
        for socket in self._sockets:
            with socket.get_extra_info("socket").dup() as line:
                line.shutdown(SHUT_RDWR)
        await asyncio.wait(self._readers)

    async def close(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*self._readers, return_exceptions=True)
        for socket in self._sockets:
            await socket.close()
