"""A room played over HTTP: the slow way, for setting one up or for making a single request."""

from collections.abc import Sequence
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse
from msgspec.json import decode, encode

from bench.load.tables import CLUES, NAMES, Failed

Json = dict[str, Any]

PAGE = "?legends=0&news=0"  # no record, and only what has changed while cards move
PLAIN = ""  # whole views, as a program gets them


class Party:
    """It asks for views as the page does, unless `query` is changed."""

    def __init__(self, http: ClientSession, url: str) -> None:
        self.http = http
        self.url = url
        self.query = PAGE
        self.path = "/api/rooms"
        self.tokens: list[str] = []

    async def ask(
        self,
        method: str,
        route: str,
        body: bytes = b"",
        seat: int = 0,
        refusals: Sequence[int] = (),
    ) -> bytes:
        """The answer as it came: decoding a large one would hold up this process's other rooms."""
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"} if self.tokens else {}
        url = self.url + self.path + route
        async with self.http.request(method, url, data=body, headers=headers) as answer:
            if not answer.ok and answer.status not in refusals:
                raise Failed(f"{method} {route}: {await answer.text()}")
            return await answer.read()

    async def view(self) -> Json:
        return decode(await self.ask("GET", f"/view{self.query}"), type=Json)

    async def tell(self, seat: int, kind: str, **fields: object) -> bytes:
        command = encode({"type": kind, **fields})
        return await self.ask("POST", f"/commands{self.query}", command, seat)

    async def send(self, seat: int, kind: str, **fields: object) -> Json:
        return decode(await self.tell(seat, kind, **fields), type=Json)

    async def sit(self, names: Sequence[str] = NAMES, **settings: object) -> None:
        seats = [decode(await self.ask("POST", "", encode({"name": names[0]})))]
        self.path += f"/{seats[0]['room']}"
        for name in names[1:]:
            seats.append(decode(await self.ask("POST", "/seats", encode({"name": name}))))
        self.tokens = [seat["token"] for seat in seats]
        await self.send(0, "configure", **{"first": 0, "strictness": "relaxed", **settings})

    async def connect(self, seat: int, url: str) -> ClientWebSocketResponse:
        socket = await self.http.ws_connect(f"{url}{self.path}/ws{self.query}")
        await socket.send_json({"type": "hello", "token": self.tokens[seat]})
        await socket.receive_str()
        return socket

    async def deal(self) -> Json:
        """The first view of the guessing."""
        view = await self.send(0, "start")
        for seat in range(len(self.tokens)):
            view = await self.send(seat, "write", clues=CLUES, keep=True)
        return view

    async def finish(self, view: Json) -> None:
        while view["phase"] != "over":
            table = view["table"]
            seat, slots = table["decider"], table["slots"]
            if view["phase"] == "reveal":
                view = await self.send(seat, "next", rev=table["rev"])
            elif None in slots:
                spare = min({0, 1, 2, 3} - {laid["card"] for laid in slots if laid})
                view = await self.send(seat, "place", card=spare, slot=slots.index(None), turn=0)
            else:
                view = await self.send(seat, "check", rev=table["rev"])
