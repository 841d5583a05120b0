"""Four players on Fourleaf, who use the public protocol as the page does."""

from collections.abc import Sequence

from aiohttp import ClientSession, ClientWebSocketResponse
from msgspec import Struct
from msgspec.json import Decoder, decode, encode

from bench.load.party import PAGE, Json, Party
from bench.load.tables import NAMES, Failed, Table
from fourleaf.rooms.user_text import MAX_CHAT


class _Shown(Struct):
    rev: int


class _View(Struct):
    table: _Shown


class _Message(Struct):
    view: _View | None = None
    ack: str | None = None


_message = Decoder(_Message)


class _FourleafTable(Table):
    def __init__(self, sockets: list[ClientWebSocketResponse], view: Json) -> None:
        super().__init__(sockets, view["table"]["rev"])
        # The page also sends `seen`, but that would refuse moves that overtake each other.
        self._meant = {"game": view["game"], "round": view["table"]["round"], "agreed": 0}

    def encode(self, seat: int, name: str, card: int, slot: int, turn: int) -> str:
        move = {"card": card, "slot": slot, "turn": turn, **self._meant, "id": name}
        return encode({"type": "place", **move}).decode()

    async def hear(self, seat: int, message: str) -> None:
        heard = _message.decode(message)
        if heard.view is None:
            raise Failed(message)
        self.saw(seat, heard.view.table.rev, heard.ack)


async def seat_table(
    http: ClientSession, urls: Sequence[str], *, games: int = 0, chat: int = 0, query: str = PAGE
) -> Table:
    """A room that has finished `games` and is guessing again. Its seats take `urls` in turn."""
    party = Party(http, urls[0])
    party.query = query
    await party.sit()
    for line in range(chat):
        await party.tell(0, "chat", text=f"{line} ".ljust(MAX_CHAT, "x"))
    for _ in range(games):
        await party.finish(await party.deal())
    if games and len(decode(await party.ask("GET", "/legends"))["legends"]) != games:
        raise Failed("a finished game is missing from the record")
    view = await party.deal()
    sockets = [await party.connect(seat, urls[seat % len(urls)]) for seat in range(len(NAMES))]
    return _FourleafTable(sockets, view)
