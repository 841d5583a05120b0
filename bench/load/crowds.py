"""The trial of a crowd: what each solver costs, and how soon every screen has the reveal."""

import asyncio
from collections.abc import Callable, Sequence
from secrets import token_hex
from statistics import median
from time import perf_counter
from typing import NamedTuple

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector
from msgspec.json import decode, encode

from bench.load import processes
from bench.load.party import PAGE, Json, Party
from bench.load.results import Bound, Effort, Figures, spread
from bench.load.tables import CLUES, PATIENCE, Failed
from bench.load.waits import watch
from bench.measuring import print_table

_FEW, _MANY = 20, 200
_LOCKING_IN = 1.5  # seconds over which the solvers' layouts are sent
_LAYOUT = [{"card": card, "turn": 0} for card in range(4)]


class _Screen:
    """Keeps only the latest message, undecoded: this one process reads for every phone."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket, self.latest, self.bytes = socket, "", 0

    async def until(self, text: str) -> float:
        """Reads until a message has this in it, and returns the time."""
        while text not in self.latest:
            self.latest = await self.socket.receive_str(timeout=PATIENCE)
            self.bytes += len(self.latest.encode())
            if self.latest.startswith('{"type":"error"'):
                raise Failed(self.latest)
        return perf_counter()

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_str(encode({"type": kind, "id": token_hex(6), **fields}).decode())


class _Run(NamedTuple):
    locked_in: float  # ms from the first layout's being sent until every screen has the close
    reveal: float  # ms from the last layout's being sent until every screen has the reveal
    cpu: float  # the server's, in microseconds for each solver
    bytes: float  # to all screens, for each solver


class _Crowd:
    """A presenter, a big screen, and solvers who have all written."""

    def __init__(self, party: Party, screens: Sequence[_Screen]) -> None:
        self._party, self._screens = party, screens

    @classmethod
    async def gather(cls, http: ClientSession, url: str, size: int) -> "_Crowd":
        party = Party(http, url)
        await party.sit(["Presenter"], mode="crowd")
        await party.tell(0, "take_part", role="presenter")
        for n in range(size):
            seated = await party.ask("POST", "/seats", encode({"name": f"Solver {n}"}))
            party.tokens.append(decode(seated)["token"])
        sockets = [await party.connect(seat, url) for seat in range(size + 1)]
        sockets.append(await http.ws_connect(f"{url}{party.path}/ws{PAGE}"))
        await sockets[-1].send_json({"type": "hello", "watch": True})
        await party.tell(0, "start")
        for seat in range(1, size + 1):
            await party.tell(seat, "write", clues=CLUES, keep=True)
        crowd = cls(party, [_Screen(socket) for socket in sockets])
        await crowd._everywhere('"phase":"guessing"')
        return crowd

    async def _everywhere(self, text: str) -> float:
        return max(await asyncio.gather(*(screen.until(text) for screen in self._screens)))

    async def play_board(self, cpu: Callable[[], float]) -> _Run:
        """Both attempts, the reveal, and the next board's arrival."""
        solvers, sent_before = len(self._screens) - 2, sum(s.bytes for s in self._screens)
        first, _ = await self._attempt('"attempt":2')
        second, reveal = await self._attempt('"phase":"reveal"')
        await self._screens[0].send("next", rev=self._table()["rev"])
        await self._everywhere('"phase":"guessing"')
        sent = sum(screen.bytes for screen in self._screens) - sent_before
        return _Run(max(first, second) * 1e3, reveal * 1e3, cpu() / solvers * 1e6, sent / solvers)

    def _table(self) -> Json:
        return decode(self._screens[0].latest, type=Json)["view"]["table"]  # type: ignore[no-any-return]

    async def _attempt(self, closed: str) -> tuple[float, float]:
        """Seconds from the first layout, and from the last, until every screen has the close."""
        solvers = [screen for screen in self._screens if '"try"' in screen.latest]
        round_, start = self._table()["round"], perf_counter()
        arrival = asyncio.create_task(self._everywhere(closed))
        for n, solver in enumerate(solvers, 1):
            await asyncio.sleep(start + _LOCKING_IN * n / len(solvers) - perf_counter())
            await solver.send("try", layout=_LAYOUT, round=round_)
        last = perf_counter()
        return await arrival - start, await arrival - last


async def _run(size: int) -> tuple[float, ...]:
    """A `_Run`; the CPU for each to join and write; and another room's longest wait, in views."""
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        with processes.fourleaf() as server:
            other = Party(http, server.url)
            await other.sit()
            await other.deal()  # so that the referee's lexicon is read before the stopwatch starts
            cpu = processes.stopwatch([server.pid])
            crowd = await _Crowd.gather(http, server.url, size)
            gathering = cpu() / size * 1e6
            run = await crowd.play_board(processes.stopwatch([server.pid]))

            async def another_lesson() -> None:
                await (await _Crowd.gather(http, server.url, size)).play_board(cpu)

            return (*run, gathering, (await watch(other, another_lesson, moves=False)).in_views)


async def crowd_of_200(effort: Effort) -> Figures:
    rows = [["Solvers", "all locked in, ms", "reveal, ms", "CPU each, µs", "bytes each"]]
    rows[0] += ["CPU to join and write, µs", "another room's wait, views"]
    medians = {}
    for size in (_FEW, _MANY):
        columns = list(zip(*[await _run(size) for _ in range(effort.runs)], strict=True))
        rows.append([str(size), *map(spread, columns)])
        medians[size] = [median(column) for column in columns]
    print_table(rows)
    (locked_in, reveal, cpu, sent, gathering, wait), few = medians[_MANY], medians[_FEW]
    return {
        Bound("200 solvers lock in", 2000, "ms"): locked_in,
        Bound("every screen of a crowd has the reveal", 1000, "ms"): reveal,
        Bound("another room's wait behind a crowd", 100, "views"): wait,
        Bound("CPU for each solver at 200, against 20", 2): cpu / few[2],
        Bound("CPU for each to join and write at 200, against 20", 2): gathering / few[4],
        Bound("bytes for each solver at 200, against 20", 2): sent / few[3],
    }
