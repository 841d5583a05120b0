"""A room without a server: the same commands and views, with the clock and presence in hand."""

from random import Random

from msgspec.json import Decoder, decode, encode

from fourleaf.rooms.decide import AnySent, decide, next_version
from fourleaf.rooms.game import waiting
from fourleaf.rooms.game.timers import Tick
from fourleaf.rooms.members import identity
from fourleaf.rooms.members.claims import AskToBeLetIn
from fourleaf.rooms.members.seats import Arrive, SitDown
from fourleaf.rooms.record.legends import NO_RECORD, Record
from fourleaf.rooms.state import Moment, Room
from fourleaf.rooms.views.crowd import views_of
from fourleaf.rules import Refusal
from tests.support.client import Play, Refused, seat

NOON = 1_750_075_200.0  # 2025-06-16T12:00:00Z

_command = Decoder(AnySent)


def command(kind, /, **fields):
    return _command.decode(encode({"type": kind, **fields}))


class LocalPlayer:
    def __init__(self, table, key, id):
        self.table, self.key, self.id = table, key, id

    @property
    def seat(self):
        caller = identity.identify(self.table.room, self.key)
        return caller and caller.seat

    def view(self):
        return decode(self.table.bytes_for(self.key))

    def send(self, kind, /, **fields):
        self.table.run(command(kind, **fields), self.key)
        return self.view()


class LocalTable(Play):
    def __init__(self, seed=0):
        super().__init__()
        self.room = Room("0" * 12, updated=NOON)
        self.now, self.rng = NOON, Random(seed)
        self.away = set()  # of players
        self.legends, self.recaps = [], {}
        self._shown = self._views = None

    @property
    def moment(self):
        ids = {player.id for player in self.away}
        away = {s for s, p in enumerate(self.room.players) if p.standing != "seated" or p.id in ids}
        return Moment(
            self.now, frozenset(away | waiting.unanswering(self.room, self.now)), self.rng
        )

    def run(self, command, key=None, who=identity.seated):
        """As the holder of `key`, or else as the server."""
        try:
            caller = who(self.room, key) if key else None
            change = decide(self.room, command, self.moment.but(caller=caller))
        except Refusal as refusal:
            raise Refused(refusal.code, refusal.details) from None
        if change.room is not self.room:
            self.room = next_version(change, self.now)
        self.legends = [legend for legend in self.legends if legend.number != change.struck]
        if change.legend:
            self.legends.append(change.legend)
            self.recaps[change.legend.number] = change.recap

    def join(self, name):
        id_ = self.room.members.next_id
        player = LocalPlayer(self, f"key-{id_}", id_)
        self.run(SitDown(name, player.key))
        self.players.append(player)
        return player

    def sit_again(self, player):
        self.run(SitDown(None, player.key))

    def claim(self, player, key):
        self.run(AskToBeLetIn(player.id, key))
        return LocalPlayer(self, key, player.id)

    def arrive(self, player):
        """They open the room, as a page does."""
        if Arrive.is_needed(self.room, player.key):
            self.run(Arrive(), player.key, identity.of_the_group)

    def wait(self, seconds):
        """Move the clock on, and let a timer that is due ring."""
        self.now += seconds
        self.run(Tick())
        return self.view()

    def bytes_for(self, key):
        """As on a server, the views are built again only when something has changed."""
        if (shown := (self.room, set(self.away), self.now, list(self.legends))) != self._shown:
            record = Record(self.legends) if self.room.last else NO_RECORD
            self._views = views_of(self.room, self.moment.away, self.now, record)
            self._shown = shown
        return self._views.whole(key, with_record=True)

    def view(self):
        return decode(self.bytes_for(None))


def local_table(players=3, *, seed=0, **settings):
    return seat(LocalTable(seed), players, **settings)


def names(view):
    return [player["name"] for player in view["players"]]


def statuses(view):
    return [player["status"] for player in view["players"]]
