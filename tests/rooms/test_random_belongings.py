"""People come, go, borrow and pin at random, on a real server. What is a member's stays theirs.

The test keeps its own account of who pinned and solved what, and of how each token was got.
"""

from collections import Counter
from contextlib import suppress
from random import Random

from fourleaf.people.tokens import key_of
from fourleaf.rooms.members.claims import WELCOME
from fourleaf.rooms.members.identity import belongs, identify
from fourleaf.rooms.members.seats import SitDown
from tests.puzzles.test_pinboard import Pinned, call, listed
from tests.rooms.test_members import link, redeem
from tests.rooms.test_ownership import claim
from tests.support.client import NAMES, Player, Refused, refused, seat_table
from tests.support.local import LocalPlayer, local_table

STEPS = dict.fromkeys(["join", "leave", "remove", "rename", "lock", "link", "welcome"], 1)
STEPS |= {"go_away": 2, "sit_again": 2, "hand_on": 4, "claim": 3, "answer": 3}
STEPS |= {"pin": 2, "solve": 4, "take_down": 1}


class Group:
    def __init__(self, server, clock, seed):
        self.table, self.clock, self.rng = seat_table(server, 4), clock, Random(seed)
        self.devices = list(self.table)
        self.trusted = {device.token for device in self.devices}  # the rest may only borrow
        self.owner, self.welcoming = self.devices[0].id, False
        self.asking = {}  # by the claim's number, its device
        self.writers, self.points = {}, {}  # by pin; by pin and member

    @property
    def room(self):
        server = self.table.server
        return server.run(server.site.hub.open(self.table.room)).room

    def owns(self, device):
        return device.id == self.owner and device.token in self.trusted

    def anybody(self):
        return self.rng.choice(self.devices)

    def vouch_for(self, devices):
        self.trusted |= {device.token for device in devices if device.id != self.owner}

    def join(self, by):
        self.devices.append(self.table.join(f"Guest {len(self.devices)}"))
        self.trusted.add(self.devices[-1].token)

    def sit_again(self, by):
        self.table.post("seats", {"token": by.token}).json()

    def leave(self, by):
        by.send("leave")

    def remove(self, by):
        by.send("remove", player=self.anybody().id)

    def rename(self, by):
        by.send("rename", name=self.rng.choice(NAMES) + "ie")
        assert by.token in self.trusted

    def lock(self, by):
        by.send("configure", locked=self.rng.random() < 0.4)

    def hand_on(self, by):
        heir = self.anybody().id
        by.send("hand_on", player=heir)
        assert self.owns(by)
        self.owner = heir

    def go_away(self, by):
        self.clock.skip(seconds := self.rng.choice([100, 30_000]))
        self.welcoming &= seconds < WELCOME
        self.clock.ring()

    def claim(self, by):
        device, number = claim(self.table, self.anybody())
        self.devices.append(device)
        self.asking[number] = device
        if self.welcoming:
            self.vouch_for([device])

    def answer(self, by):
        for asked in by.view().get("claims", ()):
            by.send("answer_claim", number=asked["number"], grant=True)
            if self.owns(by):
                self.vouch_for([self.asking[asked["number"]]])

    def welcome(self, by):
        by.send("welcome_back")
        if self.owns(by):
            self.welcoming = True
            self.vouch_for(self.devices)

    def link(self, by):
        purpose = self.rng.choice(["move", "owner_link", "only"])
        token = link(self.table, by, purpose)
        assert by.token in self.trusted
        token = token if purpose == "only" else redeem(self.table, token).token
        self.devices.append(Player(by.server, by.room, token, by.id))
        self.trusted.add(token)

    def pin(self, by):
        self.writers[Pinned(by)] = by.id
        assert by.token in self.trusted

    def solve(self, by):
        for pin in self.rng.sample(list(self.writers), min(2, len(self.writers))):
            seen = pin.view(by)
            assert by.token in self.trusted
            if self.writers[pin] == by.id:
                with refused("spectator_silent"):
                    layout = [{"card": card, "turn": 0} for card in range(4)]
                    pin.post(by, "attempts", attempt=1, layout=layout)
            elif (pin, by.id) in self.points:
                assert seen["points"] == self.points[pin, by.id]
            else:
                self.points[pin, by.id] = self.rng.choice([0, 2, 6])
                pin.solve(by, self.points[pin, by.id])

    def take_down(self, by):
        for pin in list(self.writers)[:1]:
            call(by, "DELETE", f"puzzles/{pin.code}")
            assert by.token in self.trusted and by.id in (self.writers.pop(pin), self.owner)

    def callers(self, room):
        found = {device: identify(room, key_of(device.token)) for device in self.devices}
        return {device: caller for device, caller in found.items() if caller}

    def step(self):
        """Returns what was done, if anything, and whether by a borrower."""
        [kind], room = self.rng.choices(list(STEPS), STEPS.values()), self.room
        callers = self.callers(room)
        borrowers = [device for device in callers if not callers[device].confirmed]
        owners = [device for device in callers if callers[device].owns]
        by = self.rng.choice(self.rng.choice([borrowers, owners, [], []]) or list(callers))
        done = None
        with suppress(Refused):
            getattr(self, kind)(by)
            done = kind
        if by in borrowers:
            kept = {device for device in callers if callers[device].confirmed}
            assert kept <= self.callers(self.room).keys()
        return done, by in borrowers

    def check(self):
        room = self.room
        callers = self.callers(room)
        assert all(caller.member.id == device.id for device, caller in callers.items())
        assert {device.token for device in callers if callers[device].confirmed} <= self.trusted
        owners = [device for device in callers if callers[device].owns]
        assert owners and all(map(self.owns, owners))
        copy, key = local_table(0), key_of(owners[0].token)
        copy.room, copy.now = room, self.clock.now()
        copy.run(SitDown(None, key))
        assert LocalPlayer(copy, key, None).view()["owner"]
        keepers = {
            d.id: d for d, by in callers.items() if by.confirmed and belongs(room, by.member)
        }
        for id_, device in keepers.items():
            rows = listed(device)["pins"]
            assert {row["puzzle"]: (row["writer"], row["points"]) for row in rows} == {
                pin.code: (writer, self.points.get((pin, id_)))
                for pin, writer in self.writers.items()
            }
            assert all(row["name"] == room.members.by_id[row["writer"]].name for row in rows)


def test_pins_tries_and_the_room_stay_with_their_members_whoever_comes_and_goes(serve, clock):
    server, done = serve(rate_limits=False), Counter()
    for seed in range(6):
        group = Group(server, clock, seed)
        for _ in range(90):
            done[group.step()] += 1
            group.check()
        assert group.points
    assert {kind for kind, _ in done} >= STEPS.keys()
    assert sum(count for (_, borrowed), count in done.items() if borrowed) > 20
