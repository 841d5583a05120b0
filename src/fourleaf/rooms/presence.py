"""Who is at the table. Presence is never stored with the room: it is worked out from contact."""

from collections.abc import Iterable
from dataclasses import dataclass

from fourleaf.rooms.state import Room


@dataclass(frozen=True, slots=True)
class Timings:
    """In seconds."""

    request: float = 60  # a player counts as present for this long after an HTTP request
    grace: float = 8  # and for this long after their socket closes, so that a reload is no event
    bot_pace: float = 0.9  # between the cards that a bot lays


class Presence:
    __slots__ = ("_expected", "_requested", "_timings")

    def __init__(self, timings: Timings) -> None:
        self._timings = timings
        self._requested: dict[int, float] = {}  # player id: present until
        self._expected: dict[int, float] = {}

    def presume(self, room: Room, now: float) -> None:
        """After a restart, players get time to reconnect before the game goes on without them."""
        until = room.updated + self._timings.request
        if room.running:
            until = max(until, now + self._timings.grace)
        if until > now:
            self._expected = {player.id: until for player in room.players}

    def request(self, player: int, now: float) -> None:
        self._requested[player] = now + self._timings.request

    def join(self, player: int, now: float) -> None:
        self._expected[player] = now + self._timings.request

    def connect(self, player: int) -> None:
        self._expected.pop(player, None)

    def disconnect(self, player: int, now: float) -> None:
        self._expected[player] = now + self._timings.grace

    def away(
        self, room: Room, connected: Iterable[int | None], now: float
    ) -> tuple[frozenset[int], float | None]:
        """The seats that are away, and when the next one would be if nothing else happened."""
        sockets = set(connected)
        away, lapses = set(), []
        for seat, player in enumerate(room.players):
            if player.gone:
                away.add(seat)
            elif player.id not in sockets and not player.bot:
                until = max(self._requested.get(player.id, 0), self._expected.get(player.id, 0))
                if until > now:
                    lapses.append(until)
                else:
                    away.add(seat)
        return frozenset(away), min(lapses, default=None)
