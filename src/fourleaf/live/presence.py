"""Who is at the table. Presence is no part of a room's state: it is worked out from contact."""

from collections.abc import Set

from fourleaf.live.timings import Timings
from fourleaf.rooms.game import waiting
from fourleaf.rooms.state import Room
from fourleaf.storage.peers import Attendance


class Presence:
    """Each table here maps a player's id to the time until which they are present."""

    __slots__ = ("_expected", "_presumed", "_requested", "_timings", "elsewhere")

    def __init__(self, timings: Timings) -> None:
        self.elsewhere: dict[int, float] = {}  # on other servers
        self._timings = timings
        self._requested: dict[int, float] = {}
        self._expected: dict[int, float] = {}
        self._presumed: dict[int, float] = {}  # only this server's guess, so never passed on

    def presume(self, room: Room, now: float) -> None:
        """After a restart, players get time to reconnect before the game goes on without them."""
        until = min(room.updated, now) + self._timings.request
        if room.game:
            until = max(until, now + self._timings.grace)
        if until > now:
            self._presumed = {player.id: until for player in room.players}

    def request(self, player: int, now: float) -> None:
        self._requested[player] = now + self._timings.request

    def join(self, player: int, now: float) -> None:
        self._expected[player] = now + self._timings.request

    def connect(self, player: int) -> None:
        self._expected.pop(player, None)
        self._presumed.pop(player, None)

    def disconnect(self, player: int, now: float) -> None:
        self._expected[player] = now + self._timings.grace

    def shift(self, seconds: float) -> None:
        """The clock has jumped."""
        for table in (self._requested, self._expected, self._presumed):
            table.update({player: until + seconds for player, until in table.items()})

    def hear(self, elsewhere: dict[int, float]) -> None:
        self.elsewhere = elsewhere
        for player in elsewhere:
            self._presumed.pop(player, None)

    def last_seen(self) -> float:
        tables = (self._requested, self._expected, self._presumed, self.elsewhere)
        return max((until for table in tables for until in table.values()), default=0)

    def attendance(self, room: Room, connected: Set[int]) -> Attendance:
        """What this server knows at first hand."""
        known: Attendance = {}
        for id_ in room.members.seats:
            until = max(self._requested.get(id_, 0), self._expected.get(id_, 0))
            if until or id_ in connected:
                known[id_] = None if id_ in connected else until
        return known

    def away(
        self, room: Room, connected: Set[int], now: float
    ) -> tuple[frozenset[int], float | None]:
        """The seats that are away, and when the next one would be if nothing else happened."""
        away = waiting.unanswering(room, now)
        lapses = [at for at in room.members.nudged.values() if 0 < at - now <= waiting.TO_ANSWER]
        tables = (self._requested, self._expected, self._presumed, self.elsewhere)
        for seat, player in enumerate(room.players):
            if player.standing != "seated":
                away.add(seat)
            elif player.id not in connected and not player.bot:
                until = max(table.get(player.id, 0) for table in tables)
                if until > now:
                    lapses.append(until)
                else:
                    away.add(seat)
        return frozenset(away), min(lapses, default=None)
