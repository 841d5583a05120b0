"""People join, leave, borrow, vouch and lock at random. The room stays its owner's throughout."""

from contextlib import suppress
from itertools import count
from random import Random

from fourleaf.rooms.members import identity
from fourleaf.rooms.members.claims import AskToBeLetIn
from fourleaf.rooms.members.seats import SitDown
from fourleaf.rooms.members.tokens import Issue, Redeem
from fourleaf.storage import room_format
from tests.rooms.test_random_evenings import fields_for
from tests.support.client import NAMES, Refused
from tests.support.local import LocalPlayer, local_table

ON_PEOPLE = ("leave", "remove", "rename", "hand_on", "answer_claim", "welcome_back", "nudge")
OTHER_STEPS = ("join", "return", "link", "redeem", "lock", "wait")
ON_THE_GAME = ("start", "write", "begin", "abandon", "drop", "add_score", "remove_game")


def act(table, key, new_key, rng):
    """One request by the holder of `key`. Returns the command's type, if it is a command."""
    player, ids = LocalPlayer(table, key, None), table.room.members.seats
    match rng.choice([*OTHER_STEPS, "claim", "claim", *["send"] * 9]):
        case "join":
            table.run(SitDown(rng.choice(NAMES), new_key))
        case "return":
            table.sit_again(player)
            table.arrive(player)
        case "claim":
            table.run(AskToBeLetIn(rng.choice([None, *ids]), new_key))
        case "link":
            purpose = rng.choice(["move", "owner_link", "screen", "only"])
            table.run(Issue(purpose, new_key), key, identity.of_the_group)
        case "redeem":
            table.run(Redeem(key, new_key))
        case "lock":
            player.send("configure", locked=rng.random() < 0.3)
        case "wait":
            table.wait(rng.choice([30, 700, 30_000]))
        case "send" if player.seat is not None:
            kind = rng.choice(ON_PEOPLE + ON_THE_GAME)
            player.send(kind, **fields_for(table, player.view(), rng)[kind])
            return kind
    return None


def callers(room):
    return [caller for key in room.members.tokens if (caller := identity.identify(room, key))]


def lasting(room):
    """What no borrower may change or end."""
    members = room.members
    confirmed = {key for key, token in members.tokens.items() if token.proof == "confirmed"}
    return members.owner, confirmed, {id_: member.name for id_, member in members.by_id.items()}


def borrowed_commands(seed):
    """Checks the room after each of many requests. Returns how many were borrowers' commands."""
    rng, table, keys = Random(seed), local_table(4, seed=seed), map("new-{}".format, count())
    stored, borrowed = room_format.restore(None, [room_format.snapshot(table.room)]), 0
    for _ in range(700):
        before, kind = table.room, None
        seated = [caller for caller in callers(before) if caller.seat is not None]
        groups = [c.key for c in seated], [c.key for c in seated if not c.confirmed]
        key = rng.choice(rng.choice(groups) or list(before.members.tokens))
        by, absence = identity.identify(before, key), rng.choice([0.3, 0.7, 1])
        table.away = {player for player in before.players if rng.random() < absence}
        with suppress(Refused):
            kind = act(table, key, next(keys), rng)
        room = table.room
        stored = room_format.restore(stored, [room_format.patch(before, room, None)])
        assert stored == room
        assert before.members.by_id.keys() <= room.members.by_id.keys()
        assert room.members.owner == before.members.owner or (kind == "hand_on" and by.owns)
        if kind and not by.confirmed:
            borrowed += 1
            assert lasting(room) == lasting(before)
            assert set(before.record.box_scores) <= set(room.record.box_scores)
        owner = next(caller for caller in callers(room) if caller.owns)
        table.run(SitDown(None, owner.key))
        assert LocalPlayer(table, owner.key, None).view()["owner"]
        table.room = room
    return borrowed


def test_the_room_keeps_an_owner_who_can_get_in_and_a_borrower_destroys_nothing():
    assert sum(map(borrowed_commands, range(10))) > 50
