"""Four players on boardgame.io, who send what its own client does over Socket.IO."""

from collections.abc import Sequence
from random import Random
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse
from msgspec import Struct
from msgspec.json import Decoder, encode

from bench.load.tables import CLUES, NAMES, Failed, Table
from fourleaf import decks

_JOIN, _EVENT, _PING, _PONG = "40/clover,", "42/clover,", "2", "3"


class _Shown(Struct):
    rev: int


class _State(Struct):
    G: _Shown


class _Payload(Struct):
    args: tuple[int, int, int, int, str]


class _Action(Struct):
    payload: _Payload


class _Logged(Struct):
    action: _Action


_update = Decoder(tuple[str, str, _State, tuple[_Logged]])


class _RivalTable(Table):
    def __init__(self, sockets: list[ClientWebSocketResponse], match: str, keys: list[str]) -> None:
        super().__init__(sockets, 0)
        self._match = match
        self._keys = keys

    def encode(self, seat: int, name: str, card: int, slot: int, turn: int) -> str:
        mover = {"playerID": str(seat), "credentials": self._keys[seat]}
        payload = {"type": "place", "args": (card, slot, turn, 0, name), **mover}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return _event("update", action, self._seen[seat], self._match, str(seat))

    async def hear(self, seat: int, message: str) -> None:
        if message == _PING:
            await self._sockets[seat].send_str(_PONG)
        elif message.startswith(f'{_EVENT}["update"'):
            _, _, state, (logged,) = _update.decode(message.removeprefix(_EVENT))
            # It has no acknowledgement but the move's entry in the log that comes with an update.
            name = logged.action.payload.args[-1]
            self.saw(seat, state.G.rev, name if name in self._unanswered[seat] else None)


def _event(*parts: object) -> str:
    return _EVENT + encode(parts).decode()


async def seat_table(http: ClientSession, urls: Sequence[str]) -> Table:
    [url] = urls

    async def post(path: str, **body: object) -> Any:
        async with http.post(f"{url}/games/clover/{path}", json=body) as answer:
            answer.raise_for_status()
            return await answer.json()

    boards = [
        {"cards": b.cards, "clues": CLUES, "answer": [(p.card, p.turn) for p in b.answer]}
        for b in decks.deal(decks.builtin(), len(NAMES), 1, rng=Random())
    ]
    match = (await post("create", numPlayers=len(NAMES), setupData=boards))["matchID"]
    sockets, keys = [], []
    for seat, name in enumerate(NAMES):
        joined = await post(f"{match}/join", playerID=str(seat), playerName=name)
        keys.append(joined["playerCredentials"])
        socket = await http.ws_connect(f"{url}/socket.io/?EIO=4&transport=websocket")
        await socket.receive_str()
        await socket.send_str(_JOIN)
        await socket.receive_str()
        await socket.send_str(_event("sync", match, str(seat), keys[seat], len(NAMES)))
        if not (await socket.receive_str()).startswith(f'{_EVENT}["sync"'):
            raise Failed("boardgame.io did not seat a player")
        sockets.append(socket)
    return _RivalTable(sockets, match, keys)
