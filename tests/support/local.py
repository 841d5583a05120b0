"""A room without a server: the same commands and views, with the clock and presence in hand."""

import json
from random import Random

import msgspec
from fourleaf.rooms.commands import Command
from fourleaf.rooms.timers import time_up

from fourleaf.rooms import claims, ownership, seats, stalls
from fourleaf.rooms.decide import decide
from fourleaf.rooms.record.legends import NO_RECORD, Record
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rooms.views.encoded import Views, with_record
from fourleaf.rules import Refusal
from tests.support.client import Play, Refused, seat

NOON = 1_750_075_200.0  # 2025-06-16T12:00:00Z

_command = msgspec.json.Decoder(Command)


def command(kind, /, **fields):
    return _command.decode(json.dumps({"type": kind, **fields}))


class LocalPlayer:
    def __init__(self, table, key, id):
        self.table, self.key, self.id = table, key, id

    @property
    def seat(self):
        return self.table.room.seat_for(self.key)

    def view(self):
        return json.loads(self.table.bytes_for(self.seat, self.key))

    def send(self, kind, /, **fields):
        self.table.act(self.seat, kind, self.key, **fields)
        return self.view()


class LocalTable(Play):
    def __init__(self, seed=0):
        super().__init__()
        self.room = Room("0" * 12, updated=NOON)
        self.now, self.rng = NOON, Random(seed)
        self.away = set()  # of players
        self.legends, self.recaps = [], {}

    @property
    def moment(self):
        ids = {player.id for player in self.away}
        away = (s for s, player in enumerate(self.room.players) if player.gone or player.id in ids)
        return Moment(self.now, frozenset(away) | stalls.unanswering(self.room, self.now), self.rng)

    def apply(self, decision):
        try:
            change = decision(self.room, self.moment)
        except Refusal as refusal:
            raise Refused(refusal.code, refusal.details) from None
        if change.room is not self.room:
            version = self.room.version + 1
            self.room = msgspec.structs.replace(change.room, version=version, updated=self.now)
        self.legends = [legend for legend in self.legends if legend.number != change.struck]
        if change.legend:
            self.legends.append(change.legend)
            self.recaps[change.legend.number] = change.recap

    def act(self, seat, kind, key="", /, **fields):
        self.apply(
            lambda room, at: decide(room, seat, command(kind, **fields), at._replace(by=key))
        )

    def join(self, name):
        player = LocalPlayer(self, f"key-{self.room.joined}", self.room.joined)
        self.apply(lambda room, at: Change(seats.join(room, name, player.key)))
        self.players.append(player)
        return player

    def claim(self, player, key):
        self.apply(lambda room, at: Change(claims.claim(room, player.id, key, at)))

    def welcome(self, player):
        self.apply(lambda room, at: Change(ownership.come_back(room, player.key)))

    def wait(self, seconds):
        """Move the clock on, and let a timer that is due ring."""
        self.now += seconds
        self.apply(time_up)
        return self.view()

    def bytes_for(self, seat, key=None):
        record = Record(self.legends) if self.room.game and not self.room.running else NO_RECORD
        views = Views(self.room, self.moment.away, self.now, record)
        return with_record(views.for_seat(seat, key), record)

    def view(self):
        return json.loads(self.bytes_for(None))


def local_table(players=3, *, seed=0, **settings):
    return seat(LocalTable(seed), players, **settings)


def names(view):
    return [player["name"] for player in view["players"]]


def statuses(view):
    return [player["status"] for player in view["players"]]
