"""Four players on Fourleaf, who use the public protocol as a browser does."""

from collections.abc import Sequence
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse
from msgspec import Struct
from msgspec.json import Decoder, decode, encode

from bench.load.tables import CLUES, NAMES, Failed, Table

Json = dict[str, Any]


class _Shown(Struct):
    rev: int


class _View(Struct):
    table: _Shown


class _Message(Struct):
    view: _View | None = None
    ack: str | None = None


_message = Decoder(_Message)


class _FourleafTable(Table):
    def __init__(self, sockets: list[ClientWebSocketResponse], table: Json) -> None:
        super().__init__(sockets, table["rev"])
        self._round = table["round"]

    def encode(self, seat: int, name: str, card: int, slot: int, turn: int) -> str:
        move = {"card": card, "slot": slot, "turn": turn, "round": self._round, "id": name}
        return encode({"type": "place", **move}).decode()

    async def hear(self, seat: int, message: str) -> None:
        heard = _message.decode(message)
        if heard.view is None:
            raise Failed(message)
        self.saw(seat, heard.view.table.rev, heard.ack)


class _Party:
    """The slow way to play, for setting a room up. Nobody's socket is open meanwhile."""

    def __init__(self, http: ClientSession, url: str) -> None:
        self._http = http
        self._url = url
        self.path = "/api/rooms"
        self.tokens: list[str] = []

    async def _post(self, path: str, body: Json, token: str = "") -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self._http.post(self._url + path, json=body, headers=headers) as answer:
            if not answer.ok:
                raise Failed(await answer.text())
            return decode(await answer.read(), type=Json)

    async def _send(self, seat: int, kind: str, **fields: object) -> Json:
        return await self._post(
            f"{self.path}/commands", {"type": kind, **fields}, self.tokens[seat]
        )

    async def sit(self) -> None:
        host = await self._post(self.path, {"name": NAMES[0]})
        self.path += f"/{host['room']}"
        guests = [await self._post(f"{self.path}/seats", {"name": name}) for name in NAMES[1:]]
        self.tokens = [seat["token"] for seat in (host, *guests)]
        await self._send(0, "configure", first=0, strictness="relaxed")

    async def deal(self) -> Json:
        """The first view of the guessing."""
        view = await self._send(0, "start")
        for seat in range(len(NAMES)):
            view = await self._send(seat, "write", clues=CLUES, keep=True)
        return view

    async def finish(self, view: Json) -> Json:
        while view["phase"] != "over":
            table = view["table"]
            seat, slots = table["decider"], table["slots"]
            if view["phase"] == "reveal":
                view = await self._send(seat, "next", rev=table["rev"])
            elif None in slots:
                spare = min({0, 1, 2, 3} - {laid["card"] for laid in slots if laid})
                view = await self._send(seat, "place", card=spare, slot=slots.index(None), turn=0)
            else:
                view = await self._send(seat, "check", rev=table["rev"])
        return view


async def seat_table(http: ClientSession, urls: Sequence[str], games: int = 0) -> Table:
    """A room that has finished `games` and is guessing again. Its seats take `urls` in turn."""
    party = _Party(http, urls[0])
    await party.sit()
    for played in range(games):
        if len((await party.finish(await party.deal()))["legends"]) != played + 1:
            raise Failed("a finished game is missing from the record")
    table = (await party.deal())["table"]
    sockets = []
    for seat, token in enumerate(party.tokens):
        socket = await http.ws_connect(f"{urls[seat % len(urls)]}{party.path}/ws")
        await socket.send_json({"type": "hello", "token": token})
        await socket.receive_str()
        sockets.append(socket)
    return _FourleafTable(sockets, table)
