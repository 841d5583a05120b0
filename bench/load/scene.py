"""A fresh server, on which one heavy request is staged."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager

from aiohttp import ClientSession, TCPConnector

from bench.load import processes
from bench.load.party import Party
from bench.load.tables import NAMES


class Scene(ExitStack):
    def __init__(self, http: ClientSession) -> None:
        super().__init__()
        self.http = http
        self.database = self.enter_context(processes.database_file())
        self._server = self.enter_context(ExitStack())
        self._parties: list[Party] = []
        self._start()

    def _start(self) -> None:
        self.url = self._server.enter_context(processes.fourleaf(self.database)).url
        for party in self._parties:
            party.url = self.url

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """The server starts again afterwards, with nothing in memory."""
        self._server.close()
        yield
        self._start()

    async def party(self, names: Sequence[str] = NAMES, **settings: object) -> Party:
        party = Party(self.http, self.url)
        await party.sit(names, **settings)
        self._parties.append(party)
        return party


@asynccontextmanager
async def new_scene() -> AsyncIterator[Scene]:
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        with Scene(http) as scene:
            yield scene
